//! The record of games, on disk.

use std::fs;
use std::path::{Path, PathBuf};

use crate::program;
use crate::pty::{ESC, Terminal};

const A_LOSS: &str = r#"{"version":1,"game":"21","rules":"heaps 21; take 1-4; the last move loses","opponent":"hard","won":false,"helped":false}"#;

fn playing_21(state: &Path, flags: &str) -> Terminal {
    let mut terminal =
        Terminal::run(program(&format!("play 21 {flags}")).env("XDG_STATE_HOME", state));
    terminal.wait_for("? help");
    terminal
}

fn lose(terminal: &mut Terminal) -> &mut Terminal {
    terminal.send("12341").wait_for("The computer wins").wait_for("Enter press")
}

fn file(state: &Path) -> PathBuf {
    state.join("toothpick-tui/record.jsonl")
}

#[test]
fn two_running_copies_keep_each_others_games() {
    let state = tempfile::tempdir().unwrap();
    let mut copies = [(); 2].map(|()| playing_21(state.path(), ""));
    for _ in 0..3 {
        copies.iter_mut().for_each(|copy| _ = copy.send("12341"));
        for copy in &mut copies {
            copy.wait_for("Enter press").send("n").wait_for("Enter take");
        }
    }
    for copy in &mut copies {
        copy.wait_for("You 0 – 3").send("q").assert_exits_restored(0);
    }
    let written = fs::read_to_string(file(state.path())).unwrap();
    assert_eq!(written.lines().filter(|&line| line == A_LOSS).count(), 6);
    playing_21(state.path(), "").send(ESC).wait_for("hard 0–6");
}

#[test]
fn lines_that_cannot_be_read_are_skipped_and_kept() {
    let state = tempfile::tempdir().unwrap();
    let later = A_LOSS.replace(":1,", ":2,");
    let before = [
        b"\xff\x00\n",
        later.as_bytes(),
        b"\n",
        A_LOSS.as_bytes(),
        b"\r\n",
        &A_LOSS.as_bytes()[..40],
    ]
    .concat();
    fs::create_dir(state.path().join("toothpick-tui")).unwrap();
    fs::write(file(state.path()), &before).unwrap();
    lose(&mut playing_21(state.path(), "")).send(ESC).wait_for("hard 0–2");
    assert_eq!(
        fs::read(file(state.path())).unwrap(),
        [before, format!("\n{A_LOSS}\n").into()].concat()
    );
}

#[test]
fn where_it_cannot_be_written_play_goes_on_and_says_so_once() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut terminal = playing_21(not_a_folder.path(), "");
    terminal.send("1").wait_for("Unfinished games and settings are not saved:");
    terminal
        .send("2341")
        .wait_for("Enter press")
        .wait_for("Games are not being recorded:")
        .wait_for("Not a directory");
    lose(terminal.send("n").wait_for("Enter take")).wait_for("You 0 – 2");
    assert!(!terminal.text().contains("recorded"));
}

#[test]
fn no_record_writes_nothing_and_the_usual_place_is_under_home() {
    let home = tempfile::tempdir().unwrap();
    lose(&mut playing_21(home.path(), "--no-record")).send("q").assert_exits_restored(0);
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
    let mut terminal =
        Terminal::run(program("play 21").env("XDG_STATE_HOME", "").env("HOME", home.path()));
    lose(terminal.wait_for("? help"));
    assert!(file(&home.path().join(".local/state")).exists());
}

#[test]
fn a_record_that_an_earlier_release_wrote_opens_whole() {
    let state = tempfile::tempdir().unwrap();
    fs::create_dir(state.path().join("toothpick-tui")).unwrap();
    fs::write(file(state.path()), include_str!("../stored/record-1.jsonl")).unwrap();
    let mut terminal = playing_21(state.path(), "");
    terminal.send(ESC).wait_for("hard 0–1").send("k").wait_for("mirror 1–0");
    terminal.send("jjj").wait_for("medium 1–0").send("jjj").wait_for("1 of 20 solved");
}
