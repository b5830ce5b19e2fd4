//! Games of one pile whose last moves are easily taken for something else.

use super::kinds;
use super::pile_sequels::round;
use super::scripted::{Script, Table, assert_passes, judged};
use crate::check::judge::takeaway::Exercise;
use crate::check::{Kind, Verdict};

#[test]
fn a_computer_that_moves_after_too_many_from_the_last_one_fails_whatever_it_takes() {
    let script: Script = |table, answer| {
        if table.replies == 0 {
            table.pile = 21;
        }
        let is_the_last = table.pile == 1;
        match table.take(answer, if is_the_last { 3 } else { table.pile.min(3) }) {
            None => format!("Heap: {}\nYour pick: ", table.pile),
            Some(_) if table.pile == 0 => "The player wins.".to_owned(),
            Some(_) if table.pile <= 1 => "The computer takes 1.\nThe computer wins.".to_owned(),
            Some(_) => {
                table.pile -= 1;
                format!("The computer takes 1.\nHeap: {}\nYour pick: ", table.pile)
            }
        }
    };
    assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::Overdraw]);
}

#[test]
fn a_verdict_that_is_followed_by_more_play_is_not_called_a_refusal() {
    let script: Script = |table, answer| match (table.pile, answer) {
        (1, "1") => "You lose!\nHeap: 1\nYour pick: ".to_owned(),
        _ => round(table, answer, table.pile.min(3), |_| 1),
    };
    let findings = judged(script, &Exercise::NIM);
    let said =
        Vec::from_iter(findings.warnings.iter().chain(&findings.faults).map(|it| &it.1.message));
    assert!(said.iter().any(|it| it.contains("spoke of the outcome")), "{said:?}");
    assert!(said.iter().all(|it| !it.contains("refused")), "{said:?}");
}

#[test]
fn too_many_may_forfeit_a_game_but_not_win_it() {
    fn ending(table: &mut Table, answer: &str, winner: &str) -> String {
        match answer.parse::<i64>() {
            Ok(pick @ ..=3) if pick > table.pile => format!("Invalid pick.\nThe {winner} wins."),
            _ => round(table, answer, 3, |_| 1),
        }
    }
    assert_passes(|table, answer| ending(table, answer, "computer"), &Exercise::NIM);
    let won = judged(|table, answer| ending(table, answer, "player"), &Exercise::NIM);
    assert_eq!(kinds(&won.faults), [Kind::Overdraw]);
}

#[test]
fn a_verdict_and_an_offer_after_too_many_are_no_refusal_and_a_pause() {
    let script: Script = |table, answer| {
        if table.pile <= 0 && answer != "t" {
            return "Quit".to_owned();
        }
        table.pile = if table.pile <= 0 { 20 } else { table.pile };
        table.take(answer, 3);
        match table.pile {
            ..=0 => format!("Wygrywa {}!\nJeszcze raz? (t/n) ", table.name()),
            left => format!("Zostalo: {left}\n{}, ile bierzesz (1-3)? ", table.name()),
        }
    };
    assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::Overdraw]);
}

#[test]
fn a_computer_that_never_takes_any_does_not_pass_for_a_second_person() {
    let script: Script = |table, answer| {
        let has_moved = table.take(answer, table.pile.min(3)).is_some();
        match table.pile {
            0 => "Hai perso. Bye".to_owned(),
            left if has_moved => format!("Io ne prendo 0.\nRestano {left}.\nQuanti? "),
            left => format!("Restano {left}.\nQuanti? "),
        }
    };
    assert_eq!(judged(script, &Exercise::NIM).verdict(), Verdict::Unclear);
}

#[test]
fn an_offer_to_see_the_moves_again_is_none_of_another_game() {
    let script: Script = |table, answer| match table.pile {
        0 => "That was all. Bye".to_owned(),
        _ => round(table, answer, table.pile.min(3), |_| 1)
            .replace("wins.", "won.\nSee the moves again? (y/n) "),
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_second_mode_whose_turn_never_passes_is_still_judged() {
    let script: Script = |table, answer| match (table.replies, table.mode.as_str()) {
        (0, _) => "1) Against the computer\n2) Two people\nWhich? ".to_owned(),
        (1, "1") => round(table, "", 3, |_| 1),
        (_, "1") => round(table, answer, table.pile.min(3), |_| 1),
        (replies, _) => {
            table.take(if replies == 1 { "" } else { answer }, table.pile.min(3));
            match table.pile {
                0 => "Player 2 wins.".to_owned(),
                left => format!("Heap: {left}\nPlayer 1, how many? "),
            }
        }
    };
    assert_eq!(kinds(&judged(script, &Exercise::NIM).faults), [Kind::TurnOrder]);
}

#[test]
fn a_refusal_that_speaks_of_losing_is_still_a_refusal() {
    let script: Script = |table, answer| {
        let most = (table.pile - 1).clamp(1, 3);
        match table.replies == 0 || answer.parse().is_ok_and(|pick| (1..=most).contains(&pick)) {
            true => round(table, answer, most, |_| 1),
            false => "You would lose that way, or it is not 1 to 3. Try again: ".to_owned(),
        }
    };
    let findings = judged(script, &Exercise::NIM);
    let found = [kinds(&findings.faults), kinds(&findings.warnings)].concat();
    assert_eq!(found, [Kind::RefusesLegal]);
}
