//! Right games of one pile whose output is careless: words run together, and debugging lines are left in.

use super::kinds;
use super::scripted::{Script, Table, assert_passes, judged};
use crate::check::judge::takeaway::Exercise;
use crate::check::{Kind, Verdict};

/// A round from 23, in which the last one loses. `told` words the pile after the pick, the computer's move and the pile after that.
fn round(table: &mut Table, answer: &str, prompt: &str, told: fn([i64; 3]) -> String) -> String {
    if table.replies == 0 {
        table.pile = 23;
        return format!("We start from 23.\n{prompt}");
    }
    if table.take(answer, table.pile.min(3)).is_none() {
        return prompt.to_owned();
    }
    let (left, take) = (table.pile, ((table.pile + 3) % 4).max(1));
    table.pile -= take;
    match left {
        0 => "The computer wins.".to_owned(),
        1 => told([left, take, 0]) + "\nThe human wins.",
        _ => told([left, take, table.pile]) + prompt,
    }
}

#[test]
fn one_that_cannot_be_read_is_accused_of_nothing() {
    let scripts: [(Script, _); 3] = [
        (
            |it, answer| {
                round(it, answer, "Pick: ", |[left, ..]| format!("{left} remain\nI have moved\n"))
            },
            Exercise::TWENTY_THREE,
        ),
        (
            |it, answer| {
                round(it, answer, "Pick: ", |[left, take, rest]| {
                    format!("{left} remain I pick {take}{rest}\n")
                })
            },
            Exercise::TWENTY_THREE,
        ),
        (
            |it, answer| {
                round(it, answer, " stones.take(1-3)", |[_, take, rest]| {
                    format!("i take {take}{rest}")
                })
            },
            Exercise::NIM,
        ),
    ];
    for (script, exercise) in scripts {
        let findings = judged(script, &exercise);
        assert_eq!(findings.verdict(), Verdict::Unclear, "{findings:?}");
    }
}

#[test]
fn numbers_left_over_from_debugging_are_no_moves_and_no_piles() {
    let scripts: [Script; 2] = [
        |table, answer| {
            round(table, answer, "Your pick: ", |[left, take, rest]| {
                let tries = String::from_iter((take..3).rev().map(|it| format!("11 {it}\n")));
                let take = if take == 1 { "a stick".to_owned() } else { format!("{take} sticks") };
                format!("Heap: {left}\n{tries}The computer took {take}\nHeap: {rest}\n")
            })
        },
        |table, answer| {
            round(table, answer, "Your pick: ", |[left, take, rest]| {
                let aim = if left == 21 { 17 } else { rest };
                format!("aim {aim}\nThe computer took {take}\nHeap: {rest}\n")
            })
        },
    ];
    scripts.into_iter().for_each(|script| assert_passes(script, &Exercise::TWENTY_THREE));
}

/// A round of 21, in which `told` words the pick, the computer's move and the pile after both.
fn unchecked(table: &mut Table, answer: &str, told: fn(i64, i64, i64) -> String) -> String {
    let Ok(pick) = answer.parse::<i64>() else {
        table.pile = 21;
        return "Choose from 1 to 4 = ".to_owned();
    };
    table.pile -= 5;
    let end = if table.pile == 1 { "\nThe computer wins." } else { "Choose from 1 to 4 = " };
    told(pick, 5 - pick, table.pile) + end
}

#[test]
fn a_right_computer_is_not_accused_of_what_follows_from_the_layout_or_an_invalid_pick() {
    let scripts: [Script; 2] = [
        |table, answer| {
            unchecked(table, answer, |_, take, _| {
                format!("Computer chooses the matchstick = {take}\t")
            })
        },
        |table, answer| {
            unchecked(table, answer, |_, take, pile| {
                format!("After your move {}\nAfter the other move {pile}\n", pile + take)
            })
        },
    ];
    for script in scripts {
        let findings = judged(script, &Exercise::TWENTY_ONE);
        assert_eq!(kinds(&findings.faults), [Kind::Range], "{findings:?}");
    }
}
