//! The ways in which full-screen programs commonly leave a terminal broken.

use std::fs::File;
use std::io::{Read, pipe};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use rustix::process::Signal;

use crate::playing::turns_done;
use crate::pty::{self, DOWN, ESC, Terminal};
use crate::{PROGRAM, opened, program, search_path};

/// Arguments, keys, and text that shows the screen has been reached.
const SCREENS: [(&str, &str, &str); 7] = [
    ("", "", "▶  23"),
    ("play 23", "?", "Help"),
    ("play 21", "1", "Computer"),
    ("play nim", "e", "Settings"),
    ("play pig", "m", "Against a score"),
    ("sim", "", "Hold at"),
    ("sim --turns 1e12", "f", "Full speed"),
];

fn on_every_screen(open: impl Fn(&str) -> Terminal, test: impl Fn(&mut Terminal, &str)) {
    for (args, keys, sign) in SCREENS {
        test(open(args).wait_for("? help").send(keys).wait_for(sign), sign);
    }
}

pub fn script(text: &str) -> Terminal {
    Terminal::run(pty::command("sh").args(["-c", text]).env("PATH", search_path()))
}

/// An interactive shell that has been told to run the program.
pub fn under_bash(command: &str) -> Terminal {
    let bash = pty::command("bash").args(["--norc", "--noprofile", "-i"]).env("HISTFILE", "");
    let mut terminal = Terminal::run(bash.env("PS1", "ready$ ").env("PATH", search_path()));
    terminal.wait_for("ready$").send(&format!("{command}\r"));
    terminal
}

#[test]
fn a_signal_restores_the_terminal_and_exits_128_plus_its_number() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        on_every_screen(opened, |terminal, _| {
            terminal.signal(signal).assert_exits_restored(128 + signal.as_raw())
        });
    }
}

#[test]
fn a_signal_ends_the_program_even_while_nobody_reads_its_frames() {
    let mut terminal = opened("sim --turns 1e13");
    terminal.stop_output().send("z").signal(Signal::TERM);
    assert_eq!(terminal.wait_for_exit().code(), Some(143));
    assert!(terminal.modes_are_restored());
}

#[test]
fn ctrl_c_quits() {
    on_every_screen(opened, |terminal, _| terminal.send("\x03").assert_exits_restored(0));
}

#[test]
fn closing_the_window_ends_the_program_whether_sighup_comes_or_not() {
    let ends = |terminal: &mut Terminal, _: &str| {
        assert_eq!(terminal.close_window().wait_for_exit().code(), Some(129))
    };
    on_every_screen(opened, ends);
    on_every_screen(|args| script(&format!("trap '' HUP; exec toothpick-tui {args}")), ends);
    // Here only the shell is sent the signal, and it ignores it.
    on_every_screen(|args| script(&format!("trap '' HUP; toothpick-tui {args}; exit $?")), ends);
}

#[test]
fn ctrl_z_gives_the_shell_a_working_terminal_and_fg_brings_everything_back() {
    on_every_screen(
        |args| under_bash(&format!("toothpick-tui {args}")),
        |terminal, sign| {
            terminal.send("\x1a").wait_for("Stopped");
            assert!(terminal.screen_is_restored());
            terminal.send("echo $((6 * 7))\r").wait_for("42").send("fg\r").wait_for(sign);
            terminal.send("\x03").wait_until("the prompt", |terminal| {
                terminal.text().trim_end().ends_with("ready$")
            });
            terminal
                .send("echo code $?\r")
                .wait_for("code 0")
                .send("exit\r")
                .assert_exits_restored(0);
        },
    );
}

#[test]
fn a_job_sent_to_the_background_keeps_running_and_off_the_screen_until_fg() {
    let mut terminal = under_bash("sh -c 'toothpick-tui play 21; exit $?'");
    terminal.wait_for("? help").send("\x1a").wait_for("Stopped").send("bg\r").wait_for("' &");
    terminal.send("echo $((6 * 7))\r").wait_for("42").send("jobs\r").wait_for("Running");
    assert!(terminal.screen_is_restored());
    terminal.send("fg\r").wait_for("21 matchsticks left").send("4").wait_for("16 matchsticks left");
}

#[test]
fn a_suspended_job_can_be_killed() {
    let mut terminal = under_bash("toothpick-tui");
    terminal.wait_for("? help").send("\x1a").wait_for("Stopped");
    terminal
        .send("kill %1; while kill -0 %1 2>/dev/null; do sleep 0.05; jobs; done\r")
        .wait_for("Exit 143");
    assert!(terminal.screen_is_restored());
}

