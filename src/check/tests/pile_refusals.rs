//! Games of one pile, and what they do with an invalid pick.

use super::scripted::{Script, Table, assert_passes, judged};
use super::{first_message, kinds};
use crate::check::Kind;
use crate::check::judge::takeaway::Exercise;

/// What follows a pick that was taken, where the last one wins.
fn computers_turn(table: &mut Table) -> String {
    if table.pile == 0 {
        return "The player wins.".to_owned();
    }
    let take = (1 + i64::from(table.rng.below(3))).min(table.pile);
    let before = table.pile;
    table.pile -= take;
    let next = if table.pile == 0 { "The computer wins." } else { "How many? " };
    format!("Now {before} remain.\nI remove {take}.\nHeap: {}\n{next}", table.pile)
}

fn round(table: &mut Table, answer: &str, refusal: &str) -> String {
    match table.take(answer, table.pile.min(3)) {
        _ if table.replies == 0 => "Heap: 20\nHow many? ".to_owned(),
        None => refusal.to_owned(),
        Some(_) => computers_turn(table),
    }
}

#[test]
fn a_refusal_may_sound_like_the_offer_of_another_game() {
    let script: Script =
        |table, answer| round(table, answer, "Do you want to play or fool about?\nSo, how much? ");
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_pick_may_be_repeated_twice_after_a_refusal() {
    let script: Script = |table, answer| {
        let was_refused = table.rolls.pop().is_some();
        let told = round(table, answer, "No.\nHow many? ");
        match told.starts_with("No.") {
            true => table.rolls.push(0),
            false if table.replies == 0 => {}
            false => {
                return format!("You took {answer}.\n").repeat(1 + usize::from(was_refused))
                    + &told;
            }
        }
        told
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn an_invalid_pick_that_is_played_as_1_is_acted_on() {
    let script: Script = |table, answer| {
        if table.replies == 0 {
            return "Take 1 to 3.\nHeap: 20\nHow many? ".to_owned();
        }
        let pick = table.take(answer, table.pile.min(3)).or_else(|| table.take("1", 1));
        format!("You took {}.\n{}", pick.unwrap_or(0), computers_turn(table))
    };
    let findings = judged(script, &Exercise::NIM);
    assert_eq!(kinds(&findings.faults), [Kind::Range, Kind::Overdraw]);
    assert!(first_message(&findings).starts_with("It acted on a pick of 4."), "{findings:?}");
}

#[test]
fn two_who_take_up_to_half_may_be_refused_near_the_end() {
    let script: Script = |table, answer| {
        let name = table.name();
        if table.replies == 0 {
            table.pile = 10 + i64::from(table.rng.below(40));
        } else if table.pile == 0 {
            return if answer == "y" {
                table.pile = 30;
                "Player 1's turn! There are 30 pieces. How many will you remove? "
            } else {
                "Bye"
            }
            .to_owned();
        } else if table.take(answer, (table.pile / 2).max(1)).is_none() {
            return "Please enter an integer that is no more than half, or is 1: ".to_owned();
        }
        match table.pile {
            0 => format!("{name} loses!\nPlay again? "),
            left => format!(
                "{}'s turn! There are {left} pieces. How many will you remove? ",
                table.name()
            ),
        }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_game_may_ask_with_no_words_and_refuse_in_silence() {
    let script: Script = |table, answer| {
        if table.replies == 0 {
            table.pile = 5 + i64::from(table.rng.below(6));
            return format!("{}\n", table.pile);
        }
        let Some(pick) = table.take(answer, table.pile.min(2)) else { return String::new() };
        let (left, take) = (table.pile, (1 + i64::from(table.rng.below(2))).min(table.pile));
        table.pile -= take;
        let told = |who, from, took| {
            format!("From {from} {who} takes {took}, so {} remain\n", from - took)
        };
        told("human", left + pick, pick)
            + &match (left, table.pile) {
                (0, _) => "The human wins".to_owned(),
                (_, 0) => told("computer", left, take) + "The computer wins",
                _ => told("computer", left, take),
            }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_refusal_may_give_a_limit_that_was_drawn_by_lot() {
    let script: Script = |table, answer| {
        if table.replies == 0 {
            (table.pile, table.scores[0]) = (30, 2 + i64::from(table.rng.below(8)));
            return format!("Take 1 to {}.\nHeap: 30\nHow many? ", table.scores[0]);
        }
        let most = table.scores[0].min(table.pile);
        if table.take(answer, most).is_none() {
            return format!("Invalid.\nYou must take no more than {most}.\nHow many? ");
        }
        let left = table.pile;
        table.pile -= left.min(1 + i64::from(table.rng.below(2)));
        match (left, table.pile) {
            (0, _) => "The player wins".to_owned(),
            (_, 0) => format!("Heap: {left}\nHeap: 0\nThe computer wins"),
            (_, pile) => format!("Heap: {left}\nHeap: {pile}\nHow many? "),
        }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn one_that_refuses_every_pick_is_shown_doing_so() {
    let script: Script = |table, _| {
        format!("{}Sticks: 21\nHow many? ", if table.replies > 0 { "Wrong number.\n" } else { "" })
    };
    let doubt = judged(script, &Exercise::TWENTY_ONE).doubt.unwrap();
    assert!(doubt.lines.concat().contains("How many? 2Wrong number."), "{doubt:?}");
}

#[test]
fn a_pile_that_never_changes_is_not_said_to_refuse() {
    let script: Script = |table, answer| {
        let is_refused = table.replies > 0 && table.take(answer, 3).is_none();
        let refusal = if is_refused { "Wrong number of marbles.\n" } else { "" };
        format!("{refusal}Marbles remaining: 20\n{}, enter your pick: ", table.name())
    };
    assert!(first_message(&judged(script, &Exercise::NIM)).starts_with("It refused or ignored"));
}

#[test]
fn a_pile_that_is_worked_out_from_the_start_each_round_is_a_miscount() {
    let script: Script = |table, answer| match answer.parse::<i64>() {
        _ if table.replies == 0 => "Sticks remaining: 21\nYour pick: ".to_owned(),
        Ok(pick @ 1..=4) => {
            format!("Computer takes {}.\nSticks remaining: 16\nYour pick: ", 5 - pick)
        }
        _ => "Invalid move.\nYour pick: ".to_owned(),
    };
    assert_eq!(kinds(&judged(script, &Exercise::TWENTY_ONE).faults), [Kind::WrongCount]);
}
