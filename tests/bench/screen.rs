//! What the full-screen app costs, measured on a pseudo-terminal.

#[path = "../support/pty.rs"]
mod pty;

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use self::pty::Terminal;
use crate::pairs::{PROGRAM, compare};

/// Its computer moves at random, so it is played many more times.
const WITH_DICE: &str = r#"
import random
pile = 23
while pile > 0:
    print(pile,"toothpicks left")
    a = input("Take 1-3: ")
    if a not in ["1","2","3"][:pile]: print("No."); continue
    pile -= int(a)
    if pile == 0: print("You lose."); break
    t = random.randint(1,3) if pile > 4 else max(pile-1,1)
    print("Computer takes",t); pile -= t
    if pile == 0: print("You win!")
"#;

fn opened(args: &str) -> Terminal {
    let mut terminal = Terminal::run(pty::command(PROGRAM).args(args.split_whitespace()));
    terminal.wait_for("? help");
    terminal
}

fn watch(terminal: &mut Terminal, time: Duration) {
    let start = Instant::now();
    terminal.wait_until("time to pass", |_| start.elapsed() > time);
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _kept_until_measured = work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// The slowest of 100 answers to `x`, which hides and shows the exact values.
fn slowest_key(terminal: &mut Terminal) -> f64 {
    let press = |is_hidden: bool| {
        watch(terminal, Duration::from_millis(7));
        milliseconds(|| {
            _ = terminal
                .send("x")
                .wait_until("the answer", |shown| shown.text().contains("│exact") != is_hidden)
        })
    };
    [true, false].repeat(50).into_iter().map(press).fold(0.0, f64::max)
}

/// The slowest of 100 moves up and down the list of a class.
fn slowest_move(terminal: &mut Terminal) -> f64 {
    let press = |(key, title): (&str, &str)| {
        watch(terminal, Duration::from_millis(7));
        milliseconds(|| _ = terminal.send(key).wait_for(title))
    };
    [("j", "─ right"), ("k", "─ overdraws")].repeat(50).into_iter().map(press).fold(0.0, f64::max)
}

fn peak_megabytes(turns: &str) -> f64 {
    let mut terminal = opened(&format!("sim --turns {turns}"));
    watch(terminal.send("f"), Duration::from_secs(3));
    crate::pairs::peak_megabytes(terminal.id()).unwrap()
}

/// User and system time, including that of threads that have ended, in ticks of 10 ms.
fn processor_milliseconds(terminal: &Terminal) -> u64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", terminal.id())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| 10 * ticks.parse::<u64>().unwrap()).sum()
}

fn folder_with_a_long_record() -> tempfile::TempDir {
    let line = r#"{"version":1,"game":"pig","rules":"goal 100","opponent":"hard","won":true,"helped":false}"#;
    let state = tempfile::tempdir().unwrap();
    fs::create_dir(state.path().join("toothpick-tui")).unwrap();
    fs::write(state.path().join("toothpick-tui/record.jsonl"), format!("{line}\n").repeat(100_000))
        .unwrap();
    state
}

/// Each save turns a pass into a fail or back, so that the verdict on show is known to be the new one.
fn after_a_save(exercise: &str, name: &str, sources: [String; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, &sources[0]).unwrap();
    let mut terminal = opened(&format!("check {exercise} {} --watch", path.display()));
    terminal.wait_for("pass:");
    let mut saves = [(&sources[1], "fail:"), (&sources[0], "pass:")].into_iter().cycle();
    let save = || {
        let (source, verdict) = saves.next().unwrap();
        milliseconds(|| {
            fs::write(&path, source).unwrap();
            terminal.wait_for(verdict);
        })
    };
    let printed = || {
        milliseconds(|| {
            Command::new(PROGRAM).args(["check", exercise]).arg(&path).output().unwrap()
        })
    };
    compare(&format!("ms from a save of {name} to its verdict, by command"), 6, save, printed);
}

pub fn run() {
    let c = include_str!("../programs/21/takes_zero.c");
    after_a_save("21", "game.c", [c.replace("pick <= 4", "pick >= 1 && pick <= 4"), c.to_owned()]);
    let python = include_str!("../programs/23/draws_the_pile.py");
    after_a_save("23", "game.py", [python.to_owned(), python.replace("[:pile]", " + [\"4\"]")]);

    after_a_save("23", "dice.py", [WITH_DICE.to_owned(), WITH_DICE.replace("You win", "You lose")]);
    let echo = || {
        let mut terminal = Terminal::run(pty::command("echo").arg("ready"));
        terminal.wait_for("ready");
        terminal
    };
    compare(
        "ms to the first frame: the menu, echo",
        21,
        || milliseconds(|| opened("")),
        || milliseconds(echo),
    );
    let state = folder_with_a_long_record();
    let with_record = || {
        let mut terminal = Terminal::run(pty::command(PROGRAM).env("XDG_STATE_HOME", state.path()));
        terminal.wait_for("? help");
        terminal
    };
    compare(
        "ms to the first frame: 100,000 games, none",
        21,
        || milliseconds(with_record),
        || milliseconds(|| opened("")),
    );
    let run = |keys, state| {
        let mut terminal = opened("sim --turns 1e12");
        slowest_key(terminal.send("f").wait_for("│exact").send(keys).wait_for(state))
    };
    compare(
        "ms, slowest of 100 keys: every core busy, paused",
        3,
        || run("", "Full speed"),
        || run(" ", "Paused"),
    );
    let class = |pairs, state| {
        let programs = "tests/programs/23/overdraws.cpp tests/programs/23/right.cpp ".repeat(pairs);
        let mut terminal = opened(&format!("check 23 {programs} --watch"));
        let slowest = slowest_move(terminal.wait_for(state));
        terminal.send("qd").assert_exits_restored(0);
        slowest
    };
    compare(
        "ms, slowest of 100 keys: a class's check, after it",
        3,
        || class(15, "0 of 30"),
        || class(1, "2 of 2"),
    );
    compare(
        "MB at peak: 3 s into 10^12 turns, all of 10^6",
        3,
        || peak_megabytes("1e12"),
        || peak_megabytes("1e6"),
    );

    println!("\n{:<52}{:>12}{:>12}", "In 3 s without a key", "CPU ms", "bytes");
    for (name, args, keys) in [
        ("the menu", "", ""),
        ("a take-away game", "play nim", "c"),
        ("the game of Pig", "play pig", "c"),
        ("a paused simulation", "sim --turns 1e12", "f "),
        ("a finished simulation", "sim --turns 1", "f"),
        ("a simulation that was left", "sim --turns 1e12", "f\x1b"),
        ("a program that is watched", "check 21 tests/programs/21/takes_zero.c --watch", ""),
        ("baseline: a running simulation", "sim --turns 1e12", "f"),
    ] {
        let mut terminal = opened(args);
        watch(terminal.send(keys), Duration::from_millis(1500));
        let before = (processor_milliseconds(&terminal), terminal.output.len());
        watch(&mut terminal, Duration::from_secs(3));
        let processor = processor_milliseconds(&terminal) - before.0;
        println!("{name:<52}{processor:>12}{:>12}", terminal.output.len() - before.1);
    }
}
