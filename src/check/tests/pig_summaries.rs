//! Correct games of Pig whose computer only sums up its turns, or that end in words of their own.

use super::scripted::{Script, Table, assert_passes, judged};
use crate::check::Verdict;
use crate::check::judge::pig_game::Exercise;
use crate::games::dice::FairRng;

const GOAL: i64 = 50;

/// How a program tells of a turn of the computer's, from how often it rolled and what it gained.
type Summary = fn(usize, i64) -> String;

/// A person's choice, and all that follows up to the next. `ending` is given the winner.
fn round(table: &mut Table, answer: &str, summary: Summary, ending: fn(&str) -> String) -> String {
    let (mut told, mut holds) = (String::new(), answer == "h");
    loop {
        if !holds {
            let die = table.roll();
            if die > 1 {
                let total = table.total();
                return told
                    + &format!("You rolled a {die}. Turn total: {total}\nRoll or hold (r/h)? ");
            }
            told += "You rolled a 1!\n";
        }
        table.end_the_turn(if holds { table.total() } else { 0 }, GOAL);
        told += &format!("Ann: {} points\n", table.scores[0]);
        if table.scores[0] >= GOAL {
            return told + &ending("Ann");
        }
        while table.total() < 7 && table.roll() > 1 {}
        let gain = if table.rolls.contains(&1) { 0 } else { table.total() };
        told += &summary(table.rolls.len(), gain);
        table.end_the_turn(gain, GOAL);
        told += &format!("Computer: {} points\n", table.scores[1]);
        if table.scores[1] >= GOAL {
            return told + &ending("Computer");
        }
        holds = false;
    }
}

fn plainly(winner: &str) -> String {
    format!("{winner} wins.")
}

fn earnings(_: usize, gain: i64) -> String {
    format!("Computer earns {gain}\n")
}

