//! The slips that beginners make most in Pig, after which little of the game is left to follow.

use super::scripted::{Script, Table, assert_passes, judged};
use super::{first_message, kinds};
use crate::check::judge::pig_game::{Exercise, Variant};
use crate::check::judge::pig_rules::Holder;
use crate::check::{Kind, Verdict};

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
fn scores_that_each_turn_replaces_are_a_miscount_in_any_words() {
    let script: Script = |table, answer| choice(table, answer == "r", "Roll or hold (r/h)? ");
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::WrongCount]);
}

#[test]
fn one_score_for_both_people_is_a_miscount_where_each_is_called_in_turn() {
    let script: Script = |table, answer| {
        let mut told = String::new();
        let is_lost = answer == "1" && table.roll() == 1;
        if let Some(die) = table.rolls.last().filter(|_| answer == "1") {
            told = format!("Heitto {die}\n");
        }
        if is_lost || answer == "2" {
            table.scores[0] += if is_lost { 0 } else { table.total() };
            let is_over = table.end_the_turn(0, 100).contains("wins");
            told += &format!("Tilanne {} - 0\n", table.scores[0]);
            if is_over {
                return told + "Bye";
            }
        }
        format!("{told}Vuorossa on {}\n1 - heitä, 2 - riittää: ", ["Aino", "Eino"][table.mover])
    };
    let findings = judged(script, &Exercise::GAME);
    assert_eq!(kinds(&findings.faults), [Kind::WrongCount], "{findings:?}");
    assert!(first_message(&findings).contains("went to the same score"), "{findings:?}");
    assert!(findings.faults[0].1.lines.concat().contains("Eino"), "{findings:?}");
}

#[test]
fn a_game_whose_turns_are_never_added_up_fails_at_the_goal_that_it_states() {
    let script: Script = |table, answer| {
        let told = choice(table, answer == "r", "Roll or hold (r/h)? ");
        told.split_inclusive('\n').filter(|line| !line.starts_with("Left")).collect()
    };
    let findings = judged(script, &Exercise::GAME);
    assert_eq!(kinds(&findings.faults), [Kind::WrongWinner], "{:?}", findings.doubt);
    assert!(first_message(&findings).contains("It should end at 90. No game ended"));
}

/// A game to 30 against a computer that rolls twice. `show` changes the person's die, and `bank` each side's score.
fn round(
    table: &mut Table,
    answer: &str,
    show: fn(&mut Table, i64) -> i64,
    bank: [fn(i64, i64) -> i64; 2],
) -> String {
    let mut told = String::new();
    if answer != "h" {
        let die = table.roll();
        told = format!("You rolled a {}.\n", show(table, die));
        if die > 1 {
            return format!("{told}Turn total: {}\nRoll or hold (r/h)? ", table.total());
        }
        told += "Bust!\n";
    }
    for (side, name) in ["You", "The computer"].into_iter().enumerate() {
        while side == 1 && table.rolls.len() < 2 && !table.rolls.contains(&1) {
            told += &format!("The computer rolled a {}.\n", table.roll());
        }
        let gain = if table.rolls.contains(&1) { 0 } else { table.total() };
        table.scores[side] = bank[side](table.scores[side], gain);
        table.rolls.clear();
        told += &format!("You: {}, Computer: {}\n", table.scores[0], table.scores[1]);
        if table.scores[side] >= 30 {
            return format!("{told}{name} wins.");
        }
    }
    told + &round(table, "r", show, bank)
}

const ADDS: fn(i64, i64) -> i64 = |score, gain| score + gain;

#[test]
fn one_sides_score_may_be_replaced_or_dropped_and_the_die_shown_may_be_another() {
    assert_passes(|table, answer| round(table, answer, |_, die| die, [ADDS; 2]), &Exercise::GAME);
    let faulty: [(Script, &str); 3] = [
        (
            |table, answer| round(table, answer, |_, die| die, [|_, gain| gain, ADDS]),
            "the person a score",
        ),
        (
            |table, answer| round(table, answer, |_, die| die, [ADDS, |score, _| score]),
            "the computer a score",
        ),
        (
            |table, answer| {
                round(table, answer, |table, _| 1 + i64::from(table.rng.below(6)), [ADDS; 2])
            },
            "It shows",
        ),
    ];
    for (script, words) in faulty {
        let findings = judged(script, &Exercise::GAME);
        assert!(
            first_message(&findings).contains(words),
            "{words}: {:?} {:?}",
            first_message(&findings),
            findings.doubt
        );
    }
}

