//! Games of one pile whose prompts, refusals and last words are easily taken for one another.

use super::kinds;
use super::pile_menus::twenty_one;
use super::scripted::{Script, Table, assert_passes, judged};
use crate::check::Kind;
use crate::check::checklist::Check;
use crate::check::judge::takeaway::Exercise;

/// A move by one of two people, who take 1 to 3. Each question follows `board`.
fn for_two(table: &mut Table, answer: &str, board: fn(&Table) -> String) -> String {
    let is_refused = !answer.is_empty() && table.take(answer, table.pile.min(3)).is_none();
    match table.pile {
        0 => format!("{} wins", table.name()),
        _ => format!("{}{}", if is_refused { "Nu.\n" } else { "" }, board(table)),
    }
}

#[test]
fn menus_in_frames_may_ask_with_the_prompt_of_a_pick() {
    let script: Script = |table, answer| {
        let menu = |items: &[&str]| {
            let item = |(at, item)| format!("|  {at} - {item}  |\n|   |\n");
            format!("+---+\n{}+---+\nVotre choix : ", String::from_iter((1..).zip(items).map(item)))
        };
        let told = match table.replies {
            0 => return menu(&["Facile", "Moyen", "Dur", "Fou"]),
            1 => return menu(&["Rouge", "Bleu"]),
            2 => {
                table.pile = 21;
                "Heap: 21\nYour pick: ".to_owned()
            }
            _ => twenty_one(table, answer, 4),
        };
        told.replace("Your pick: ", "Votre choix : ")
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_refusal_of_the_last_pick_in_new_words_is_no_silent_ending() {
    let script: Script = |table, answer| {
        let left = table.pile;
        if table.replies > 0 && table.take(answer, 3.min(left - 1).max(1)).is_none() {
            return match left {
                2 | 3 => format!("Player 1, give a number below {left} and above 0: "),
                _ => format!("Heap: {left}\nYour pick: "),
            };
        }
        let (left, take) = (table.pile, (1 + i64::from(table.rng.below(3))).min(table.pile));
        table.pile -= if table.replies > 0 { take } else { 0 };
        match (table.replies, left, table.pile) {
            (0, ..) => "Heap: 20\nYour pick: ".to_owned(),
            (_, 0, _) => "The computer wins".to_owned(),
            (.., 0) => format!("The computer takes {take}\nThe player wins"),
            (.., pile) => format!("The computer takes {take}\nHeap: {pile}\nYour pick: "),
        }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_second_move_that_the_computer_tells_of_is_no_miscount() {
    let script: Script = |table, answer| {
        let told = twenty_one(table, answer, 4);
        told.replace("Heap: 1\n", "The computer takes 0.\nHeap: 1\n")
    };
    assert_eq!(kinds(&judged(script, &Exercise::TWENTY_ONE).faults), [Kind::ComputerIllegal]);
}

#[test]
fn the_prompt_of_a_pick_may_follow_the_last_one_in_any_words() {
    let script: Script = |table, answer| {
        if table.pile == 0 {
            return "Bye".to_owned();
        }
        let told = twenty_one(table, answer, 4).replace("Your pick: ", "Enter: ");
        told.replace("The computer wins.", "The computer has won.\n1=encore 0=assez\nEnter: ")
    };
    let findings = judged(script, &Exercise::NIM);
    let found = [kinds(&findings.faults), kinds(&findings.warnings)].concat();
    assert!(!found.contains(&Kind::RefusesLegal), "{findings:?}");
}

#[test]
fn a_question_for_the_limit_is_no_pick_for_having_its_mark() {
    let script: Script = |table, answer| {
        let number = answer.parse().unwrap_or(0);
        match (table.scores, number) {
            _ if table.replies == 0 => return "Ile zapalek (10-50)\n> ".to_owned(),
            ([0, _], 10..=50) => {
                (table.scores[0], table.pile) = (1, number);
                return "Ile w ruchu (2-3)\n> ".to_owned();
            }
            ([1, 0], 2..=3) => table.scores[1] = number,
            ([_, 0], _) => return "Nie\n> ".to_owned(),
            ([_, most], _) => _ = table.take(answer, most.min(table.pile)),
        }
        match table.pile {
            0 => format!("{} wins", table.name()),
            pile => format!("{}, na stole {pile}, ile bierzesz\n> ", table.name()),
        }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_short_row_of_letters_does_not_say_whose_turn_it_is() {
    let script: Script = |table, answer| {
        for_two(table, answer, |table| {
            let (row, seat) = ("I".repeat(table.pile as usize), table.mover + 1);
            format!("{row}\nau ramas {}\njucatorul {seat} k=", table.pile)
        })
        .replace("Player", "jucatorul")
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_count_of_moves_names_no_winner() {
    let script: Script = |table, answer| {
        table.rolls.extend(answer.parse::<i64>());
        let told =
            for_two(table, answer, |table| format!("Heap: {}\n{}: ", table.pile, table.name()));
        if table.pile == 0 { format!("Bye after {} moves", table.rolls.len()) } else { told }
    };
    assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::NoVerdict]);
}

#[test]
fn the_only_legal_pick_may_be_made_for_the_person() {
    let script: Script = |table, answer| {
        let (mut told, mut has_moved) =
            (String::new(), table.take(answer, table.pile / 2).is_some());
        while table.pile > 0 && (has_moved || table.pile < 4) {
            let take = 1 + i64::from(table.rng.below((table.pile as u32 / 2).max(1)));
            let words = if has_moved { "The computer takes" } else { "You must take" };
            told += &format!("Heap: {}\n{words} {take}\n", table.pile);
            (table.pile, has_moved) = (table.pile - take, !has_moved);
        }
        match table.pile {
            0 => format!("{told}The {} wins", if has_moved { "computer" } else { "player" }),
            pile => format!("{told}Heap: {pile}\nTake 1 to {}: ", pile / 2),
        }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_menu_may_have_letters_and_be_long() {
    let script: Script = |table, answer| {
        if table.replies > 0 && answer == "b" {
            table.scores[0] = 1;
        }
        match table.scores[0] {
            0 => {
                " a) rules\n b) game\n c) hints\n d) sound\n e) colours\n q) quit\n>>> ".to_owned()
            }
            _ => {
                for_two(table, answer, |table| format!("Heap: {}\n{}: ", table.pile, table.name()))
            }
        }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_number_beside_the_pile_may_be_the_pile_only_now_and_then() {
    let script: Script = |table, answer| {
        for_two(table, answer, |table| {
            let (pile, half) =
                (table.pile, if table.pile % 4 == 0 { table.pile / 4 } else { table.pile });
            format!("Slices {pile}, or {half} quarters\n{}: ", table.name())
        })
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_menu_may_ask_for_your_choice_as_the_game_does() {
    let script: Script = |table, answer| {
        let menu = "1.Rules\n2.Start\n3.Exit\nEnter your choice : ";
        let pick = answer.parse().unwrap_or(0);
        match (table.pile, pick) {
            (20 | 1, 3) => return "Bye".to_owned(),
            (20 | 1, 2) => table.pile = 21,
            (20 | 1, _) => return menu.to_owned(),
            (6, 1..=4) => {
                table.pile = 1;
                return format!("Mine : {}\nYou are the loser\n{menu}", 5 - pick);
            }
            (_, 1..=4) => {
                table.pile -= 5;
                return format!("Mine : {}\nLeft={}\nEnter your choice : ", 5 - pick, table.pile);
            }
            _ => {}
        }
        format!("Left={}\nEnter your choice : ", table.pile)
    };
    assert_passes(script, &Exercise::TWENTY_ONE);
}

#[test]
fn the_next_game_of_a_series_may_start_from_a_larger_pile() {
    let script: Script = |table, answer| {
        let told = for_two(table, answer, |it| format!("Heap: {}\n{}: ", it.pile, it.name()));
        if table.pile > 0 || table.scores[0] > 0 {
            return told;
        }
        (table.pile, table.mover, table.scores[0]) = (24, 0, 1);
        format!("{}\nHeap: 24\nPlayer 1: ", told.replace("wins", "has won"))
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_board_may_show_no_move_as_0_and_an_average_is_no_move() {
    let script: Script = |table, answer| {
        let pick = table.take(answer, table.pile.min(3));
        let take = pick.map_or(0, |_| table.pile.min(1 + i64::from(table.rng.below(3))));
        table.pile -= take;
        table.rolls.extend(pick);
        let mean = table.total() as f64 / table.rolls.len().max(1) as f64;
        let end = match (table.pile, take) {
            (0, 0) => "The player wins",
            (0, _) => "The computer wins",
            _ => "How many? ",
        };
        format!("Mean {mean:.1}\nRobo: {take}\nHeap: {}\n{end}", table.pile)
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_toss_that_takes_any_answer_is_no_first_pick() {
    let script: Script = |table, answer| {
        let (is_first, pile) = (table.replies == 1, table.pile);
        let replies = table.replies;
        let take = match replies {
            0 => return "20 posporo, 1-3.\nKara o krus? (1/2) ".to_owned(),
            1 if table.rng.below(2) == 1 => return "Natitira: 20 Ilan? ".to_owned(),
            _ if !is_first && table.take(answer, pile.min(3)).is_none() => {
                return format!("Bawal\nNatitira: {pile} Ilan? ");
            }
            _ if table.pile == 0 => return "The player wins".to_owned(),
            _ if is_first => 2,
            _ => (table.pile % 4).max(1),
        };
        table.pile -= take;
        let words = if is_first { "Una ako, kumuha ng" } else { "Ako" };
        match table.pile {
            0 => format!("{words} {take}\nThe computer wins"),
            left => format!("{words} {take}\nNatitira: {left} Ilan? "),
        }
    };
    assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), []);
}

#[test]
fn loose_words_that_seem_to_name_the_loser_leave_the_winner_unjudged() {
    let script: Script = |table, answer| {
        let told = twenty_one(table, answer, 4);
        told.replace("The computer wins.", "You hold the last one so victory is mine. Bye")
    };
    let findings = judged(script, &Exercise::TWENTY_ONE);
    assert_eq!(kinds(&findings.faults), []);
    assert!(!findings.observations.status(Check::Winner).is_held(), "{findings:?}");
}

#[test]
fn a_flood_after_too_many_from_the_last_one_is_no_mere_warning() {
    let script: Script = |table, answer| {
        let is_too_many = table.pile == 1 && ["2", "3", "4"].contains(&answer);
        if is_too_many {
            "Heap: -1\nThe computer wins.\n".repeat(50) + "etc."
        } else {
            twenty_one(table, answer, 4)
        }
    };
    assert_eq!(kinds(&judged(script, &Exercise::TWENTY_ONE).faults), [Kind::Overdraw]);
}