#[test]
fn how_often_the_computer_rolled_is_no_die() {
    let script: Script = |table, answer| {
        let summary: Summary = |rolls, gain| match gain {
            0 => format!("It pigged out on throw number {rolls}.\n"),
            _ => format!("With throw number {rolls} it banked {gain}.\n"),
        };
        round(table, answer, summary, plainly)
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_gain_of_nothing_tells_of_no_die() {
    assert_passes(|table, answer| round(table, answer, earnings, plainly), &Exercise::GAME);
}

#[test]
fn a_small_gain_is_no_large_die() {
    let script: Script = |table, answer| {
        let summary: Summary = |_, gain| match gain {
            0 => "The computer busted.\n".to_owned(),
            _ => format!("It banked {gain}.\n"),
        };
        round(table, answer, summary, plainly)
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn you_may_be_the_computer_that_was_just_praised() {
    let script: Script = |table, answer| {
        let ending = |winner: &str| format!("Congratulations {winner}!\nYou have won.\nBye");
        round(table, answer, |_, _| String::new(), ending)
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_table_after_unknown_last_words_is_no_more_play() {
    let script: Script = |table, answer| {
        let told = round(table, answer, earnings, |winner| format!("Hurrah for {winner}\n"));
        if !told.contains("Hurrah") {
            return told;
        }
        let row = |round| format!("{round}\t{}\t{}\n", table.rng.below(25), table.rng.below(12));
        told + "Round\tYou\tIt\n" + &String::from_iter((1..6).map(row)) + "Bye"
    };
    let findings = judged(script, &Exercise::GAME);
    assert!(findings.verdict() == Verdict::Pass && findings.warnings.is_empty(), "{findings:?}");
}

#[test]
fn a_choice_that_never_came_in_play_is_about_another_game() {
    let script: Script = |table, answer| {
        if table.scores.iter().any(|&score| score >= GOAL) {
            (table.scores, table.mover) = ([0; 2], 0);
        }
        round(table, answer, earnings, |winner| format!("{winner} vei pelin.\nUusi peli? (k/e) "))
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_goal_that_is_asked_for_in_unknown_words_is_not_the_number_of_players() {
    let script: Script = |table, answer| match table.replies {
        0 => "Mihin asti? ".to_owned(),
        _ => super::pig_habits::choice(table, answer, table.mode.parse().unwrap_or(1)),
    };
    let findings = judged(script, &Exercise::GAME);
    assert_eq!(findings.verdict(), Verdict::Pass, "{findings:?}");
    assert!(findings.readings[0].contains("a game to 100"), "{findings:?}");
}

#[test]
fn the_choice_itself_may_ask_about_playing_again() {
    let script: Script = |table, answer| {
        let told = round(table, if answer == "n" { "h" } else { "r" }, earnings, plainly);
        told.replace("Roll or hold (r/h)?", "Play again? (y/n)")
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn each_of_two_players_may_be_asked_the_same() {
    let script: Script = |table, answer| match table.replies {
        0 => "How many players? ".to_owned(),
        1 | 2 => "1) Human\n2) Robot\nWhich? ".to_owned(),
        3 => super::pig_habits::choice(table, "r", GOAL),
        _ => super::pig_habits::choice(table, answer, GOAL),
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_computer_that_often_gains_nothing_has_had_its_turn() {
    let script: Script = |table, answer| {
        let earlier = table.total();
        let (told, gain) = match (answer == "r").then(|| table.roll()) {
            None if table.replies == 0 => return "r/h? ".to_owned(),
            None => (String::new(), earlier),
            Some(1) => (format!("a 1, there go {earlier} points\n"), 0),
            Some(die) => return format!("rolled {die} (this turn {})\nr/h? ", table.total()),
        };
        if table.end_the_turn(gain, GOAL).contains("wins") {
            return format!("you now have {}\nthe player wins", table.scores[0]);
        }
        while table.total() < 25 && table.roll() > 1 {}
        let gain = if table.rolls.contains(&1) { 0 } else { table.total() };
        let has_won = table.end_the_turn(gain, GOAL).contains("wins");
        let ([own, its], next) =
            (table.scores, if has_won { "the computer wins" } else { "r/h? " });
        format!("{told}you now have {own}\nthe computer scored {gain} and now has {its}\n{next}")
    };
    assert_passes(script, &Exercise::GAME);
}

/// How a program tells of the computer's turn and the scores: from those before it, its turn total, and its gain.
type Bulletin = fn([i64; 2], i64, i64) -> String;

/// Against a computer that stops at `most`.
fn with_bulletins(table: &mut Table, answer: &str, most: i64, bulletin: Bulletin) -> String {
    let (mut told, mut holds) = (String::new(), answer == "h");
    loop {
        if !holds {
            let die = table.roll();
            told += &format!("You rolled {die}\n");
            if die > 1 {
                return told + &format!("Turn {}. r/h? ", table.total());
            }
        }
        if table.end_the_turn(if holds { table.total() } else { 0 }, 100).contains("wins") {
            return told + "The player wins";
        }
        while table.total() < most.min(100 - table.scores[1]) && table.roll() > 1 {}
        let is_lost = table.rolls.pop_if(|die| *die == 1).is_some();
        let gain = if is_lost { 0 } else { table.total() };
        told += &bulletin(table.scores, table.total(), gain);
        if table.end_the_turn(gain, 100).contains("wins") {
            return told + "The computer wins";
        }
        holds = false;
    }
}

#[test]
fn what_a_computer_lost_is_no_die_and_no_gain() {
    fn bulletin([own, its]: [i64; 2], total: i64, gain: i64) -> String {
        let turn = match gain {
            0 => format!("Computer threw away {total} points with a 1"),
            _ => format!("Computer made {gain}"),
        };
        format!("{turn}\nYou {own} - Computer {}\n", its + gain)
    }
    assert_passes(|table, answer| with_bulletins(table, answer, 6, bulletin), &Exercise::GAME);
    assert_passes(|table, answer| with_bulletins(table, answer, 8, bulletin), &Exercise::GAME);
    assert_passes(|table, answer| with_bulletins(table, answer, 10, bulletin), &Exercise::GAME);
    assert_passes(|table, answer| with_bulletins(table, answer, 20, bulletin), &Exercise::GAME);
}

fn climb([own, its]: [i64; 2], _: i64, gain: i64) -> String {
    match gain {
        0 => format!("You have {own} points.\nRex hit a 1 and stays on {its}.\n"),
        _ => format!("You have {own} points.\nRex climbs from {its} to {}.\n", its + gain),
    }
}

#[test]
fn a_computer_may_give_its_old_score_beside_its_new_one() {
    let script: Script = |table, answer| {
        with_bulletins(table, answer, 21, climb).replace("rolled 1\n", "rolled 1\nHand emptied.\n")
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn only_the_last_words_may_give_the_computers_winning_score() {
    fn bulletin([own, its]: [i64; 2], _: i64, gain: i64) -> String {
        match its + gain {
            last @ 100.. => format!("With {last}, "),
            score => format!("You have {own}\nRex has {score}\n"),
        }
    }
    let script: Script =
        |table, answer| with_bulletins(table, answer, 30, bulletin).replace(", The", ", the");
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn the_points_still_needed_may_stand_for_the_scores() {
    fn bulletin([own, its]: [i64; 2], _: i64, gain: i64) -> String {
        format!("Rex banks {gain}\nYou need {}, Rex needs {}\n", 100 - own, 100 - its - gain)
    }
    let findings =
        judged(|table, answer| with_bulletins(table, answer, 20, bulletin), &Exercise::GAME);
    assert!(findings.faults.is_empty(), "{findings:?}");
}

#[test]
fn a_summary_does_not_excuse_a_computer_that_is_skipped_after_a_1() {
    let script: Script = |table, answer| {
        let mut told = String::new();
        if answer == "h" {
            return with_bulletins(table, answer, 20, climb);
        }
        while table.roll() == 1 {
            table.rolls.clear();
            told += "You rolled 1\n";
        }
        let die = table.rolls[table.rolls.len() - 1];
        told + &format!("You rolled {die}\nTurn {}. r/h? ", table.total())
    };
    assert_ne!(judged(script, &Exercise::GAME).verdict(), Verdict::Pass);
}

#[test]
fn a_computer_may_show_the_dice_of_only_the_turns_that_it_holds() {
    let script: Script = |table, answer| {
        let bulletin: Bulletin = |[own, its], total, gain| {
            // Any dice with this sum will do, and these are drawn fairly.
            let mut rng = FairRng::new((own * 1000 + its) as u64, total as u64);
            let dice = std::iter::repeat_with(|| {
                Vec::from_iter((0..1 + rng.below(8)).map(|_| 2 + i64::from(rng.below(5))))
            });
            let held = dice
                .take(if gain > 0 { usize::MAX } else { 0 })
                .find(|it| it.iter().sum::<i64>() == gain);
            let rolls =
                held.unwrap_or(vec![1]).into_iter().map(|die| format!("Rex rolled {die}\n"));
            format!("{}You have {own}, Rex has {}\n", String::from_iter(rolls), its + gain)
        };
        with_bulletins(table, answer, 20, bulletin)
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_hold_that_goes_to_the_computer_is_not_one_of_its_turns() {
    let script: Script = |table, answer| {
        if answer == "h" {
            table.scores[1] += table.total();
            table.rolls.clear();
        }
        let told = round(table, answer, |_, _| String::new(), plainly);
        told.replace("Ann:", "Your score:").replace("Computer:", "Computer score:")
    };
    let findings = judged(script, &Exercise::GAME);
    assert!(
        super::first_message(&findings).contains("should give the person a score"),
        "{:?}",
        super::messages(&findings)
    );
}
