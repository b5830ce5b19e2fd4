//! Games of one pile that are held to their own words, each beside its correct twin.

use super::scripted::{Script, Table, assert_passes, judged};
use super::{first_message, kinds};
use crate::check::judge::takeaway::Exercise;
use crate::check::{Kind, Verdict};

fn assert_fails(script: Script, kind: Kind, message: &str) {
    let findings = judged(script, &Exercise::NIM);
    assert_eq!(kinds(&findings.faults), [kind], "{findings:?}");
    assert!(first_message(&findings).contains(message), "{findings:?}");
}

/// A pick by one of two people, who take 1 to `most`. The last one wins.
fn between_two(table: &mut Table, answer: &str, most: i64, refusal: &str) -> String {
    let mover = table.name();
    match table.take(answer, table.pile.min(most)) {
        None if table.replies > 0 => format!("{refusal}\n{mover}, how many? "),
        Some(_) if table.pile == 0 => format!("{mover} wins!"),
        _ => format!("Heap: {}\n{}, how many? ", table.pile, table.name()),
    }
}

#[test]
fn a_limit_that_only_a_refusal_gives_binds_it() {
    const REFUSAL: &str = "It must be between 1 and 3.";
    assert_passes(|it, pick| between_two(it, pick, 3, REFUSAL), &Exercise::NIM);
    assert_passes(|it, pick| between_two(it, pick, 2, "No."), &Exercise::NIM);
    assert_fails(|it, pick| between_two(it, pick, 2, REFUSAL), Kind::RefusesLegal, "a pick of 3");
    let quoted: Script = |it, pick| between_two(it, pick, 2, "Possible: '1', '2' or '3'");
    assert_fails(quoted, Kind::RefusesLegal, "a pick of 3");
    assert_fails(|it, pick| between_two(it, pick, 4, REFUSAL), Kind::Range, "a pick of 4");
}

#[test]
fn a_game_that_is_called_early_goes_to_the_side_that_can_force_it() {
    fn called(table: &mut Table, answer: &str, is_right: bool) -> String {
        let (mover, told) = (table.name(), between_two(table, answer, 3, "No."));
        let winner = if is_right { table.name() } else { mover };
        if table.pile > 3 { told } else { format!("Heap: {}\n{winner} wins!", table.pile) }
    }
    assert_passes(|it, pick| called(it, pick, true), &Exercise::NIM);
    assert_fails(|it, pick| called(it, pick, false), Kind::WrongWinner, "could still win");
}

/// Between the two moves it prints `halfway`, with the pile before and after the pick.
fn round(table: &mut Table, answer: &str, halfway: fn(i64, i64) -> String) -> String {
    let before = table.pile;
    if table.take(answer, before.min(3)).is_none() {
        return format!("Heap: {before}\nYour pick: ");
    }
    let (left, take) = (table.pile, (1 + i64::from(table.rng.below(3))).min(table.pile));
    table.pile -= take;
    halfway(before, left)
        + &match (left, table.pile) {
            (0, _) => "\nThe player wins.".to_owned(),
            (_, 0) => format!("\nI take {take}.\nThe computer wins."),
            (_, pile) => format!("\nI take {take}.\nHeap: {pile}\nYour pick: "),
        }
}

#[test]
fn a_pile_that_is_a_move_behind_must_say_so() {
    let correct: [Script; 3] = [
        |it, pick| round(it, pick, |before, _| format!("There were {before}.")),
        |it, pick| round(it, pick, |before, left| format!("Antes: {before}\nAhora: {left}")),
        |it, pick| round(it, pick, |before, left| format!("Du tog {} av {before}", before - left)),
    ];
    correct.into_iter().for_each(|script| assert_passes(script, &Exercise::NIM));
    let stale: Script = |it, pick| round(it, pick, |before, _| format!("Quedan {before}."));
    assert_fails(stale, Kind::WrongCount, "It shows 20.");
}

#[test]
fn a_second_game_that_is_over_at_once_is_known_in_any_language() {
    fn series(table: &mut Table, answer: &str, next_pile: i64) -> String {
        const TITLE: &str = "Peli alkaa\n";
        let end = |winner| format!("{winner} won!\nVielä? (k/e) ");
        match (table.pile, answer) {
            _ if table.replies == 0 => TITLE.to_owned() + &between_two(table, "", 3, ""),
            (0, "k") if next_pile == 0 => TITLE.to_owned() + &end("Player 1"),
            (0, "k") => {
                (table.pile, table.mover) = (next_pile, 0);
                format!("{TITLE}Heap: {next_pile}\nPlayer 1, how many? ")
            }
            (0, _) => "Bye".to_owned(),
            _ => between_two(table, answer, 3, "No.").replace(" wins!", &end("")),
        }
    }
    assert_passes(|it, answer| series(it, answer, 20), &Exercise::NIM);
    assert_fails(|it, answer| series(it, answer, 0), Kind::Rematch, "none starts afresh");
}

