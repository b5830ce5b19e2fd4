//! Checking from the menu and with `--watch`, on a real terminal.

use std::fs;
use std::path::Path;

use rustix::process::{Pid, Signal, test_kill_process};
use tempfile::TempDir;

use crate::pty::{ESC, RIGHT, Terminal, UP};
use crate::{piped, program};

const BUGGY: &str = r#"#include <stdio.h>
int main(void) {
    int pile = 21, pick;
    while (pile > 1) {
        printf("%d matchsticks left. Take 1 to 4: ", pile);
        if (scanf("%d", &pick) != 1) { scanf("%*s"); continue; }
        if (pick < 1 || pick > 4) { puts("Not allowed."); continue; }
        int take = pile == 11 && pick == 1 ? 5 : 5 - pick;
        printf("The computer takes %d.\n", take);
        pile -= pick + take;
    }
    puts("You lose.");
}
"#;

fn fixed() -> String {
    BUGGY.replace("pile == 11 && pick == 1 ? 5 : ", "")
}

/// A folder with `mine.c`, and an empty `.tmp` for the checker's own files.
fn folder_with(source: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.c"), source).unwrap();
    fs::create_dir(folder.path().join(".tmp")).unwrap();
    folder
}

fn opened_in(folder: &Path, args: &str) -> Terminal {
    let args = &args.replace("--watch", &format!("--watch {}", *super::UNLESS_CONFINED));
    let mut terminal =
        Terminal::run(program(args).current_dir(folder).env("TMPDIR", folder.join(".tmp")));
    terminal.wait_for("? help");
    terminal
}

#[test]
fn from_the_menu_a_bug_is_replayed_and_a_saved_fix_passes() {
    let folder = folder_with(BUGGY);
    let mut terminal = opened_in(folder.path(), "");
    terminal.send(UP).send("\r").wait_for("▶ mine.c").send(RIGHT).send("\r\r");
    terminal.wait_for("fail:").wait_for("The computer took 5").send("\r");
    terminal
        .wait_for("Move 1 of 6, from 21")
        .wait_for("Move 6 of 6, from 10")
        .wait_for("The computer takes 5.");

    fs::write(folder.path().join(".mine.c.swap"), fixed()).unwrap();
    fs::rename(folder.path().join(".mine.c.swap"), folder.path().join("mine.c")).unwrap();
    terminal.wait_for("pass:").send("s").wait_for("Saved in");
    let marks = fs::read_to_string(folder.path().join("marked/marks.csv")).unwrap();
    assert!(marks.contains("mine.c,pass"), "{marks}");
}

#[test]
fn a_file_that_is_deleted_while_it_is_watched_is_checked_when_it_comes_back() {
    let folder = folder_with(&fixed());
    let mut terminal = opened_in(folder.path(), "check 21 mine.c --watch");
    terminal.wait_for("pass:");
    fs::remove_file(folder.path().join("mine.c")).unwrap();
    terminal.wait_for("It cannot be read");
    fs::write(folder.path().join("mine.c"), BUGGY).unwrap();
    terminal.wait_for("fail:");
}

#[test]
fn any_program_of_a_class_is_checked_again_when_it_is_saved() {
    let folder = folder_with(&fixed());
    fs::write(folder.path().join("other.c"), BUGGY).unwrap();
    let mut terminal = opened_in(folder.path(), "check 21 . --watch");
    terminal.wait_for("1 pass, 1 fail");
    fs::write(folder.path().join("other.c"), fixed()).unwrap();
    terminal.wait_for("2 pass, 0 fail");
}

#[test]
fn watching_survives_a_replaced_folder_and_leaving_prints_the_last_report() {
    let folder = folder_with("");
    let replace = |source: &str| {
        let _ = fs::remove_dir_all(folder.path().join("lab"));
        fs::create_dir(folder.path().join("lab")).unwrap();
        fs::write(folder.path().join("lab/mine.c"), source).unwrap();
    };
    replace(&fixed());
    let mut terminal = opened_in(folder.path(), "check 21 lab --watch");
    for (source, verdict) in [(&*fixed(), "pass:"), (BUGGY, "fail:"), (&fixed(), "pass:")] {
        replace(source);
        terminal.wait_for(verdict);
    }
    terminal.send("q").wait_for("It refuses a letter.").assert_exits_restored(0);
    assert!(terminal.text().contains("points"), "{}", terminal.text());
}

