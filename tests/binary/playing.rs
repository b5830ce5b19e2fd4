use std::fs;

use vt100::{Color, MouseProtocolMode};

use crate::pty::{DOWN, ESC, RIGHT, Terminal, UP};
use crate::{opened, printed, program};

/// The number in `412,733 turns`, on the second row.
pub fn turns_done(terminal: &Terminal) -> Option<u64> {
    let text = terminal.text();
    let count = text.lines().nth(1)?.split_once(" turn")?.0;
    count.trim().replace(',', "").parse().ok()
}

fn click(terminal: &mut Terminal, label: &str) {
    let rows: Vec<String> = terminal.screen().rows(0, 80).collect();
    let column = |row: &String| Some(row[..row.find(label)?].chars().count() + 1);
    let (x, y) = rows.iter().zip(1..).find_map(|(row, y)| Some((column(row)?, y))).unwrap();
    terminal.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"));
}

#[test]
fn arrows_walk_the_menu_and_quitting_restores_the_terminal() {
    let mut terminal = opened("");
    assert!(!terminal.modes_are_restored() && !terminal.screen_is_restored());
    terminal.wait_for("▶  23").send(DOWN).wait_for("▶  21 matchsticks");
    terminal
        .send(DOWN)
        .wait_for("▶  Pig simulation")
        .send(UP)
        .send("\r")
        .wait_for("21 matchsticks left");
    terminal.send(ESC).wait_for("▶  21 matchsticks").send("q").assert_exits_restored(0);
}

#[test]
fn a_whole_game_of_23_is_won_with_the_computer_moving_by_itself() {
    let mut terminal = opened("play 23 --opponent mirror");
    terminal.send(RIGHT).send("\r").wait_for("21 toothpicks left").wait_for("The computer takes 2");
    terminal
        .wait_for("19 toothpicks left")
        .send("22222")
        .wait_for("You win!")
        .wait_for("You 1 – 0");
    terminal
        .wait_for("Enter press")
        .send("n")
        .wait_for("23 toothpicks left")
        .send("\x03")
        .assert_exits_restored(0);
}

#[test]
fn a_game_of_pig_is_played_to_its_review() {
    let mut terminal = opened("play pig --opponent optimal --first computer --goal 10 --seed 3");
    terminal.wait_for("8 at stake").wait_for("The computer wins").wait_for("luck");
}

#[test]
fn the_histogram_moves_and_ends_on_the_printed_counts() {
    let mut terminal = opened("sim --turns 1B --seed 7");
    let bars = |terminal: &Terminal| terminal.text().matches('█').count();
    terminal.wait_until("a turn", |terminal| turns_done(terminal) > Some(0));
    let first = bars(&terminal);
    terminal.send("+++").wait_until("the bars to move", |terminal| bars(terminal) != first);
    terminal.send(" ").wait_for("Paused").send("f").wait_for(" 1,000,000,000 turns");
    terminal.send("\t\t\t");
    for line in printed("sim --turns 1B --seed 7").lines().skip(3).take(7) {
        terminal.wait_for(line.split_whitespace().nth(1).unwrap());
    }
}

#[test]
fn a_step_rolls_one_turn() {
    let mut terminal = opened("sim");
    terminal.send("\r ").wait_for("Paused");
    let before = turns_done(&terminal).unwrap();
    terminal
        .send("...")
        .wait_until("three more turns", |terminal| turns_done(terminal) == Some(before + 3));
}

#[test]
#[cfg(target_os = "linux")]
fn a_trillion_turns_answer_keys_and_leave_one_sleeping_thread_to_wait() {
    let threads = |terminal: &Terminal| {
        fs::read_dir(format!("/proc/{}/task", terminal.id())).unwrap().count()
    };
    let mut terminal = opened("sim");
    let idle = threads(&terminal);
    terminal
        .send("1e12\rf")
        .wait_until("a billion turns", |terminal| turns_done(terminal) > Some(1 << 30));
    terminal
        .send("r")
        .wait_until("a new run", |terminal| turns_done(terminal).is_some_and(|done| done < 1000));
    terminal.send("f").wait_for("Full speed").send(ESC).wait_for("▶  Pig simulation");
    terminal
        .wait_until("the workers to end", |terminal| threads(terminal) == idle + 1)
        .send("\r")
        .wait_for("Paused");
}

#[test]
fn saving_never_overwrites_and_a_failure_keeps_the_result() {
    let folder = tempfile::tempdir().unwrap();
    let taken = folder.path().join("pig-hold20-fast-seed7.csv");
    fs::write(&taken, "precious").unwrap();
    let mut terminal = Terminal::run(program("sim --turns 1000 --seed 7").current_dir(&folder));
    terminal
        .wait_for("? help")
        .resize(200, 24)
        .send("f")
        .wait_for("Done")
        .send("s")
        .wait_for("seed7-2.csv");
    assert_eq!(fs::read_to_string(taken).unwrap(), "precious");
    let saved = fs::read_to_string(folder.path().join("pig-hold20-fast-seed7-2.csv")).unwrap();
    assert_eq!(saved, printed("sim --turns 1000 --seed 7 --format csv"));

    folder.close().unwrap();
    terminal
        .send("s")
        .wait_for("Not saved: the current folder is gone")
        .send("x")
        .wait_for(" 1,000 turns");
}

#[test]
fn the_mouse_opens_entries_takes_sticks_and_scrolls_unless_it_is_declined() {
    let mut terminal = opened("");
    click(&mut terminal, "Nim");
    terminal.wait_for("16 matchsticks left").wait_for("Esc menu");
    click(&mut terminal, "Take 1");
    terminal.wait_for("15 matchsticks left").send("?").wait_for("↓ more");
    terminal.send(&"\x1b[<65;5;5M".repeat(20)).wait_for("With the mouse");
    assert_eq!(
        opened("play 23 --no-mouse").screen().mouse_protocol_mode(),
        MouseProtocolMode::None
    );
}

#[test]
fn ascii_is_asked_for_or_follows_from_the_locale() {
    let args = "sim --turns 1000";
    let commands = [
        program(args).arg("--ascii"),
        program(args).env("LC_ALL", "C"),
        program(args).env_remove("LANG"),
        program(args),
    ];
    let only_ascii = commands.map(|command| {
        let mut terminal = Terminal::run(command);
        terminal.wait_for("? help").send("f").wait_for("Done").output.is_ascii()
    });
    assert_eq!(only_ascii, [true, true, true, false]);
}

#[test]
fn without_colour_the_selection_is_still_reversed_and_marked() {
    let mut terminal = Terminal::run(program("").env("NO_COLOR", "1"));
    terminal.wait_for("? help").send(DOWN).wait_for("▶  21 matchsticks");
    let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let cells: Vec<_> =
        cells.filter_map(|(row, column)| terminal.screen().cell(row, column)).collect();
    assert!(cells.iter().all(|cell| cell.fgcolor() == Color::Default));
    let reversed: String =
        cells.iter().filter(|cell| cell.inverse()).map(|cell| cell.contents()).collect();
    assert_eq!(reversed.trim(), "21 matchsticks");
}
