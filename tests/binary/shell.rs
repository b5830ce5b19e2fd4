//! What shells, locales and limits expect of a program.

use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use rustix::process::Signal;

use crate::pty::Terminal;
use crate::terminal_faults::{script, under_bash};
use crate::{PROGRAM, opened, program};

#[test]
fn a_signal_that_was_inherited_as_ignored_stays_ignored() {
    let ignoring = |command: &str| {
        script(&format!("trap '' HUP INT QUIT TERM TSTP; exec toothpick-tui {command}"))
    };
    let pester = |terminal: &mut Terminal| {
        for signal in [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM, Signal::TSTP] {
            terminal.signal(signal);
        }
    };
    let mut game = ignoring("play 21");
    pester(game.wait_for("? help"));
    game.send("4").wait_for("16 matchsticks left").send("q").assert_exits_restored(0);

    let mut run = ignoring("sim --turns 1e13 --format csv");
    pester(run.wait_for("turns"));
    for _ in 0..3 {
        let before = run.text();
        run.wait_until("more progress", |run| run.text() != before && run.text().contains("turns"));
    }
}

#[test]
fn a_printed_run_dies_by_the_signal_and_takes_its_bar_with_it() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut terminal = Terminal::run(program("sim --turns 1e13 --format csv"));
        assert_eq!(
            terminal.wait_for("turns").signal(signal).wait_for_exit().signal(),
            Some(signal.as_raw())
        );
        assert_eq!(terminal.text().trim(), "");
    }
}

#[test]
fn ctrl_c_stops_a_shells_loop() {
    let mut terminal =
        under_bash("for s in 1 2 3; do toothpick-tui sim --turns 1e13 --format csv; done");
    terminal.wait_for("000 turns").send("\x03");
    terminal.wait_until("the prompt", |terminal| terminal.text().trim_end().ends_with("ready$"));
    terminal.send("echo code $?\r").wait_for("code 130");
}

#[test]
fn bash_completes_commands_flags_and_values() {
    let mut terminal = under_bash("eval \"$(toothpick-tui completions bash)\"; echo $((6 * 7))");
    terminal.wait_for("42");
    for (typed, completed) in [
        ("sim --tur", "sim --turns"),
        ("solve ho", "solve holds"),
        ("check 23 --opponent mi", "--opponent mirror"),
    ] {
        terminal.send(&format!("\x15toothpick-tui {typed}\t")).wait_for(completed);
    }
}

#[test]
fn the_locale_chooses_the_characters_and_a_flag_overrules_it() {
    for (locale, flags, is_ascii) in [
        ("en_IN", "", false),
        ("en_US.utf8", "", false),
        ("C", "", true),
        ("POSIX", "", true),
        ("de_DE.ISO-8859-1", "", true),
        ("C", "--unicode", false),
        ("en_IN", "--unicode --ascii", true),
        ("C", "--ascii --unicode", false),
    ] {
        let mut terminal = Terminal::run(program(flags).env("LANG", locale));
        assert_eq!(terminal.wait_for("? help").text().is_ascii(), is_ascii, "{locale} {flags}");
    }
}

#[test]
fn a_terminal_without_an_alternate_screen_is_left_clean() {
    let mut terminal = opened("");
    terminal.send("q").wait_for_exit();
    let output = String::from_utf8_lossy(&terminal.output)
        .replace("\x1b[?1049h", "")
        .replace("\x1b[?1049l", "");
    let mut plain = vt100::Parser::default();
    plain.process(output.as_bytes());
    assert_eq!((plain.screen().contents().trim(), plain.screen().cursor_position()), ("", (0, 0)));
}

#[test]
fn a_usage_error_spells_out_control_characters() {
    for args in [
        &["play", "\x1b[2J"][..],
        &["--\x1b[2J"],
        &["completions", "\x1b[2J"],
        &["solve", "nim", "\u{9b}2J\r"],
    ] {
        let message =
            String::from_utf8(Command::new(PROGRAM).args(args).output().unwrap().stderr).unwrap();
        assert!(
            message.starts_with("error")
                && !message.contains(|c: char| c.is_control() && c != '\n'),
            "{message:?}"
        );
    }
}

#[test]
fn a_limit_on_files_is_named_and_leaves_the_terminal_whole() {
    let folder = tempfile::tempdir().unwrap();
    let limited = |command: &str| {
        script(&format!(
            "cd '{}'; ulimit -f 0; exec toothpick-tui {command}",
            folder.path().display()
        ))
    };
    limited("sim --turns 5")
        .wait_for("? help")
        .send("f")
        .wait_for("Done")
        .send("s")
        .wait_for("too large")
        .send("q")
        .assert_exits_restored(0);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    limited("play 21")
        .wait_for("? help")
        .send("44441")
        .wait_for("too large")
        .send("q")
        .assert_exits_restored(0);
    limited("solve nim > answer")
        .wait_for("cannot write the output: File too large")
        .assert_exits_restored(1);
}

#[test]
fn a_limit_on_threads_is_named() {
    // `ulimit -u` does not bind root, but no user can have a stack this large.
    let without_threads =
        |args| Terminal::run(program(args).env("RUST_MIN_STACK", (1_u64 << 60).to_string()));
    let mut terminal = without_threads("");
    terminal.wait_for("cannot start a thread").wait_for("ulimit -u").assert_exits_restored(1);
    assert!(!terminal.text().contains("terminal failed"));
    without_threads("sim --format csv").wait_for("score,count").assert_exits_restored(0);
}
