//! Correct games of Pig that seem wrong at a first reading, and wrong ones that no other reading excuses.

use super::kinds;
use super::pig_habits::choice;
use super::scripted::{Script, Table, assert_passes, assert_passes_with, judged};
use crate::check::judge::pig_game::Exercise;
use crate::check::{Kind, Verdict};

/// A choice in a game to 30, with these words after each turn in place of the score.
fn with_a_board(table: &mut Table, answer: &str, board: impl Fn(&Table) -> String) -> String {
    let told = choice(table, answer, 30);
    let line = |line: &str| if line.ends_with(" points.") { board(table) } else { line.to_owned() };
    Vec::from_iter(told.lines().map(line)).join("\n")
}

#[test]
fn a_second_game_may_show_no_score_until_its_first_hold() {
    let script: Script = |table, answer| {
        let told = choice(table, answer, 30);
        if told.contains("wins!") {
            (table.scores, table.mover) = ([0; 2], 0);
        }
        told.replace("wins!", "has won!")
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_turn_after_the_last_word_is_no_last_round() {
    let script: Script = |table, answer| {
        let is_over = table.scores[0] >= 30;
        let told = choice(table, answer, 30);
        match table.mover {
            0 if is_over => told.lines().next().unwrap().to_owned() + "\nBye",
            1 => told.replace("wins!", "has won!"),
            _ => told,
        }
    };
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::WrongWinner]);
}

#[test]
fn a_key_that_is_refused_does_not_hold() {
    let script: Script = |table, answer| {
        let told = match (table.replies, answer) {
            (0, _) => choice(table, "", 30),
            (_, "1") => choice(table, "r", 30),
            (_, "0") => choice(table, "h", 30),
            _ => "Nie.\nRoll or hold (r/h)? ".to_owned(),
        };
        told.replace("Roll or hold (r/h)", "Dalej")
    };
    assert_passes_with(script, "1", "0");
}

#[test]
fn a_mark_may_be_the_only_prompt() {
    let script: Script = |table, answer| {
        let help = if table.replies == 0 { "r will roll and h will hold\n" } else { "" };
        choice(table, answer, 30).replace("Roll or hold (r/h)? ", &format!("{help}> "))
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn the_points_that_are_lacking_are_no_score() {
    let script: Script = |table, answer| {
        with_a_board(table, answer, |table| {
            let [first, second] = table.scores.map(|score| (30 - score).max(0));
            format!("Points short, left: {first}, right: {second}")
        })
    };
    let findings = judged(script, &Exercise::GAME);
    assert_eq!(findings.verdict(), Verdict::Unclear, "{findings:?}");
}

#[test]
fn a_number_with_no_word_beside_it_accuses_nobody() {
    let script: Script = |table, answer| {
        let told = with_a_board(table, answer, |table| {
            let [first, second] = table.scores;
            format!("{first} {second}\n{} {}", first / 2, second / 2)
        });
        told.replace("Roll: ", "")
    };
    let findings = judged(script, &Exercise::GAME);
    assert_ne!(findings.verdict(), Verdict::Fail, "{findings:?}");
}

#[test]
fn a_score_that_is_only_shown_wrong_is_a_fault_where_it_is_plainly_named() {
    let script: Script = |table, answer| {
        let before = table.scores[table.mover];
        with_a_board(table, answer, |table| {
            let score = table.scores[1 - table.mover];
            format!("New score: {}", score + i64::from(score > before))
        })
    };
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::WrongCount]);
}

#[test]
fn a_turn_total_that_is_only_shown_wrong_is_a_fault_where_it_is_plainly_named() {
    let script: Script = |table, answer| {
        let told = choice(table, answer, 30);
        let shown = table.total() + i64::from(table.rolls.len() == 3);
        told.replace("Roll or", &format!("Turn total: {shown}\nRoll or"))
    };
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::WrongCount]);
}

#[test]
fn the_roll_for_who_starts_may_be_told_as_a_turns_and_be_won() {
    let script: Script = |table, answer| {
        let mut lots = String::new();
        while table.replies == 0 && !lots.contains("toss") {
            let [first, second] = [table.roll(), table.roll()];
            table.rolls.clear();
            table.mover = usize::from(second > first);
            lots += &format!("Player 1 throws {first}\nPlayer 2 throws {second}\n");
            if first != second {
                lots += &format!("{} has won the toss.\n", table.name());
            }
        }
        let name = table.name();
        lots + &choice(table, answer, 30).replace("Roll:", &format!("{name} throws"))
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_question_before_each_turn_is_no_turn_that_passes_after_every_roll() {
    let script: Script = |table, answer| {
        let is_between = table.pile > 0;
        let key = if is_between || answer == "y" { "r" } else { "h" };
        let mover = table.mover;
        let told = if table.replies == 0 { String::new() } else { choice(table, key, 30) };
        table.pile = i64::from(table.replies == 0 || table.mover != mover);
        let question = ["would you like to roll and continue", "do you want to roll"];
        let question = format!("{}, {}? (y/n) ", table.name(), question[table.pile as usize]);
        told.replace("Roll or hold (r/h)? ", "") + &question
    };
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), []);
}

