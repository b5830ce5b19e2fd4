//! What follows a game of Pig.

use super::kinds;
use super::pig_habits::choice;
use super::scripted::{Script, Table, judged};
use crate::check::Kind;
use crate::check::checklist::Check;
use crate::check::judge::pig_game::Exercise;

const OFFER: &str = "Play again? (y/n) ";

/// A game to 50 that ends in `offer`. `again` replies to the answer.
fn game(table: &mut Table, answer: &str, offer: &str, again: Script) -> String {
    if table.pile == 0 {
        return again(table, answer);
    }
    let told = choice(table, answer, 50).replace("first to 30", "first to 50");
    let Some((told, _)) = told.split_once("wins!") else { return told };
    table.pile = 0;
    format!("{told}has won!\n{offer}")
}

fn restart(table: &mut Table, scores: [i64; 2]) -> String {
    (table.pile, table.scores, table.mover) = (20, scores, 0);
    "Roll or hold (r/h)? ".to_owned()
}

#[test]
fn another_game_is_played_whichever_answer_starts_it() {
    let only_in_full: Script = |table, answer| {
        game(table, answer, OFFER, |table, answer| match answer {
            "yes" => restart(table, [0; 2]),
            _ => OFFER.to_owned(),
        })
    };
    let after_a_pause: Script = |table, answer| {
        game(table, answer, OFFER, |table, answer| match answer {
            "y" => "Press Enter to begin.".to_owned(),
            "" => restart(table, [0; 2]),
            _ => "Bye".to_owned(),
        })
    };
    for script in [only_in_full, after_a_pause] {
        let findings = judged(script, &Exercise::GAME);
        assert!(findings.faults.is_empty(), "{findings:?}");
        assert!(findings.observations.status(Check::Rematch).is_held(), "{findings:?}");
    }
}

#[test]
fn another_game_that_does_not_start_afresh_is_a_fault() {
    let keeps_the_scores: Script = |table, answer| {
        game(table, answer, OFFER, |table, answer| match answer {
            "y" => restart(table, table.scores),
            _ => "Bye".to_owned(),
        })
    };
    let stays_over: Script = |table, answer| {
        game(table, answer, OFFER, |_, answer| if answer == "y" { OFFER } else { "Bye" }.to_owned())
    };
    let ignores_the_answer: Script =
        |table, answer| game(table, answer, "Play again? (y/n) Bye", |_, _| String::new());
    for script in [keeps_the_scores, stays_over, ignores_the_answer] {
        let findings = judged(script, &Exercise::GAME);
        assert_eq!(kinds(&findings.faults), [Kind::Rematch], "{findings:?}");
    }
}

#[test]
fn a_no_is_ignored_only_if_it_does_all_that_a_yes_does() {
    let after_a_farewell: Script = |table, answer| {
        game(table, answer, OFFER, |table, answer| {
            if answer == "n" { "Thanks!\n" } else { "" }.to_owned() + &restart(table, [0; 2])
        })
    };
    let findings = judged(after_a_farewell, &Exercise::GAME);
    assert_eq!(kinds(&findings.faults), [Kind::Rematch], "{findings:?}");
    assert!(findings.faults[0].1.message.contains("after n, just as after y"));

    let takes_the_small_letter: Script = |table, answer| {
        game(table, answer, "Play again? (Y/N) ", |table, answer| match answer {
            "n" => "Bye".to_owned(),
            _ => restart(table, [0; 2]),
        })
    };
    let has_a_menu: Script = |table, answer| {
        game(table, answer, OFFER, |table, answer| match answer {
            "1" => restart(table, [0; 2]),
            _ => "1. Play\n2. Quit\n> ".to_owned(),
        })
    };
    let first_asks_something_else: Script = |table, answer| {
        game(table, answer, "See the scores again? (Y/N) ", |table, answer| {
            match (table.rolls.pop(), answer) {
                (None, _) => {
                    table.rolls.push(1);
                    OFFER.to_owned()
                }
                (_, "y") => restart(table, [0; 2]),
                _ => "Bye".to_owned(),
            }
        })
    };
    for script in [takes_the_small_letter, has_a_menu, first_asks_something_else] {
        let findings = judged(script, &Exercise::GAME);
        assert!(findings.faults.is_empty(), "{findings:?}");
    }
}

