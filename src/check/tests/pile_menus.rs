//! Games of one pile behind a menu, or behind one prompt for every question.

use super::kinds;
use super::scripted::{Script, Table, assert_passes, judged};
use crate::check::Kind;
use crate::check::checklist::Check;
use crate::check::judge::takeaway::Exercise;
use crate::games::opponent::{Bot, BotName, Opponent};

const MENU: &str = "1) You start\n2) I start\nWhich? ";

/// A round of 21, in which `most` is the largest pick that is let through.
pub fn twenty_one(table: &mut Table, answer: &str, most: i64) -> String {
    let take = match table.replies {
        0 => return MENU.to_owned(),
        1 => {
            table.pile = 21;
            (answer == "2").then_some(1)
        }
        _ => table.take(answer, most.min(table.pile)).map(|pick| (5 - pick).max(1)),
    };
    if table.pile == 0 {
        return "The computer wins.".to_owned();
    }
    let take = take.map(|take| take.min(table.pile));
    table.pile -= take.unwrap_or(0);
    let told = take.map(|take| format!("The computer takes {take}.\n")).unwrap_or_default();
    let next = if table.pile == 0 { "The player wins." } else { "Your pick: " };
    format!("{told}Heap: {}\n{next}", table.pile)
}

#[test]
fn a_computer_that_starts_21_must_keep_the_rules_and_need_not_win() {
    assert_passes(|table, answer| twenty_one(table, answer, 4), &Exercise::TWENTY_ONE);
    let lax: Script =
        |table, answer| twenty_one(table, answer, if table.mode == "2" { 5 } else { 4 });
    assert_eq!(kinds(&judged(lax, &Exercise::TWENTY_ONE).faults), [Kind::Range]);
}

/// At its second level, the computer takes `take` whatever is picked.
fn with_levels(table: &mut Table, answer: &str, take: fn(i64) -> i64) -> String {
    if table.replies == 0 {
        return "1) Hard\n2) Easy\nLevel? ".to_owned();
    }
    let pick = if table.replies == 1 { None } else { table.take(answer, table.pile.min(3)) };
    let reply = |pick| if table.mode == "2" { take(table.pile) } else { table.pile.min(4 - pick) };
    let take = pick.filter(|_| table.pile > 0).map(reply);
    table.pile -= take.unwrap_or(0);
    let told = take.map(|take| format!("The computer takes {take}.\n")).unwrap_or_default();
    match table.pile {
        1.. => format!("{told}Heap: {}\nYour pick: ", table.pile),
        _ => format!("{told}The {} wins.", if take.is_some() { "computer" } else { "player" }),
    }
}

#[test]
fn each_level_must_keep_the_rules_and_only_the_first_the_strategy() {
    let perfect = Some(Opponent::Computer(BotName::Bot(Bot::Perfect)));
    let exercise = Exercise::NIM.against(perfect).unwrap();
    assert_passes(|table, answer| with_levels(table, answer, |_| 1), &exercise);
    let greedy = judged(|table, answer| with_levels(table, answer, |_| 3), &exercise);
    assert_eq!(kinds(&greedy.faults), [Kind::ComputerIllegal]);
}

#[test]
fn a_menu_that_comes_back_is_no_verdict() {
    let script: Script = |table, answer| {
        if table.pile == 0 {
            table.replies = 1;
        }
        twenty_one(table, answer, 4).replace("The computer wins.", MENU)
    };
    assert_eq!(kinds(&judged(script, &Exercise::TWENTY_ONE).faults), [Kind::NoVerdict]);
}

