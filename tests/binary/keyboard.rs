//! Keys, as terminals really send them.

use std::thread;
use std::time::{Duration, Instant};

use vt100::{MouseProtocolEncoding, MouseProtocolMode};

use crate::opened;

const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const DELETE: &str = "\x1b[3~";

#[test]
fn a_field_edits_as_a_shell_does() {
    for (keys, turns) in [
        (format!("13{LEFT}2"), "123"),
        (format!("923{HOME}{DELETE}1"), "123"),
        ("2\x011\x053".to_owned(), "123"),
        ("999\x15123".to_owned(), "123"),
        ("12 999\x17345".to_owned(), "12,345"),
        ("12 999\x1b\x7f345".to_owned(), "12,345"),
        ("12399\x02\x02\x0b".to_owned(), "123"),
        ("9123\x01\x04".to_owned(), "123"),
        ("12\x15\x19\x19".to_owned(), "1,212"),
        ("1 999\x1bb\x1bd234".to_owned(), "1,234"),
        ("1 34\x1b[1;5D2".to_owned(), "1,234"),
        ("\x7f77".to_owned(), "77"),
        (format!("{DELETE}77"), "77"),
        ("2K".to_owned(), "2,000"),
    ] {
        opened("sim").send(&format!("{keys}\r")).wait_for(&format!("to {turns} "));
    }
}

#[test]
fn the_cursor_stays_in_view_in_a_long_value() {
    let mut terminal = opened("sim");
    terminal
        .send(&format!("first{}last", "0".repeat(60)))
        .wait_for("0last")
        .send(HOME)
        .wait_for("first0");
}

#[test]
fn caps_lock_changes_nothing() {
    opened("").send("J").wait_for("▶  21").send("Q").assert_exits_restored(0);
    opened("play pig --seed 3").send("R").wait_for("Esc menu").send("N").wait_for("Start anew?");
    opened("play 21")
        .send("1")
        .wait_for("16 matchsticks")
        .send("u")
        .wait_for("21 matchsticks left")
        .send("U")
        .wait_for("16 matchsticks");
}

#[test]
fn ctrl_l_repaints_and_f1_helps() {
    let mut terminal = opened("");
    terminal.scribble("\x1b[2Jnoise").send("\x0c").wait_for("▶  23 toothpicks");
    assert!(!terminal.text().contains("noise"));
    terminal.send("\x1bOP").wait_for("Help").send("\x1b[11~").wait_for("▶  23 toothpicks");
}

#[test]
fn an_arrow_whose_bytes_come_apart_is_still_the_arrow() {
    // A busy machine can stretch the gaps past what any program waits, and that try proves nothing.
    let try_once = |_| {
        let mut terminal = opened("play 23");
        terminal.send("e").wait_for("▶ Opponent");
        let start = Instant::now();
        for byte in ["\x1b", "[", "B"] {
            terminal.send(byte);
            thread::sleep(Duration::from_millis(2));
        }
        (start.elapsed() < Duration::from_millis(25)).then_some(terminal)
    };
    (0..100).find_map(try_once).unwrap().wait_for("▶ First move");
}

#[test]
fn only_clicks_and_the_wheel_are_asked_for() {
    let terminal = opened("");
    let asked =
        (terminal.screen().mouse_protocol_mode(), terminal.screen().mouse_protocol_encoding());
    assert_eq!(asked, (MouseProtocolMode::PressRelease, MouseProtocolEncoding::Sgr));
}