#[test]
fn a_classs_marks_are_saved_on_the_way_out() {
    for signal in [None, Some(Signal::TERM)] {
        let folder = folder_with(&fixed());
        fs::write(folder.path().join("other.c"), BUGGY).unwrap();
        let mut terminal = opened_in(folder.path(), "check 21 . --watch");
        terminal.wait_for("1 pass, 1 fail");
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.send("q").wait_for("Save the marks?").send("\r"),
        };
        terminal.wait_for("2 students").wait_for("Saved in").wait_for_exit();
        let marks = fs::read_to_string(folder.path().join("marked/marks.csv")).unwrap();
        assert_eq!(marks.lines().count(), 3);
    }
}

#[test]
fn marks_that_are_discarded_are_not_saved() {
    let folder = folder_with(&fixed());
    fs::write(folder.path().join("other.c"), BUGGY).unwrap();
    let mut terminal = opened_in(folder.path(), "check 21 . --watch");
    terminal.wait_for("1 pass, 1 fail").send("qd").wait_for("2 students").assert_exits_restored(0);
    assert!(!folder.path().join("marked").exists());
}

#[test]
fn leaving_quitting_a_signal_and_a_save_each_leave_no_process_or_folder() {
    type End = fn(&mut Terminal, &Path);
    let ends: [End; 4] = [
        |terminal, _| _ = terminal.send(ESC),
        |terminal, _| terminal.send("q").assert_exits_restored(0),
        |terminal, _| terminal.signal(Signal::TERM).assert_exits_restored(143),
        |_, folder| fs::write(folder.join("mine.c"), fixed()).unwrap(),
    ];
    for end in ends {
        let folder = folder_with("");
        let spinning = r#"#include <stdio.h>
#include <unistd.h>
int main(void) { FILE *f = fopen("pid", "w"); fprintf(f, "%d", getpid()); fclose(f); for (;;); }"#;
        fs::write(folder.path().join("mine.c"), spinning).unwrap();
        let mut terminal = opened_in(folder.path(), "check 21 mine.c --watch --timeout 100");
        let pid = || {
            let mut files = walkdir::WalkDir::new(folder.path()).into_iter().flatten();
            let noted = files.find(|file| file.file_name() == "pid")?;
            Pid::from_raw(fs::read_to_string(noted.path()).ok()?.parse().ok()?)
        };
        terminal.wait_until("it to run", |_| pid().is_some());
        let pid = pid().unwrap();
        end(&mut terminal, folder.path());
        let is_tidy = || fs::read_dir(folder.path().join(".tmp")).unwrap().next().is_none();
        terminal.wait_until("all to be gone", |_| test_kill_process(pid).is_err() && is_tidy());
    }
}

#[test]
fn a_bare_check_opens_the_chooser_even_on_ten_thousand_files_and_needs_a_terminal() {
    let folder = folder_with("");
    (0..10_000)
        .for_each(|number| fs::write(folder.path().join(format!("s{number:05}.c")), "").unwrap());
    opened_in(folder.path(), "check").wait_for("s00001.c").send("\x1b[F").wait_for("▶ s09999.c");
    for args in ["check", "check 23 Cargo.toml --watch"] {
        assert_eq!(piped(args, "").code, Some(2), "{args}");
    }
}

#[test]
fn a_fault_in_pig_is_replayed_on_the_board_up_to_the_line_that_shows_it() {
    let folder = folder_with(include_str!("../../programs/pig-game/one_keeps_the_total.c"));
    let mut terminal = opened_in(folder.path(), "check pig-game mine.c --watch");
    terminal.wait_for("fail:").send("r").wait_for("What it printed").wait_for("Player 2");
    terminal.wait_for("PIG!").wait_for("A 1 lost a turn total").wait_for("New score:");
}