#[test]
fn one_prompt_may_ask_for_a_pick_and_about_another_game() {
    let script: Script = |table, answer| {
        if table.pile == 1 {
            table.pile = match answer {
                "y" => 20,
                "n" => return "Bye".to_owned(),
                _ => return "Invalid answer.\nInput: ".to_owned(),
            };
        } else if table.take(answer, table.pile / 2).is_some() {
            let has_won = table.pile == 1;
            table.pile -= i64::from(!has_won);
            let (told, name) = if has_won { ("", "Ann") } else { ("Robo takes 1.\n", "Robo") };
            if table.pile == 1 {
                return format!("{told}Left: 1\n{name} won!\nPlay again? (y/n)\nInput: ");
            }
            return format!("{told}Left: {}\nHow many, Ann?\nInput: ", table.pile);
        }
        format!("Left: {}\nHow many, Ann?\nInput: ", table.pile)
    };
    let findings = judged(script, &Exercise::NIM);
    assert!(findings.faults.is_empty() && findings.warnings.is_empty(), "{findings:?}");
    assert_eq!(findings.doubt.map(|it| it.message), None);
}

#[test]
fn a_second_game_starts_from_the_same_pile_however_it_is_offered() {
    let scripts: [Script; 2] = [
        |table, answer| again(table, answer, "Once again? y/n ", 16),
        |table, answer| again(table, answer, MENU, 1),
    ];
    for script in scripts {
        assert_eq!(kinds(&judged(script, &Exercise::TWENTY_ONE).faults), [Kind::Rematch]);
    }
}

/// The second game starts from `pile`.
fn again(table: &mut Table, answer: &str, offer: &str, pile: i64) -> String {
    let told = match table.pile {
        1 if ["y", "1"].contains(&answer) => {
            table.pile = pile;
            format!("Heap: {pile}\nYour pick: ")
        }
        1 => return "Bye".to_owned(),
        _ if table.replies == 1 && answer != "1" => return "Bye".to_owned(),
        _ => twenty_one(table, answer, 4),
    };
    told.replace("Heap: 1\nYour pick: ", &format!("Heap: 1\nYou lose.\n{offer}"))
}

