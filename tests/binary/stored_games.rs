//! Unfinished games, on disk.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::process::Signal;

use crate::program;
use crate::pty::Terminal;

fn opened(state: &Path, args: &str) -> Terminal {
    let mut terminal = Terminal::run(program(args).env("XDG_STATE_HOME", state));
    terminal.wait_for("? help");
    terminal
}

fn file(state: &Path, name: &str) -> PathBuf {
    state.join("toothpick-tui").join(name)
}

fn wait_until_stored(terminal: &mut Terminal, state: &Path, moves: &str) {
    let is_stored = |_: &mut Terminal| {
        fs::read_to_string(file(state, "games.json")).is_ok_and(|text| text.contains(moves))
    };
    terminal.wait_until("the moves to be stored", is_stored);
}

#[test]
fn a_game_under_half_keeps_its_rule() {
    let state = tempfile::tempdir().unwrap();
    opened(state.path(), "play nim --heaps 10 --take half").send("3xq").assert_exits_restored(0);
    let mut terminal = opened(state.path(), "");
    terminal.send("jjjjj\r").wait_for("Your move: take 1, 2 or 3.");
}

#[test]
fn a_game_outlasts_quitting_a_closed_window_and_a_kill() {
    let state = tempfile::tempdir().unwrap();
    opened(state.path(), "play 21").send("3xq").assert_exits_restored(0);

    let mut terminal = opened(state.path(), "");
    terminal
        .wait_for("Continue: 16 left")
        .send("j\r1x")
        .wait_for("11 matchsticks left")
        .close_window();
    wait_until_stored(&mut terminal, state.path(), "[0,1],[0,4]");

    let mut terminal = opened(state.path(), "");
    terminal.wait_for("Continue: 11 left").send("j\r4x").wait_for("6 matchsticks left");
    wait_until_stored(&mut terminal, state.path(), "[0,4],[0,1]");
    terminal.signal(Signal::KILL);
    opened(state.path(), "").wait_for("Continue: 6 left");
    assert!(!opened(state.path(), "--no-record").text().contains("Continue"));
}

#[test]
fn two_copies_that_continue_one_game_each_keep_their_own() {
    let state = tempfile::tempdir().unwrap();
    opened(state.path(), "play 21").send("3xq").assert_exits_restored(0);
    let copies = [(); 2].map(|()| opened(state.path(), ""));
    for (mut copy, keys) in copies.into_iter().zip(["j\r1x1xq", "j\r2xq"]) {
        copy.send(keys).assert_exits_restored(0);
    }
    let mut terminal = opened(state.path(), "");
    terminal.wait_for("Continue: 11 left").send("j\r111").wait_for("The computer wins");
    terminal.send("q").assert_exits_restored(0);
    opened(state.path(), "").wait_for("Continue: 6 left");
}

#[test]
fn a_file_that_is_damaged_or_later_is_set_aside_and_none_is_overwritten() {
    let state = tempfile::tempdir().unwrap();
    fs::create_dir(file(state.path(), "")).unwrap();
    let files = [
        (&b"\xff{\"ver"[..], "games-unread.json"),
        (br#"{"version":2,"games":[]}"#, "games-unread-2.json"),
    ];
    for (bytes, _) in files {
        fs::write(file(state.path(), "games.json"), bytes).unwrap();
        opened(state.path(), "")
            .wait_for("stored games are damaged")
            .send("q")
            .assert_exits_restored(0);
    }
    for (bytes, name) in files {
        assert_eq!(fs::read(file(state.path(), name)).unwrap(), bytes);
    }
}

#[test]
fn a_game_is_saved_while_the_lock_is_held_or_cannot_be_had() {
    for is_held in [true, false] {
        let state = tempfile::tempdir().unwrap();
        fs::create_dir(file(state.path(), "")).unwrap();
        let lock = file(state.path(), "games.lock");
        let _held = match is_held {
            true => fs::File::create(lock).inspect(|lock| lock.lock().unwrap()).ok(),
            false => fs::create_dir(lock).map(|()| None).unwrap(),
        };
        opened(state.path(), "play 21").send("3xq").assert_exits_restored(0);
        opened(state.path(), "").wait_for("Continue: 16 left");
        let mode = fs::metadata(file(state.path(), "")).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700);
    }
}

#[test]
fn a_failed_write_is_told_and_tried_again_on_quitting() {
    for is_mended in [true, false] {
        let state = tempfile::tempdir().unwrap();
        let in_the_way = state.path().join("toothpick-tui");
        fs::write(&in_the_way, "").unwrap();
        let mut terminal = opened(state.path(), "play 21");
        terminal.send("3x").wait_for("16 matchsticks left").wait_for("are not saved");
        if is_mended {
            fs::remove_file(in_the_way).unwrap();
        }
        terminal.send("q").assert_exits_restored(0);
        assert_eq!(terminal.text().contains("are not saved"), !is_mended);
        assert_eq!(opened(state.path(), "").text().contains("Continue: 16 left"), is_mended);
    }
}

#[test]
fn the_linux_console_gets_ascii_unless_it_is_told_otherwise() {
    for (args, is_ascii) in [("play 21", true), ("play 21 --unicode", false)] {
        let mut terminal = Terminal::run(program(args).env("TERM", "linux"));
        assert_eq!(terminal.wait_for("? help").text().is_ascii(), is_ascii);
    }
}
