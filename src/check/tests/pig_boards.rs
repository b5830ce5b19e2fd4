//! Games of Pig whose players or boards are not the usual ones.

use super::kinds;
use super::pig_habits::choice;
use super::scripted::{Script, Table, assert_passes, assert_passes_with, judged};
use crate::check::checklist::{Check, Status};
use crate::check::judge::pig_game::Exercise;
use crate::check::{Kind, Verdict};

#[test]
fn a_game_for_three_is_said_to_be_one() {
    let script: Script = |table, answer| {
        let mut told = String::new();
        let gain = match answer {
            "r" => {
                let die = table.roll();
                told = format!("Roll: {die}\n");
                (die == 1).then_some(0)
            }
            "h" => Some(table.total()),
            _ => None,
        };
        if let Some(gain) = gain {
            let score = table.scores[0] + gain;
            if score >= 40 {
                return format!("{told}That wins.");
            }
            told += &format!("New score: {score}\n");
            // The pile stands in for the third score, which starts at 0 as the others do.
            (table.scores, table.pile) = ([table.scores[1], table.pile - 20], score + 20);
            (table.mover, table.rolls) = ((table.mover + 1) % 3, Vec::new());
        }
        format!("{told}{} is up.\nRoll or hold (r/h)? ", ["Red", "Green", "Blue"][table.mover])
    };
    let findings = judged(script, &Exercise::GAME);
    assert_eq!(findings.verdict(), Verdict::Unclear, "{findings:?}");
    assert!(findings.doubt.unwrap().message.contains("more than two players"));
}

#[test]
fn a_sides_turn_total_may_stand_while_the_other_plays() {
    let script: Script = |table, answer| {
        if table.replies == 0 {
            table.pile = 0;
        }
        let (mover, total) = (table.mover, table.total());
        let told = choice(table, answer, 30);
        if table.mover != mover {
            table.pile = total;
        }
        let mut totals = [table.pile; 2];
        totals[table.mover] = table.total();
        let board = format!("Left turn total: {}\nRight turn total: {}\n", totals[0], totals[1]);
        told.replace("Roll or", &(board + "Roll or"))
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn the_last_die_may_be_shown_as_0_when_a_turn_begins() {
    let script: Script = |table, answer| {
        let told = choice(table, answer, 30).replace("Roll: ", "Face ");
        if table.rolls.is_empty() { told.replace("Roll or", "Face 0\nRoll or") } else { told }
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_winner_who_is_named_in_an_unknown_language_is_not_said_to_be_right() {
    let script: Script = |table, answer| choice(table, answer, 30).replace("wins!", "voitti! Bye");
    let findings = judged(script, &Exercise::GAME);
    assert_eq!(findings.observations.status(Check::Winner), Status::NotJudged, "{findings:?}");
}

#[test]
fn the_number_of_a_roll_is_no_die() {
    let script: Script = |table, answer| {
        let nth = table.rolls.len() + 1;
        choice(table, answer, 30).replace("Roll: ", &format!("Go {nth} gives "))
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn any_other_key_may_hold() {
    let script: Script = |table, answer| {
        let key = if table.replies == 0 {
            ""
        } else if answer == "w" {
            "r"
        } else {
            "h"
        };
        choice(table, key, 30)
            .replace("Roll or hold (r/h)? ", "Give w to roll, any other letter to hold: ")
    };
    assert_passes_with(script, "w", "x");
}

#[test]
fn a_game_that_miscounts_must_still_end_at_the_score_that_it_shows() {
    fn doubling(table: &mut Table, answer: &str, goal: i64) -> String {
        if answer == "h" {
            table.scores[table.mover] += table.total();
        }
        choice(table, answer, goal).replace("first to 30", "first to 100")
    }
    let endless: Script = |table, answer| doubling(table, answer, i64::MAX);
    assert_eq!(
        kinds(&judged(endless, &Exercise::GAME).faults),
        [Kind::WrongCount, Kind::WrongWinner]
    );
    let ending: Script = |table, answer| doubling(table, answer, 100);
    assert_eq!(kinds(&judged(ending, &Exercise::GAME).faults), [Kind::WrongCount]);
}

#[test]
fn some_faces_may_have_words_of_their_own_and_no_count_need_be_shown() {
    let scripts: [Script; 3] = [
        |table, answer| choice(table, answer, 30).replace("Roll: 6", "Wow, a big 6!"),
        |table, answer| {
            let told = choice(table, answer, 30);
            let word = if table.rolls.last() < Some(&4) { "Meh, a" } else { "Nice, a" };
            let total = format!("Turn total: {}\nRoll or", table.total());
            told.replace("Roll: 1", "Oh no, a 1").replace("Roll:", word).replace("Roll or", &total)
        },
        |table, answer| {
            let told = choice(table, answer, 30);
            told.split_inclusive('\n').filter(|line| !line.contains(" has ")).collect()
        },
    ];
    scripts.into_iter().for_each(|script| assert_passes(script, &Exercise::GAME));
}

#[test]
fn two_who_draw_lots_may_each_be_shown_their_last_gain() {
    let script: Script = |table, answer| {
        if table.replies == 0 {
            (table.mover, table.pile) = (table.rng.below(2) as usize, 0);
        }
        let (mover, before) = (table.mover, table.scores[table.mover]);
        let told = choice(table, answer, 30);
        if table.mover == mover {
            return told;
        }
        let mut gains = [table.pile; 2];
        (gains[mover], table.pile) = (table.scores[mover] - before, table.scores[mover] - before);
        let row = |at: usize| {
            format!("{}: senast {}, totalt {}\n", ["Eva", "Per"][at], gains[at], table.scores[at])
        };
        told.replace("It is", &format!("{}{}It is", row(0), row(1)))
    };
    assert_passes(script, &Exercise::GAME);
}
