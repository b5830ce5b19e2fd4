//! The slips that beginners make most in Pig, after which little of the game is left to follow.

use super::scripted::{Script, Table, judged};
use super::{first_message, kinds};
use crate::check::Kind;
use crate::check::judge::pig_game::Exercise;

/// A roll or a hold. Each turn's total replaces the score, as `=` for `+=` has it.
fn choice(table: &mut Table, rolls: bool, question: &str) -> String {
    let mut told = if table.replies == 0 { "We play to 90.\n".to_owned() } else { String::new() };
    let is_lost = rolls && table.roll() == 1;
    if let Some(die) = table.rolls.last().filter(|_| rolls) {
        told += &format!("{} threw a {die}\n", table.name());
    }
    if is_lost || !rolls && table.replies > 0 {
        table.scores[table.mover] = if is_lost { 0 } else { table.total() };
        table.end_the_turn(0, i64::MAX);
        told += &format!("Left {}, right {}\n", table.scores[0], table.scores[1]);
    }
    format!("{told}{} to play.\n{question}", table.name())
}

#[test]
fn a_condition_that_is_always_true_is_named_whichever_keys_are_offered() {
    let scripts: [Script; 3] = [
        |table, _| choice(table, true, "Roll or hold (r/h)? "),
        |table, _| choice(table, true, "Roll again? (y/n) "),
        |table, _| choice(table, true, "1) Roll\n2) Hold\nChoice: "),
    ];
    for script in scripts {
        let findings = judged(script, &Exercise::GAME);
        assert!(first_message(&findings).contains("both did the same"), "{:?}", findings.doubt);
    }
}

#[test]
fn a_game_whose_turns_are_never_added_up_fails_at_the_goal_that_it_states() {
    let script: Script = |table, answer| choice(table, answer == "r", "Roll or hold (r/h)? ");
    let findings = judged(script, &Exercise::GAME);
    assert_eq!(kinds(&findings.faults), [Kind::WrongWinner], "{:?}", findings.doubt);
    assert!(first_message(&findings).contains("It should end at 90. No game ended"));
}