#[test]
fn a_flood_after_the_first_answer_is_a_fault() {
    let script: Script = |table, _| match table.replies {
        0 => "You rolled a 4. Roll again? (y/n) ".to_owned(),
        _ => "Next turn. Next turn. etc.".to_owned(),
    };
    assert_eq!(kinds(&judged(script, &Exercise::GAME).faults), [Kind::Hang]);
}

#[test]
fn a_game_that_cannot_be_followed_is_shown_with_the_keys_that_it_names() {
    let babbles: Script =
        |table, answer| format!("Sum {}{answer}\nRoll or hold (r/h)? ", table.rng.below(90));
    // As after `scanf("%c")`, each answer is followed by one that holds.
    let reads_the_enter: Script = |table, answer| {
        let mut told = String::new();
        for key in [answer, "h"].into_iter().take(1 + table.replies.min(1)) {
            told += &choice(table, key == "r", "");
            told += &choice(table, true, "Roll or hold (r/h)? ");
        }
        told
    };
    for (script, words) in [(babbles, "could not be followed"), (reads_the_enter, "the Enter")] {
        let findings = judged(script, &Exercise::GAME);
        let doubt = findings.doubt.as_ref().unwrap_or_else(|| panic!("{findings:?}"));
        assert!(doubt.message.contains(words) && doubt.answers[0] == "r", "{doubt:?}");
    }
}

#[test]
fn one_that_names_its_keys_is_no_game_for_a_computer_alone() {
    let script: Script = |table, _| {
        let rules = if table.replies == 0 { "Enter r to roll, or h to hold.\n" } else { "" };
        let mut told = rules.to_owned();
        while table.total() < 20 && !table.rolls.contains(&1) {
            told += &format!("Roll: {}\n", table.roll());
        }
        table.scores[0] += if table.rolls.contains(&1) { 0 } else { table.total() };
        table.rolls.clear();
        told + &format!(
            "New score: {}\n{}",
            table.scores[0],
            if table.scores[0] < 100 { "" } else { "Bye" }
        )
    };
    let findings = judged(script, &Exercise::of(Variant::Solo, Holder::USUAL));
    assert_eq!(findings.verdict(), Verdict::Unclear, "{findings:?}");
}

#[test]
fn one_that_asks_nothing_is_told_so() {
    let findings = judged(|_, _| "Player 2 wins!".to_owned(), &Exercise::GAME);
    assert_eq!(findings.doubt.unwrap().message, "It ended without asking whether to roll.");
}

#[test]
fn a_turn_total_that_is_set_to_0_before_each_roll_is_named() {
    let script: Script = |table, answer| {
        table.rolls.retain(|_| answer != "r");
        let told = super::pig_habits::choice(table, answer, 30);
        told.replace("Roll or", &format!("Turn total: {}\nRoll or", table.total()))
    };
    let findings = judged(script, &Exercise::GAME);
    assert!(first_message(&findings).contains("it counts only the last"), "{findings:?}");
}

#[test]
fn a_menu_of_three_is_no_game_for_three() {
    let script: Script = |table, answer| {
        let key = ["", "r", "h"][answer.parse::<usize>().unwrap_or(0) % 3];
        table.scores[table.mover] += i64::from(key == "h");
        let menu = "Press 1 to roll\nPress 2 to hold\nPress 3 to quit\nChoice: ";
        super::pig_habits::choice(table, key, 30).replace("Roll or hold (r/h)? ", menu)
    };
    let findings = judged(script, &Exercise::GAME);
    assert_eq!(kinds(&findings.faults), [Kind::WrongCount], "{findings:?}");
}

#[test]
fn a_rare_miscount_of_one_that_plays_itself_is_no_roll_for_who_starts() {
    let script: Script = |table, _| {
        let mut told = String::new();
        let mut extra = i64::from(table.rng.below(6) == 0);
        while table.scores[0] < 100 {
            while table.total() < 20.min(100 - table.scores[0]) && !table.rolls.contains(&1) {
                told += &format!("Roll: {}\n", table.roll());
            }
            let total = if table.rolls.contains(&1) { 0 } else { table.total() };
            table.scores[0] += total + std::mem::take(&mut extra);
            table.rolls.clear();
            told += &format!("Turn total: {total}\nNew score: {}\n", table.scores[0]);
        }
        told + "Bye"
    };
    let findings = judged(script, &Exercise::of(Variant::Solo, Holder::USUAL));
    assert_ne!(findings.verdict(), Verdict::Pass, "{findings:?}");
}