#[test]
fn two_people_may_roll_for_who_starts() {
    let script: Script = |table, answer| {
        let mut lots = String::new();
        if table.replies == 0 {
            let [first, second] = [table.roll(), table.roll()];
            table.rolls.clear();
            table.mover = usize::from(second > first);
            lots = format!("Left got {first}, and Right got {second}.\n{} begins.\n", table.name());
        }
        let name = table.name();
        lots + &choice(table, answer, 30).replace("Roll:", &format!("{name} throws"))
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_history_of_the_turns_is_no_part_of_the_play() {
    let script: Script = |table, answer| {
        let told = choice(table, answer, 100).replace("to 30", "to 100");
        let entry =
            |turn: usize| format!("<gain {}, throws {}>\n", turn * 7 % 23, 1 + turn * 5 % 6);
        String::from_iter((0..table.replies / 3).map(entry)) + &told
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_name_may_be_the_whole_question() {
    let script: Script = |table, answer| {
        let help = if table.replies == 0 { "Type r to roll, or h to hold.\n" } else { "" };
        let told = choice(table, answer, 30);
        told.replace("Roll or hold (r/h)? ", &format!("{help}{}: ", table.name()))
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_score_that_no_hold_changes_is_a_miscount() {
    let script: Script = |table, answer| {
        table.rolls.retain(|_| answer != "h");
        with_a_board(table, answer, |_| "Your total score is 0".to_owned())
    };
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::WrongCount]);
}

#[test]
fn a_game_that_only_one_side_can_end_has_no_higher_goal() {
    let script: Script =
        |table, answer| choice(table, answer, if table.mover == 0 { 100 } else { 1000 });
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::WrongWinner]);
}

#[test]
fn a_game_is_held_to_the_goal_that_it_states() {
    let script: Script = |table, answer| choice(table, answer, 20).replace("to 30", "to 100");
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::WrongWinner]);
}

#[test]
fn what_is_a_score_for_one_side_is_a_score_for_the_other() {
    let script: Script = |table, answer| {
        if answer == "h" && table.mover == 1 {
            table.scores[1] = 0;
        }
        choice(table, answer, 100).replace("to 30", "to 100")
    };
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::WrongCount]);
}

#[test]
fn a_count_of_the_computers_rolls_is_no_die() {
    let script: Script = |table, answer| {
        let mut told = String::new();
        let die = if answer == "r" { table.roll() } else { 0 };
        if die > 1 {
            told = format!("You got a {die}. Round score: {}\n", table.total());
        } else if table.replies > 0 {
            told += if die == 1 { "You hit a one.\n" } else { "" };
            table.end_the_turn(table.total() * (1 - die), 50);
            while table.scores[0] < 50 && table.total() < 20 && table.roll() > 1 {}
            let (count, is_lost) = (table.rolls.len(), table.rolls.last() == Some(&1));
            told += &match table.total() {
                0 => return told + "The player wins.",
                _ if is_lost => "Hal hit a one.\n".to_owned(),
                gain => format!("Hal rolled {count} times and earned {gain}.\n"),
            };
            table.end_the_turn(table.total() * i64::from(!is_lost), 50);
            told += &format!("You: {}, Hal: {}\n", table.scores[0], table.scores[1]);
        }
        told + if table.scores[1] >= 50 { "Hal wins." } else { "Roll or hold (r/h)? " }
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_1_that_banks_the_total_hides_no_turn_that_is_cut_short() {
    let script: Script = |table, answer| {
        let earlier = table.total();
        let told = match (answer != "h").then(|| table.roll()) {
            Some(1) => format!("Roll: 1\n{}", table.end_the_turn(earlier, 100)),
            Some(die) if table.total() >= 12 => {
                format!("Roll: {die}\n{}", table.end_the_turn(table.total(), 100))
            }
            Some(die) => format!("Roll: {die}\n"),
            None => table.end_the_turn(earlier, 100),
        };
        told + "Roll or hold (r/h)? "
    };
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::TurnOrder, Kind::WrongCount]);
}

#[test]
fn a_win_on_exactly_the_goal_is_named_as_the_others_are() {
    let script: Script = |table, answer| {
        let told = choice(table, answer, 30);
        match told.split_once(" has 30 points.") {
            Some((before, _)) => format!("{before} has 30 points.\nBye"),
            None => told,
        }
    };
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::WrongWinner]);
}

#[test]
fn one_game_may_follow_another_unasked() {
    let script: Script = |table, answer| {
        let told = choice(table, answer, 30);
        if told.contains("wins!") {
            (table.scores, table.mover, table.pile) = ([0; 2], 0, table.pile + 1);
        }
        let board = format!("{} v {}\nRoll or", table.scores[0], table.scores[1]);
        let end = if table.pile < 23 { "has the leg." } else { "has the cup. Bye" };
        told.replace("wins!", end).replace("Roll or", &board)
    };
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), []);
}

#[test]
fn one_sides_wins_show_an_unusual_goal_that_the_other_passes_unheeded() {
    let script: Script = |table, answer| choice(table, answer, [40, 1000][table.mover]);
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::WrongWinner]);
}

#[test]
fn a_six_may_be_told_in_words_of_its_own() {
    let script: Script = |table, answer| {
        choice(table, answer, 30).replace(" 6\n", " 6 what luck\n").replace(" 6.", " 6 what luck.")
    };
    assert_passes(script, &Exercise::GAME);
}
