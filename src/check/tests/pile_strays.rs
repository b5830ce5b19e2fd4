//! Correct games of one pile, with numbers and questions that look like a part of the game.

use lazy_regex::regex;

use super::scripted::{Script, Table, assert_passes, judged};
use crate::check::Verdict;
use crate::check::judge::takeaway::Exercise;

/// A round in which the last one wins. `aside` is given the pile that the computer moves from.
fn against_the_computer(table: &mut Table, answer: &str, aside: fn(i64) -> String) -> String {
    if table.replies == 0 || table.take(answer, table.pile.min(3)).is_none() {
        return format!("Heap: {}\nYour pick: ", table.pile);
    }
    if table.pile == 0 {
        return "Heap: 0\nThe player wins.".to_owned();
    }
    let (aside, take) = (aside(table.pile), (table.pile % 4).max(1));
    table.pile -= take;
    table.rolls.push(take);
    let end = if table.pile == 0 { "The computer wins." } else { "Your pick: " };
    format!("{aside}Robo grabs {take}.\nHeap: {}\n{end}", table.pile)
}

/// A pick by one of two people, who are asked in these words. The last one wins.
fn between_two(table: &mut Table, answer: &str, asks: &str) -> String {
    let mover = table.name();
    table.take(answer, table.pile.min(3));
    match table.pile {
        0 => format!("{mover} wins!"),
        left => format!("Heap: {left}\n{}{asks}", table.name()),
    }
}

#[test]
fn a_remainder_is_not_the_computers_move() {
    let script: Script =
        |table, answer| against_the_computer(table, answer, |pile| format!("rem = {}\n", pile % 4));
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_record_of_the_moves_is_no_move() {
    let script: Script = |table, answer| {
        let told = against_the_computer(table, answer, |_| String::new());
        if told.contains("wins") { format!("{told}\nIts moves: {:?}", table.rolls) } else { told }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_tally_after_the_game_is_no_move() {
    let script: Script = |table, answer| {
        let told = against_the_computer(table, answer, |_| String::new());
        let games = 1 + i64::from(table.rng.below(8) == 0);
        if told.contains("wins") { format!("{told}\nGames: {games}") } else { told }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_number_of_games_is_no_limit() {
    let script: Script = |table, answer| match between_two(table, answer, ": ") {
        opening if table.replies == 0 => format!("Take 1, 2 or 3. Up to four games.\n{opening}"),
        told => told,
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_range_after_a_question_is_a_part_of_it() {
    let script: Script = |table, answer| match (table.replies, table.mode.as_str()) {
        (0, _) => "How many buttons? [10..40]\n".to_owned(),
        (1, "23") => "Most that can be taken? [2..5]\n".to_owned(),
        (2, _) if answer == "3" => "Heap: 20\nYour pick: ".to_owned(),
        (1 | 2, _) => "Bye".to_owned(),
        _ => against_the_computer(table, answer, |_| String::new()),
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_smaller_start_is_no_move_by_the_computer() {
    let script: Script = |table, answer| {
        if table.replies == 0 {
            table.pile = 21 - i64::from(table.rng.below(6));
        }
        against_the_computer(table, answer, |_| String::new())
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_heading_that_looks_like_a_range_is_no_limit() {
    let script: Script = |table, answer| {
        table.rolls.extend(answer.parse::<i64>().ok().filter(|pick| (1..=3).contains(pick)));
        let heading = format!("Round {} -", table.rolls.len() + 1);
        between_two(table, answer, ", how many? ").replace("Heap:", &heading)
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_pick_may_need_confirming() {
    let script: Script = |table, answer| match table.rolls.pop() {
        Some(pick) if answer == "y" => between_two(table, &pick.to_string(), ", how many? "),
        None if answer.parse().is_ok_and(|pick| (1..=table.pile.min(3)).contains(&pick)) => {
            table.rolls.extend(answer.parse::<i64>());
            "Sure (y/n)? ".to_owned()
        }
        _ => between_two(table, "", ", how many? "),
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_verdict_may_be_said_to_whoever_has_just_moved() {
    let script: Script = |table, answer| {
        let told = between_two(table, answer, ", how many? ");
        if table.pile == 0 { "You win!\nBye".to_owned() } else { told }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn who_starts_is_no_first_pick_where_every_question_ends_in_a_colon() {
    let script: Script = |table, answer| match (table.replies, answer) {
        (0, _) => "Qui commence ? : ".to_owned(),
        (1, _) => {
            table.mover = usize::from(answer == "2");
            format!("{}, combien ? : ", table.name())
        }
        _ => between_two(table, answer, ", combien ? : "),
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn the_bound_of_two_ranges_is_no_pile() {
    let script: Script = |table, answer| {
        let number = answer.parse().unwrap_or(0);
        match (table.replies, table.pile) {
            (0, _) => table.pile = 0,
            (_, 0) if number >= 10 => table.pile = number,
            (_, 0) => return "Enter a number between 10 and 100\nSize? ".to_owned(),
            _ if !(1..=table.pile.min(3)).contains(&number) => {
                return "Enter a number between 1 and 3\nYour pick: ".to_owned();
            }
            _ => {
                let told = against_the_computer(table, answer, |_| String::new());
                return told.replace("wins.", "has won. Another game!\nSize? ");
            }
        }
        if table.pile == 0 { "Size? ".to_owned() } else { format!("Heap: {number}\nYour pick: ") }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_verdict_is_not_blamed_for_one_name_or_an_old_code_page() {
    let one_name: Script = |table, answer| match table.replies {
        0 => "First? (a/b) ".to_owned(),
        1 => "Second? (a/b) ".to_owned(),
        2 => "Heap: 20\nHow many? ".to_owned(),
        _ => between_two(table, answer, ", how many? ")
            .replace("Player 1 w", "a w")
            .replace("Player 2 w", "a w"),
    };
    let undecodable: Script = |table, answer| {
        let told = against_the_computer(table, answer, |_| String::new());
        regex!("The .* wins.").replace(&told, "\u{fffd}\u{fffd} \u{fffd}!\nBye").into_owned()
    };
    for script in [one_name, undecodable] {
        assert_passes(script, &Exercise::NIM);
    }
}

#[test]
fn a_game_whose_pile_is_never_known_does_not_pass() {
    let script: Script = |table, answer| {
        if table.take(answer, 4).is_none() {
            return "How many? ".to_owned();
        }
        let take = 1 + i64::from(table.rng.below(4));
        table.pile -= take;
        let end = if table.pile < 0 { "The player wins" } else { "How many? " };
        format!("The computer takes {take}\n{end}")
    };
    assert_eq!(judged(script, &Exercise::NIM).verdict(), Verdict::Unclear);
}
