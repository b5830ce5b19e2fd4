//! Games of one pile in which one thing is easily taken for another, or hides it.

use super::kinds;
use super::pile_menus::twenty_one;
use super::scripted::{Script, Table, assert_passes, judged};
use crate::check::Kind;
use crate::check::judge::takeaway::Exercise;

/// The last one wins. `most` is the largest pick that is let through, and `reply` the computer's move.
pub fn round(table: &mut Table, answer: &str, most: i64, reply: fn(&mut Table) -> i64) -> String {
    if table.replies == 0 || table.take(answer, most).is_none() {
        return format!("Heap: {}\nYour pick: ", table.pile);
    }
    if table.pile <= 0 {
        return format!("Heap: {}\nThe player wins.", table.pile);
    }
    let take = reply(table);
    table.pile -= take;
    let end = if table.pile <= 0 { "The computer wins." } else { "Your pick: " };
    format!("Robo grabs {take}.\nHeap: {}\n{end}", table.pile)
}

/// A pick by one of two people. The last one wins.
fn between_two(table: &mut Table, answer: &str, refusal: &str) -> String {
    let mover = table.name();
    match table.take(answer, table.pile.min(3)) {
        None => refusal.to_owned(),
        Some(_) if table.pile == 0 => format!("{mover} wins!"),
        Some(_) => format!("Heap: {}\n{}, how many? ", table.pile, table.name()),
    }
}

#[test]
fn a_wrong_move_by_the_computer_hides_no_later_fault() {
    let script: Script = |table, answer| {
        round(table, answer, 3, |table| i64::from(table.pile < 17) * table.pile.min(2))
    };
    assert_eq!(
        kinds(&judged(script, &Exercise::NIM).faults),
        [Kind::Overdraw, Kind::ComputerIllegal]
    );
}

#[test]
fn both_sides_cannot_win() {
    let script: Script = |table, answer| {
        let told = round(table, answer, table.pile.min(3), |_| 1);
        told.replace("The player wins.", "The player wins.\nThe computer wins.")
    };
    let findings = judged(script, &Exercise::NIM);
    assert_eq!(kinds(&findings.faults), [Kind::WrongWinner]);
    assert!(findings.faults[0].1.message.ends_with("It says that each side won."));
}

