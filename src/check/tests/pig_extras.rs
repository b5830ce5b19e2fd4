//! Correct games of Pig that print, or ask, more than the game needs.

use super::pig_habits::choice;
use super::scripted::{Script, assert_passes, judged};
use crate::check::Verdict;
use crate::check::judge::pig_game::Exercise;

#[test]
fn a_record_that_is_beaten_is_no_verdict() {
    let script: Script = |table, answer| {
        let best = &mut table.pile;
        let total = table.rolls.iter().sum::<i64>();
        let record = (answer == "h" && total > *best - 20).then(|| {
            format!("New record! {total} beats {}\n", std::mem::replace(best, total + 20) - 20)
        });
        let told = record.unwrap_or_default() + &choice(table, answer, 100);
        let question = format!("Total {} (best {}). Roll or", table.total(), table.pile - 20);
        told.replace("The first to 30 points takes it.", "").replace("Roll or", &question)
    };
    let findings = judged(script, &Exercise::GAME);
    assert!(findings.verdict() == Verdict::Pass && findings.warnings.is_empty(), "{findings:?}");
}

#[test]
fn a_word_that_must_be_typed_for_each_roll_is_not_the_choice() {
    const PAUSE: &str = "Type 'roll' for the die...";
    let script: Script = |table, answer| {
        let is_pausing = table.pile == 20;
        let told = match (is_pausing, answer) {
            (true, "roll") => choice(table, "r", 30),
            (true, _) => return PAUSE.to_owned(),
            (false, "h") => choice(table, "h", 30),
            (false, _) => {
                table.pile = 20;
                return PAUSE.to_owned();
            }
        };
        table.pile = if table.rolls.is_empty() { 20 } else { 0 };
        if table.rolls.is_empty() { told.replace("Roll or hold (r/h)? ", PAUSE) } else { told }
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_computer_that_rolls_on_and_on_has_not_held() {
    let script: Script = |table, answer| {
        let (mut told, mut holds) = (String::new(), answer == "h");
        loop {
            let name = ["You", "It"][table.mover];
            let die = if holds { 0 } else { table.roll() };
            let gain = if die == 1 { 0 } else { table.total() };
            if !holds {
                told += &format!(
                    "{name} rolled {die}.\n{name} now at {}.\n",
                    table.scores[table.mover] + gain
                );
            }
            if holds || die == 1 || table.mover == 1 && gain >= 60 {
                if table.end_the_turn(gain, 100).contains("wins") {
                    return told + ["The computer wins", "The player wins"][table.mover];
                }
                holds = false;
            } else if table.mover == 0 {
                return told + "Roll or hold (r/h)? ";
            }
        }
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_roll_may_be_counted_by_its_ordinal() {
    let script: Script = |table, answer| {
        let count = table.rolls.len() + 1;
        let ending = ["st", "nd", "rd"].get(count - 1).unwrap_or(&"th");
        choice(table, answer, 30).replace("Roll:", &format!("{count}{ending} roll:"))
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_prompt_may_leave_it_to_be_guessed_that_a_hold_is_called_bank() {
    let script: Script = |table, answer| {
        let key = match answer {
            "roll" => "r",
            "bank" => "h",
            _ => return "Now? ".to_owned(),
        };
        choice(table, key, 100).replace("Roll or hold (r/h)?", "Now?")
    };
    assert_passes(script, &Exercise::GAME);
}

#[test]
fn a_doubt_about_one_game_does_not_promise_that_it_comes_again() {
    let script: Script = |table, answer| {
        let told = choice(table, answer, 30);
        let is_shown = |line: &&str| !line.ends_with(" points.") || table.scores[0] == 0;
        let told = Vec::from_iter(told.lines().filter(is_shown)).join("\n");
        table.scores[0] = table.scores[0].min(10);
        told
    };
    let doubt = judged(script, &Exercise::GAME).doubt.unwrap();
    assert!(doubt.how_to_see().unwrap().ends_with("Yours may go otherwise."));
}

#[test]
fn a_guess_that_is_repeated_is_no_die() {
    let script: Script = |table, answer| match answer.parse::<i64>() {
        Ok(guess) => format!("You guessed {guess}.\n{}", choice(table, "r", 30)),
        Err(_) if table.replies == 0 => "Guess the die (1-6): ".to_owned(),
        Err(_) => match choice(table, answer, 30) {
            told if table.rolls.is_empty() => {
                told.replace("Roll or hold (r/h)?", "Guess the die (1-6):")
            }
            told => told,
        },
    };
    let findings = judged(script, &Exercise::GAME);
    assert!(findings.faults.is_empty(), "{findings:?}");
}

#[test]
fn a_turns_dice_may_be_shown_only_as_a_list_and_a_sum() {
    let script: Script = |table, answer| {
        let told = match (answer != "h").then(|| table.roll()) {
            Some(1) => format!("Your rolls: {:?} bust\n", table.rolls) + &table.end_the_turn(0, 50),
            Some(_) => format!("Your rolls: {:?} = {}\n", table.rolls, table.total()),
            None => table.end_the_turn(table.total(), 50),
        };
        told + "Roll or hold (r/h)? "
    };
    assert_passes(script, &Exercise::GAME);
}