#[test]
fn an_offer_whose_yes_is_never_found_is_not_judged() {
    let script: Script = |table, answer| {
        game(table, answer, "Another game? ", |table, answer| match answer {
            "sure" => restart(table, [0; 2]),
            _ => "Bye".to_owned(),
        })
    };
    let findings = judged(script, &Exercise::GAME);
    assert!(findings.faults.is_empty(), "{findings:?}");
    assert!(!findings.observations.status(Check::Rematch).is_held());
}

#[test]
fn scores_that_a_1_wipes_are_not_taken_for_one_game_after_another() {
    const CHOICE: &str = "Would you like to (R)oll or (H)old? ";
    let script: Script = |table, answer| {
        let keys = if table.rolls.is_empty() { &["R"][..] } else { &["R", "H"] };
        if table.replies > 0 && !keys.contains(&answer) {
            return ["(R)oll the dice. ", CHOICE][keys.len() - 1].to_owned();
        }
        let mut told = String::new();
        if answer == "R" {
            let die = table.roll();
            told = format!("You rolled a {die}\n");
            if die > 1 {
                return told + CHOICE;
            }
            table.scores[table.mover] = 0;
            table.rolls.clear();
        }
        let (name, score) = (table.name(), table.scores[table.mover] + table.total());
        if table.end_the_turn(table.total(), 100).contains("wins") {
            return format!("{name} wins with {score} points.");
        }
        let (name, score) = (table.name(), table.scores[table.mover]);
        format!("{told}{name}, it is your turn. Your current score is {score}\n(R)oll the dice. ")
    };
    let findings = judged(script, &Exercise::GAME);
    assert_eq!(kinds(&findings.faults), [Kind::WrongCount], "{findings:?}");
    let how = findings.faults[0].1.how_to_see().unwrap();
    assert!(how.len() < 200, "{how}");
}

#[test]
fn the_losers_score_must_start_afresh_too() {
    fn with_a_board(table: &mut Table, answer: &str, again: Script) -> String {
        let told = game(table, answer, OFFER, again);
        let board = format!("Scores: {} and {}\nRoll or hold", table.scores[0], table.scores[1]);
        told.replace("Roll or hold", &board)
    }
    let keeps_the_lower: Script = |table, answer| {
        with_a_board(table, answer, |table, answer| match answer {
            "y" => restart(table, table.scores.map(|score| if score < 50 { score } else { 0 })),
            _ => "Bye".to_owned(),
        })
    };
    assert_eq!(kinds(&judged(keeps_the_lower, &Exercise::GAME).faults), [Kind::Rematch]);
    let afresh: Script = |table, answer| {
        with_a_board(table, answer, |table, answer| match answer {
            "y" => restart(table, [0; 2]),
            _ => "Bye".to_owned(),
        })
    };
    assert!(judged(afresh, &Exercise::GAME).observations.status(Check::Rematch).is_held());
}

#[test]
fn an_offer_that_is_one_word_from_the_choice_is_not_more_play() {
    let script: Script = |table, answer| {
        let key = match answer {
            "y" => "r",
            "t" => "h",
            _ => "",
        };
        let told = game(table, key, "Main lagi? (y/t): ", |_, _| "Bye".to_owned());
        told.replace("Roll or hold (r/h)? ", "Lempar lagi? (y/t): ").replace("has won", "unggul")
    };
    let findings = judged(script, &Exercise::GAME);
    assert!(findings.faults.is_empty() && findings.doubt.is_none(), "{findings:?}");
}

#[test]
fn an_offer_that_ends_as_the_choice_does_is_not_more_play() {
    let script: Script = |table, answer| {
        let key = if answer == "1" { "r" } else { "h" };
        let key = if table.replies == 0 { "" } else { key };
        let told = game(table, key, "Rematch? (1 = yes, 0 = no) ", |table, key| match key {
            "r" => restart(table, table.scores),
            _ => "Bye".to_owned(),
        });
        told.replace("Roll or hold (r/h)? ", "Continue? (1 = yes, 0 = no) ")
    };
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::Rematch]);
}

#[test]
fn an_offer_in_another_language_must_be_heard_too() {
    let script: Script =
        |table, answer| game(table, answer, "Jogar novamente? (s/n) Bye", |_, _| String::new());
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::Rematch]);
}