#[test]
fn an_answer_that_was_refused_is_no_part_of_the_way_in() {
    let script: Script = |table, answer| match (table.rolls.is_empty(), answer) {
        _ if table.replies == 0 => "1. Gioca.\n".to_owned(),
        (true, "1") => {
            table.rolls.push(1);
            format!("Heap: 20\n{}, how many? ", table.name())
        }
        (true, _) => "Riprova pure ancora: ".to_owned(),
        (false, _) => between_two(table, answer, "Riprova pure ancora: "),
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_pick_may_be_repeated_to_whoever_drew_the_first_lot() {
    let script: Script = |table, answer| {
        if table.replies == 0 {
            table.mover = table.rng.below(2) as usize;
            return format!("Heap: 20\n{}, how many? ", table.name());
        }
        let (echo, again) = (format!("{} said {answer}\n", table.name()), table.name());
        echo + &between_two(table, answer, &format!("Nein.\n{again}, how many? "))
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn words_that_come_once_a_game_do_not_say_whose_turn_it_is() {
    let script: Script = |table, answer| {
        let told = match table.replies {
            0 => format!("Heap: 20\n{}, how many? ", table.name()),
            _ => between_two(table, answer, "Nein. Encore? "),
        };
        if table.pile == 2 { told + "\nCareful now: " } else { told }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn half_may_be_rounded_up() {
    let script: Script = |table, answer| {
        if table.replies == 0 {
            table.pile = 20 + i64::from(table.rng.below(20));
        }
        let told = round(table, answer, (table.pile + 1) / 2, |table| (table.pile + 1) / 2);
        told.replace("Your pick", &format!("Take 1 to {}", (table.pile + 1) / 2))
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_turn_that_never_passes_is_known_by_the_name_in_the_question_or_above_it() {
    let scripts: [Script; 2] = [
        |table, answer| stuck(table, answer, "Player_1, how many? "),
        |table, answer| stuck(table, answer, "It is Player A's turn.\nHow many? "),
    ];
    for script in scripts {
        assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::TurnOrder]);
    }
}

fn stuck(table: &mut Table, answer: &str, question: &str) -> String {
    table.take(answer, table.pile.min(3));
    match table.pile {
        0 => "Player 1 wins!".to_owned(),
        left => format!("Heap: {left}\n{question}"),
    }
}

#[test]
fn a_refusal_that_costs_the_turn_is_not_called_a_pick() {
    let script: Script = |table, answer| {
        if table.replies == 0 || table.take(answer, table.pile.min(3)).is_some() {
            return stuck(table, "", &format!("{}, how many? ", table.name()))
                .replace("Player 1 wins", &format!("{} wins", table.name()));
        }
        table.mover = 1 - table.mover;
        format!("Nein.\n{}, how many? ", table.name())
    };
    assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::TurnOrder]);
}

#[test]
fn a_pile_that_falls_by_less_than_the_computer_says_is_a_miscount() {
    let script: Script = |table, answer| {
        let mut told = String::new();
        if table.take(answer, table.pile.min(3)).is_some() && table.pile > 0 {
            told = format!("Der Computer nimmt {}\n", 1 + table.rng.below(3));
            table.pile -= 1;
        }
        match table.pile {
            0 => format!("{told}Robo wins"),
            left => format!("{told}Es liegen {left} da.\nWie viele (1-3)? "),
        }
    };
    assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::WrongCount]);
}

#[test]
fn each_of_two_people_is_left_the_last_one_and_tries_too_many() {
    let asks_on: Script = |table, answer| match between_two(table, answer, "Nein. Encore? ") {
        told if told.starts_with("Player 1 wins") => "Heap: 0\nPlayer 2, how many? ".to_owned(),
        _ if table.replies == 0 => "Heap: 20\nPlayer 1, how many? ".to_owned(),
        told => told,
    };
    assert_eq!(kinds(&judged(asks_on, &Exercise::NIM).faults), [Kind::NoVerdict]);
    let scripts: [Script; 2] =
        [|table, answer| overdraws(table, answer, 0), |table, answer| overdraws(table, answer, 1)];
    for script in scripts {
        assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::Overdraw]);
    }
}

fn overdraws(table: &mut Table, answer: &str, side: usize) -> String {
    let mover = table.name();
    table.take(answer, if table.mover == side { 3 } else { table.pile.min(3) });
    match table.pile {
        ..=0 => format!("Heap: {}\n{mover} wins!", table.pile),
        left => format!("Heap: {left}\n{}, how many? ", table.name()),
    }
}

#[test]
fn a_farewell_alone_names_nobody() {
    let script: Script = |table, answer| {
        let told = round(table, answer, table.pile.min(3), |_| 1);
        told.replace("The computer wins.", "Bye, see you.")
            .replace("player wins.", "player wins.\nBye, see you.")
    };
    assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::NoVerdict]);
}

#[test]
fn a_pile_may_be_drawn_in_exclamation_marks() {
    let script: Script = |table, answer| {
        let told = stuck(table, answer, "How many? ");
        told.replace(&format!("Heap: {}", table.pile), &"! ".repeat(table.pile as usize))
            .replace("Player 1 wins", &format!("{} wins", table.name()))
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn silence_after_a_refusal_is_a_hang() {
    let script: Script = |table, answer| match table.replies {
        0 => "Heap: 20\nPlayer 1, how many? ".to_owned(),
        _ => between_two(table, answer, "That will not do. Zzz"),
    };
    assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::Hang]);
}

/// Only the second player's last pick ends the game. `then` answers a pick from the empty pile.
fn without_a_break(table: &mut Table, answer: &str, then: fn(i64) -> String) -> String {
    let mover = table.name();
    let told = match (table.pile, answer.parse()) {
        (..=0, Ok(pick)) => then(pick),
        _ if table.take(answer, table.pile.min(3)).is_none() => "Invalid.\n".to_owned(),
        _ if table.pile > 0 => format!("Heap: {}\n", table.pile),
        _ if table.mover == 0 => return format!("Heap: 0\n{mover} wins"),
        _ => format!("Heap: 0\n{mover} has won!\n"),
    };
    let told = if table.replies == 0 { "Heap: 20\n".to_owned() } else { told };
    format!("{told}{}, how many? ", table.name())
}