#[test]
#[cfg(target_os = "linux")]
fn sigtstp_restores_and_stops_and_sigcont_resumes_with_live_keys() {
    let stopped = |terminal: &Terminal| {
        std::fs::read_to_string(format!("/proc/{}/stat", terminal.id())).unwrap().contains(") T ")
    };
    on_every_screen(opened, |terminal, sign| {
        terminal
            .signal(Signal::TSTP)
            .wait_until("a stop", |terminal| stopped(terminal) && terminal.is_restored());
        terminal.signal(Signal::CONT).wait_for(sign).send("\x03").assert_exits_restored(0);
    });
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_does_nothing() {
    opened("").send("\x1a").send(DOWN).wait_for("▶  21 matchsticks");
}

#[test]
fn a_burst_of_keys_is_taken_whole() {
    opened("").send(&DOWN.repeat(1051)).wait_for("▶  Pig to 100");
    on_every_screen(opened, |terminal, _| {
        terminal.send(&("x".repeat(3500) + "\x03")).assert_exits_restored(0)
    });
}

#[test]
fn a_paste_plays_no_move_and_quits_nothing() {
    let mut terminal = opened("play 21");
    assert!(terminal.screen().bracketed_paste());
    terminal.send("\x1b[200~111\rq\x1b[201~").send("4").wait_for("16 matchsticks left");
    opened("sim").send("\x1b[200~12 345\n\x1b[201~\r").wait_for("to 12,345 ");
}

#[test]
fn esc_and_a_key_in_one_write_are_two_keys() {
    opened("play 23").send(&format!("{ESC}j")).wait_for("▶  21 matchsticks");
}

#[test]
fn a_resize_storm_loses_nothing_and_stalls_no_key() {
    on_every_screen(opened, |terminal, sign| {
        for step in 0..200 {
            terminal.resize(2 + step * 7 % 150, 2 + step * 5 % 50);
        }
        terminal.resize(30, 8).wait_for("Too small: 30x8").resize(467, 145).wait_for(sign);
        terminal.resize(80, 24).send("\x03").assert_exits_restored(0);
    });
}

#[test]
fn q_works_in_a_window_that_is_too_small() {
    on_every_screen(opened, |terminal, _| {
        terminal.resize(20, 5).wait_for("Needs 40x12").send("q").assert_exits_restored(0)
    });
}

#[test]
fn q_is_heard_above_a_run_at_full_speed() {
    let mut terminal = opened("sim --turns 1e13 --threads 1024");
    terminal
        .send("f")
        .wait_until("a billion turns", |terminal| turns_done(terminal) > Some(1 << 30));
    terminal.send("q").assert_exits_restored(0);
}

#[test]
fn a_redirected_stream_or_a_dumb_terminal_gets_a_message_and_no_escapes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (command, cause) in [
        (program("").stdout(File::create(&file).unwrap()), "standard output"),
        (program("play 23").stdin(Stdio::null()), "standard input"),
        (program("play pig").env("TERM", "dumb"), "TERM is dumb"),
    ] {
        let mut terminal = Terminal::run(command);
        terminal.assert_exits_restored(2);
        assert!(
            terminal.text().contains(cause) && !terminal.output.contains(&0x1b),
            "{}",
            terminal.text()
        );
    }
    assert_eq!(file.as_file().metadata().unwrap().len(), 0);
    Terminal::run(program("sim --turns 10").env("TERM", "dumb"))
        .wait_for("Mean")
        .assert_exits_restored(0);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in ["sim", "solve nim", "classic 23 --seed 1", "completions bash", "--help"] {
        let (reader, writer) = pipe().unwrap();
        drop(reader);
        let output = Command::new(PROGRAM)
            .args(args.split(' '))
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{args}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let output = Command::new(PROGRAM)
        .arg("sim")
        .stdout(File::create("/dev/full").unwrap())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("cannot write the output: No space left")
    );
}

#[test]
fn a_long_printed_run_shows_a_bar_and_ctrl_c_ends_it_with_no_result() {
    let (mut result, writer) = pipe().unwrap();
    let mut terminal = Terminal::run(program("sim --turns 1e13 --format json").stdout(writer));
    let status = terminal.wait_for("of 10,000,000,000,000 turns").send("\x03").wait_for_exit();
    assert!(status.signal() == Some(Signal::INT.as_raw()) && !terminal.text().contains("turns"));
    assert_eq!(result.read(&mut [0]).unwrap(), 0);
}
