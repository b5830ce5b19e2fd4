//! Whose score a game of Pig says each number is, and whose turn.

use super::scripted::{Script, Table, assert_passes, judged};
use super::{first_message, kinds};
use crate::check::Kind;
use crate::check::judge::pig_game::Exercise;

/// A choice between two people, with `board` after each turn.
fn choice(table: &mut Table, answer: &str, board: fn(&Table) -> String) -> String {
    let mover = table.name();
    let (told, gain) = match answer {
        "r" => match table.roll() {
            1 => (format!("{mover} rolled a 1\n"), Some(0)),
            die => (format!("{mover} rolled a {die}\n"), None),
        },
        "h" => (String::new(), Some(table.total())),
        _ => (String::new(), None),
    };
    let board = gain.map(|gain| match table.end_the_turn(gain, 50).contains("wins") {
        true => format!("{}\nSomebody wins", board(table)),
        false => board(table),
    });
    format!("{told}{}\nRoll or hold (r/h)? ", board.unwrap_or_default())
}

fn to_move(table: &Table) -> [i64; 2] {
    [table.scores[table.mover], table.scores[1 - table.mover]]
}

#[test]
fn points_that_go_to_the_other_sides_name_are_a_miscount() {
    let swaps: Script = |table, answer| {
        choice(table, answer, |it| {
            format!("Player 1: {}  Player 2: {}", it.scores[1], it.scores[0])
        })
    };
    let repeats: Script = |table, answer| {
        choice(table, answer, |it| {
            format!("Player 1 has {0}.\nSo Player 2's total is {0}.", it.scores[0])
        })
    };
    for script in [swaps, repeats] {
        let findings = judged(script, &Exercise::GAME);
        assert_eq!(kinds(&findings.faults), [Kind::WrongCount], "{findings:?}");
        assert!(first_message(&findings).contains("It shows that as the score of"), "{findings:?}");
    }
}

#[test]
fn a_name_before_a_score_need_not_be_its_owners() {
    let scripts: [Script; 4] = [
        |table, answer| {
            choice(table, answer, |it| {
                let [own, others] = to_move(it);
                format!("{} has {others} to beat.\nSo far: {own}", it.name())
            })
        },
        |table, answer| {
            choice(table, answer, |it| {
                format!("Player 1: {}  Player 2: {}", it.scores[0], it.scores[1])
            })
        },
        |table, answer| {
            choice(table, answer, |it| {
                let [own, others] = to_move(it);
                format!("You have {own}.\n{}'s rival has {others}.", it.name())
            })
        },
        |table, answer| {
            choice(table, answer, |it| {
                let [own, others] = to_move(it);
                format!("{own} points for {} and {others} for the other", it.name())
            })
        },
    ];
    scripts.into_iter().for_each(|script| assert_passes(script, &Exercise::GAME));
}

#[test]
fn a_turn_that_passes_after_every_roll_is_out_of_order() {
    let script: Script = |table, answer| {
        let name = table.name();
        let told = match (answer, table.roll()) {
            ("r", 1) => format!("{name} rolled a 1\n{}", table.end_the_turn(0, 50)),
            ("r", die) => format!("{name} rolled a {die}\n{}", table.end_the_turn(die, 50)),
            ("h", _) => table.end_the_turn(0, 50),
            _ => String::new(),
        };
        format!("{told}{}, roll or hold (r/h)? ", table.name())
    };
    let findings = judged(script, &Exercise::GAME);
    assert_eq!(kinds(&findings.faults), [Kind::TurnOrder], "{findings:?}");
    assert!(first_message(&findings).starts_with("After a roll other than 1"), "{findings:?}");
}

#[test]
fn a_name_that_only_stands_near_a_score_accuses_no_winner() {
    let script: Script = |table, answer| {
        let told = choice(table, answer, |it| {
            format!("{} must now catch {}.", ["Kim", "Lee"][it.mover], to_move(it)[1])
        });
        told.replace("Somebody", ["Lee", "Kim"][table.mover])
    };
    let findings = judged(script, &Exercise::GAME);
    assert!(findings.faults.is_empty(), "{findings:?}");
}

#[test]
fn a_name_in_the_persons_question_may_be_the_computers() {
    let script: Script = |table, answer| {
        let mut told = match answer {
            "r" if table.roll() == 1 => {
                table.end_the_turn(0, 50);
                "You rolled a 1\n".to_owned()
            }
            "r" => format!("You rolled a {}\n", table.rolls[table.rolls.len() - 1]),
            "h" => table.end_the_turn(table.total(), 50).replace("Player 1", "Human"),
            _ => String::new(),
        };
        while table.mover == 1 && table.scores[0] < 50 {
            let die = table.roll();
            told += &format!("He rolls a {die}\n");
            if die == 1 || table.total() >= 15 {
                let end = table.end_the_turn(if die == 1 { 0 } else { table.total() }, 50);
                told += &end.replace("Player 2 has", "He has").replace("Player 2", "Kim");
            }
        }
        told.replace("It is Player 2's turn.", "") + "Roll, or leave it to Kim (r/h)? "
    };
    assert_passes(script, &Exercise::GAME);
}