#[test]
fn a_game_that_refuses_every_pick_in_silence_fails_for_that() {
    let script: Script = |_, _| "There are 23 left to remove.\nChoose 1, 2 or 3: ".to_owned();
    let findings = judged(script, &Exercise::TWENTY_THREE);
    assert_eq!(kinds(&findings.faults), [Kind::RefusesLegal], "{findings:?}");
}

#[test]
fn a_pick_that_is_cut_down_to_the_pile_is_acted_on() {
    let script: Script = |table, answer| {
        let Some(pick) = answer.parse().ok().filter(|pick: &i64| (1..=3).contains(pick)) else {
            return between_two(table, "", 3, "No.");
        };
        let taken = pick.min(table.pile).to_string();
        format!("Taken: {taken}\n{}", between_two(table, &taken, 3, "No."))
    };
    assert_fails(script, Kind::Overdraw, "It acted on a pick of 3 with only 2");
}

#[test]
fn a_pile_may_be_shown_before_and_after_each_move_or_only_before() {
    fn told(table: &mut Table, answer: &str, tell: fn(&str, i64, i64) -> String) -> String {
        let (mover, before) = (["P1", "P2"][table.mover], table.pile);
        let told = match table.take(answer, before.min(3)) {
            _ if table.replies == 0 => "20 straws, up to 3 a turn.".to_owned(),
            None => "No.".to_owned(),
            Some(pick) => tell(mover, before, pick),
        };
        match table.pile {
            0 => format!("{told}\n{mover} wins"),
            _ => format!("{told}\n{} draws how many? ", ["P1", "P2"][table.mover]),
        }
    }
    let scripts: [Script; 3] = [
        |it, pick| told(it, pick, |who, was, n| format!("{who}  {was}  {n}  {}", was - n)),
        |it, pick| told(it, pick, |_, was, n| format!("before ... {was}\nafter .... {}", was - n)),
        |it, pick| told(it, pick, |who, was, n| format!("There were {was} when {who} drew {n}.")),
    ];
    scripts.into_iter().for_each(|script| assert_passes(script, &Exercise::NIM));
}

#[test]
fn a_limit_that_is_never_stated_is_learnt_from_the_picks_that_are_cut_down() {
    let script: Script = |table, answer| {
        let pick = answer.parse().map_or(0, |pick: i64| pick.clamp(1, table.pile.min(3)));
        round(table, &pick.to_string(), |before, left| {
            format!("You took {}.\nHeap: {left}", before - left)
        })
    };
    let findings = judged(script, &Exercise::NIM);
    assert_eq!(kinds(&findings.faults), [Kind::Range, Kind::Overdraw], "{findings:?}");
}

#[test]
fn a_drawing_of_the_pile_must_shrink() {
    let stuck: Script = |it, pick| round(it, pick, |_, _| "|".repeat(20));
    assert_fails(stuck, Kind::WrongCount, "It shows 20.");
    assert_passes(|it, pick| round(it, pick, |_, _| "*".repeat(20)), &Exercise::NIM);
}

#[test]
fn an_answer_that_only_a_refusal_names_is_tried() {
    let script: Script = |table, answer| match (table.rolls.is_empty(), answer) {
        _ if table.replies == 0 => "Who goes first? ".to_owned(),
        (true, "Kim") => {
            table.rolls.push(1);
            round(table, "", |_, _| String::new())
        }
        (true, _) => "Choose between 'Kim' and 'Lee'\nWho goes first? ".to_owned(),
        (false, _) => round(table, answer, |_, left| format!("Heap: {left}")),
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_choice_between_rolling_and_holding_is_no_pick() {
    let script: Script =
        |it, pick| between_two(it, pick, 3, "No.").replace("how many", "roll again");
    assert_eq!(judged(script, &Exercise::NIM).verdict(), Verdict::Unclear);
}

#[test]
fn a_last_question_that_wants_a_word_is_not_blamed_for_choking_on_a_number() {
    let script: Script = |table, answer| match table.pile {
        1 => "InputMismatchException".to_owned(),
        _ => match table.take(answer, (table.pile - 1).min(3)) {
            Some(_) if table.pile == 1 => "Heap: 1\nA point.\nPick True to go on: ".to_owned(),
            _ => format!("Heap: {}\n{}, how many? ", table.pile, table.name()),
        },
    };
    let findings = judged(script, &Exercise::NIM);
    assert!(!kinds(&findings.faults).contains(&Kind::Crash), "{findings:?}");
}

#[test]
fn a_frame_is_no_part_of_the_pile() {
    let script: Script = |table, answer| {
        let told = round(table, answer, |_, _| String::new());
        let drawn = format!("| {:20} |", "|".repeat(table.pile as usize));
        told.replace(&format!("Heap: {}", table.pile), &drawn)
    };
    let readings = judged(script, &Exercise::NIM).readings;
    assert!(readings[0].contains("starts from 20,"), "{readings:?}");
}