#[test]
fn a_computer_that_starts_by_lot_and_shows_only_what_it_leaves_has_not_set_the_pile() {
    let script: Script = |table, answer| {
        if table.replies == 0 && table.rng.below(4) == 0 {
            return "We have 20. You start.\nHow many? ".to_owned();
        }
        if table.replies > 0 && table.take(answer, table.pile.min(3)).is_none() {
            return "Invalid.\nHow many? ".to_owned();
        }
        let (opening, left) = (table.replies == 0, table.pile);
        table.pile -= ((left + 3) % 4).max(1).min(left);
        match (opening, table.pile) {
            (true, pile) => format!("We have 20. I start.\nHeap: {pile}\nHow many? "),
            (_, 0) => format!("Heap: {left}\nThe {} wins", ["computer", "player"][left as usize]),
            (_, pile) => format!("Heap: {left}\nMy turn.\nHeap: {pile}\nHow many? "),
        }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_pause_that_comes_first_only_by_lot_asks_for_no_pick() {
    let script: Script = |table, answer| {
        match table.replies {
            _ if table.pile == 0 => return "The computer wins".to_owned(),
            0 => return "Heads or tails? (h/t) ".to_owned(),
            1 => table.mover = table.rng.below(2) as usize,
            _ if table.mover == 1 => table.mover = 0,
            _ => _ = table.take(answer, table.pile.min(3)),
        }
        let (pile, take) = (table.pile, (table.pile % 4).max(1));
        match (pile, table.mover) {
            (0, _) => "The player wins".to_owned(),
            (_, 0) => format!("Heap: {pile}\nHow many? "),
            _ => {
                table.pile -= take;
                format!("Heap: {pile}\nCPU took {take}\n[Enter] to continue")
            }
        }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_narrow_way_to_a_pile_is_kept_to_where_lots_are_drawn() {
    // Only best play from the first move reaches 2, and taking both is called a win.
    let script: Script = |table, answer| {
        let starts = table.replies == 0 && table.rng.below(3) == 0;
        if table.replies == 0 {
            table.pile = 23;
        }
        if starts || table.replies > 0 && table.take(answer, table.pile.min(3)).is_none() {
            return format!("Heap: {}\nHow many? ", table.pile);
        }
        let left = table.pile;
        table.pile -= [3, 3, 1, 2][left as usize % 4];
        match (left, table.pile) {
            (0 | 1, _) => format!("Heap: {left}\nThe player wins"),
            (_, 1) => format!("Heap: {left}\nMy turn.\nHeap: 1\nThe computer wins"),
            (_, pile) => format!("Heap: {left}\nMy turn.\nHeap: {pile}\nHow many? "),
        }
    };
    assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::WrongWinner]);
}

#[test]
fn a_computer_that_always_starts_21_is_warned_of() {
    let script: Script = |table, answer| {
        table.replies += usize::from(table.replies == 0);
        twenty_one(table, if table.replies == 1 { "2" } else { answer }, 4)
    };
    let findings = judged(
        script,
        &Exercise::TWENTY_ONE.against(Some(Opponent::Computer(BotName::Bot(Bot::Random)))).unwrap(),
    );
    assert_eq!((kinds(&findings.faults), kinds(&findings.warnings)), (vec![], vec![Kind::Rules]));
}

#[test]
fn refusing_all_that_is_left_is_only_a_warning_where_the_computer_starts_21() {
    let script: Script = |table, answer| {
        if table.replies == 0 {
            table.pile = 21;
        } else if table.take(answer, 4.min(table.pile - 1)).is_none() {
            return format!("No.\nHeap: {}\nYour pick: ", table.pile);
        } else if table.pile == 1 {
            return "Heap: 1\nThe player wins.".to_owned();
        }
        table.pile -= 1;
        let end = if table.pile == 1 { "The computer wins." } else { "Your pick: " };
        format!("Heap: {}\nThe computer takes 1\nHeap: {}\n{end}", table.pile + 1, table.pile)
    };
    let exercise = Exercise {
        opponent: Opponent::Computer(BotName::Bot(Bot::Random)),
        ..Exercise::TWENTY_ONE
    };
    let findings = judged(script, &exercise);
    assert!(
        findings.faults.is_empty() && kinds(&findings.warnings).contains(&Kind::RefusesLegal),
        "{findings:?}"
    );
}

#[test]
fn a_silent_exit_after_a_last_question_is_no_return_to_the_menu() {
    let script: Script = |table, answer| match table.pile {
        0 => "Quit".to_owned(),
        _ => twenty_one(table, answer, 4).replace("wins.", "won.\nType a letter to leave: "),
    };
    assert_passes(script, &Exercise::TWENTY_ONE);
}

#[test]
fn a_word_in_capitals_is_tried_as_an_answer() {
    let script: Script = |table, answer| match table.replies {
        0 => "Tapez SIMPLE (mode classique), sinon MARIENBAD : ".to_owned(),
        1 if answer != "SIMPLE" => "Bye".to_owned(),
        _ => twenty_one(table, answer, 4),
    };
    assert_passes(script, &Exercise::TWENTY_ONE);
}

#[test]
fn each_side_is_known_by_the_heading_of_its_turn() {
    fn headed(table: &mut Table, answer: &str, winner: &str) -> String {
        let told = twenty_one(table, answer, 4).replace("The computer wins", winner);
        let told = told.replace("The computer takes", "Kim's turn\ntaken:");
        told.replace("Your pick", "Lee's turn\npick")
    }
    let findings = judged(|table, answer| headed(table, answer, "Kim wins"), &Exercise::TWENTY_ONE);
    assert!(findings.observations.status(Check::Winner).is_held(), "{findings:?}");
    let swapped = judged(|table, answer| headed(table, answer, "Lee wins"), &Exercise::TWENTY_ONE);
    assert_eq!(kinds(&swapped.faults), [Kind::WrongWinner]);
}

#[test]
fn the_way_in_may_be_the_first_of_many_letters() {
    let script: Script = |table, answer| {
        if table.replies == 0 || table.pile == 20 && answer != "G" {
            return "G - Go\nH - Help\nS - Scores\nQ - Quit\nWhich? ".to_owned();
        }
        table.replies = if table.pile == 20 { 1 } else { 2 };
        twenty_one(table, answer, 4)
    };
    assert_passes(script, &Exercise::TWENTY_ONE);
}