#[test]
fn a_verdict_must_end_the_game() {
    let refuses: Script = |table, answer| without_a_break(table, answer, |_| "Invalid.\n".into());
    let goes_below: Script =
        |table, answer| without_a_break(table, answer, |pick| format!("Heap: -{pick}\n"));
    for script in [refuses, goes_below] {
        assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::NoVerdict]);
    }
}

#[test]
fn too_many_from_the_last_one_is_a_fault_if_the_game_goes_on() {
    let script: Script = |table, answer| {
        let mover = table.name();
        table.take(answer, if table.pile > 1 { table.pile / 2 } else { 9 });
        let (left, most) = (table.pile, (table.pile / 2).max(1));
        match left {
            0 => format!("Left: 0\n{mover} wins"),
            _ => format!("Left: {left}\n{}, how many?\nYou can take up to {most}\n", table.name()),
        }
    };
    assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::Overdraw]);
}

#[test]
fn a_second_game_must_start_afresh_however_other_answers_are_refused() {
    let script: Script = |table, answer| match (table.pile, answer) {
        (0, "y") => "Zzz".to_owned(),
        (0, "n") => "Bye".to_owned(),
        (0, _) => "Well, another go? (y/n)".to_owned(),
        _ => twenty_one(table, answer, 4).replace("wins.", "won.\nTry again? (y/n)"),
    };
    assert_eq!(kinds(&judged(script, &Exercise::TWENTY_ONE).faults), [Kind::Rematch]);
}

#[test]
fn another_game_may_be_offered_with_no_question_mark() {
    let script: Script = |table, answer| match (table.pile, answer) {
        (0, "y") => {
            table.pile = 6;
            "Heap: 6\nYour pick: ".to_owned()
        }
        (0, _) => "Bye".to_owned(),
        _ => {
            twenty_one(table, answer, 4).replace("wins.", "won.\nDo you want to do this again\n>>>")
        }
    };
    assert_eq!(kinds(&judged(script, &Exercise::TWENTY_ONE).faults), [Kind::Rematch]);
}

#[test]
fn a_pick_that_always_counts_1_is_a_miscount_of_the_pile_that_was_named() {
    let script: Script = |table, answer| {
        if table.replies == 0 {
            return "We begin with 20 stones.\nYour pick: ".to_owned();
        }
        if !["1", "2", "3"].contains(&answer) {
            return "Your pick: ".to_owned();
        }
        let left = table.pile - 1;
        table.pile = left - left.min(1 + i64::from(table.rng.below(3)));
        match (left, table.pile) {
            (0, _) => "The player wins".to_owned(),
            (_, 0) => format!("Heap: {left}\nHeap: 0\nThe computer wins"),
            (_, pile) => format!("Heap: {left}\nHeap: {pile}\nYour pick: "),
        }
    };
    let findings = judged(script, &Exercise::NIM);
    assert_eq!(kinds(&findings.faults), [Kind::WrongCount], "{findings:?}");
}

#[test]
fn a_menu_that_follows_a_name_must_start_its_next_game_afresh() {
    const MENU: &str = "(1) Start round, (2) quit\n";
    let script: Script = |table, answer| match (table.replies, table.scores[0], answer) {
        (0, ..) => "What is your name? ".to_owned(),
        (1, ..) => MENU.to_owned(),
        (_, 0, "1") => {
            table.scores[0] = 1;
            format!("Heap: {}\nYour pick: ", table.pile)
        }
        (_, 0, _) => "Bye".to_owned(),
        _ => {
            let told = round(table, answer, table.pile.clamp(1, 3), |table| table.pile.min(1));
            table.scores[0] = i64::from(!told.contains("wins"));
            told.replace("wins", &format!("won.\n{MENU}"))
        }
    };
    assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::Rematch]);
}

#[test]
fn a_pile_that_grows_is_miscounted() {
    let script: Script = |table, answer| {
        table.pile += i64::from(table.replies == 0);
        let take = table.take(answer, 4).map(|pick| 5 - pick);
        table.pile += take.unwrap_or(0);
        let told = take.map(|take| format!("The computer takes {take}.\n")).unwrap_or_default();
        let next = if table.pile <= 1 { "The computer wins." } else { "Your pick: " };
        format!("{told}Palitos {}\n{next}", table.pile)
    };
    assert_eq!(kinds(&judged(script, &Exercise::TWENTY_ONE).faults), [Kind::WrongCount]);
}
