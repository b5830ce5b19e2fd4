//! Games of Pig whose keys must be found among their words.

use super::pig_habits::choice;
use super::scripted::{Script, Table, assert_passes_with, judged};
use crate::check::Verdict;
use crate::check::judge::pig_game::Exercise;

/// A choice in a game to 30, with its own question and keys. Any other answer gets `refusal`.
fn with_keys(
    table: &mut Table,
    answer: &str,
    [question, roll, hold, refusal]: [&str; 4],
) -> String {
    let answer = match answer {
        _ if table.replies == 0 => "",
        _ if answer == roll => "r",
        _ if answer == hold => "h",
        _ => return refusal.to_owned(),
    };
    choice(table, answer, 30).replace("Roll or hold (r/h)? ", question)
}

#[test]
fn any_word_digit_or_mark_of_the_question_may_be_a_key() {
    let games: [(Script, _, _); 5] = [
        (
            |it, key| with_keys(it, key, ["Will ye DIG, matey, or BURY? ", "DIG", "BURY", "Eh? "]),
            "DIG",
            "BURY",
        ),
        (
            |it, key| {
                with_keys(it, key, ["[+] lancia [=] fermati ", "+", "=", "[+] lancia [=] fermati "])
            },
            "+",
            "=",
        ),
        (
            |it, key| with_keys(it, key, ["7 - Spin\n9 - Save\nSelect: ", "7", "9", "Select: "]),
            "7",
            "9",
        ),
        (
            |it, key| with_keys(it, key, ["j:spin f:freeze ", "j", "f", "j:spin f:freeze "]),
            "j",
            "f",
        ),
        (
            |it, key| with_keys(it, key, ["up (spin) / ok (lock in): ", "up", "ok", "What now? "]),
            "up",
            "ok",
        ),
    ];
    for (script, roll, hold) in games {
        assert_passes_with(script, roll, hold);
    }
}

#[test]
fn a_key_that_holds_may_be_refused_until_the_first_roll() {
    let script: Script = |table, answer| {
        let told = match (table.replies, answer) {
            (0, _) => choice(table, "", 30),
            (_, "g") => choice(table, "r", 30),
            (_, "s") if table.total() > 0 => choice(table, "h", 30),
            _ => "Nee.\nRoll or hold (r/h)? ".to_owned(),
        };
        told.replace("Roll or hold (r/h)?", "(g)ooien of (s)toppen")
    };
    assert_passes_with(script, "g", "s");
}

#[test]
fn the_choice_may_come_in_other_words_each_time() {
    let script: Script = |table, answer| {
        let told = choice(table, answer, 30);
        let has_won = table.scores[table.mover] + table.total() >= 30;
        told.replace("Roll or hold", if has_won { "Now I would be careful" } else { "Your call" })
    };
    assert_passes_with(script, "r", "h");
}

#[test]
fn keys_that_it_does_not_name_are_no_ground_for_a_fault() {
    let script: Script = |table, key| {
        table.scores[table.mover] += i64::from(key == "y" && table.replies > 12);
        with_keys(table, key, ["Roll again? (y/n) ", "n", "y", "Roll again? (y/n) "])
    };
    let findings = judged(script, &Exercise::GAME);
    assert_eq!(findings.verdict(), Verdict::Unclear, "{findings:?}");
}
