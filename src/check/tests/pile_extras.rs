//! Correct games of one pile that print, or ask, more than the game needs.

use super::scripted::{Script, Table, assert_passes, judged};
use crate::check::checklist::Check;
use crate::check::judge::takeaway::Exercise;

/// Against a computer, and the last one wins. `told` is given its move, and `prompt` asks for a pick.
fn round(
    table: &mut Table,
    answer: &str,
    most: i64,
    told: fn(&Table, i64) -> String,
    prompt: fn(&Table) -> String,
) -> String {
    let Some(pick) = table.take(answer, table.pile.min(most)) else { return prompt(table) };
    if table.pile == 0 {
        return "You got the last one. Bye, you win".to_owned();
    }
    let take = 1 + i64::from(table.rng.below(table.pile.min(most) as u32));
    table.pile -= take;
    table.rolls.extend([pick, take]);
    told(table, take)
        + &if table.pile == 0 { "The computer wins".to_owned() } else { prompt(table) }
}

fn move_in_words(_: &Table, take: i64) -> String {
    format!("Computer takes {take}\n")
}

fn heap(table: &Table) -> String {
    format!("Heap: {}\nYour pick: ", table.pile)
}

#[test]
fn the_picks_may_be_listed_with_what_each_leaves() {
    fn menu(table: &Table) -> String {
        let item = |pick| format!("  {pick}) take {pick}, leaves {}\n", table.pile - pick);
        String::from_iter((1..=table.pile.min(3)).map(item)) + "choice: "
    }
    fn sums(table: &Table, take: i64) -> String {
        let (pick, left) = (table.rolls[table.rolls.len() - 2], table.pile + take);
        format!(
            "You took {pick} ... {}-{pick}={left}\nComputer took {take} ... {left}-{take}={}\n",
            left + pick,
            table.pile
        )
    }
    assert_passes(|table, answer| round(table, answer, 3, sums, menu), &Exercise::NIM);
}

#[test]
fn the_first_pick_in_a_history_is_not_the_last() {
    const MENU: &str = "1.Play\n2.Exit\nEnter choice:";
    let script: Script = |table, answer| {
        if table.replies == 0 || table.pile == 0 {
            (table.pile, table.rolls) = (i64::from(answer == "1") * 21, Vec::new());
        } else if let Some(pick) = table.take(answer, table.pile.min(4)).filter(|_| table.pile > 0)
        {
            table.pile -= 5 - pick;
            table.rolls.extend([pick, 5 - pick]);
            return format!(
                "computer pick {}\nSticks: {}   history: {:?}\nyou pick ",
                5 - pick,
                table.pile,
                table.rolls
            );
        } else if table.pile == 0 {
            return format!("You picked the last one, computer won\n{MENU}");
        }
        match table.pile {
            0 => MENU.to_owned(),
            pile => format!("Sticks: {pile}   history: {:?}\nyou pick ", table.rolls),
        }
    };
    assert_passes(script, &Exercise::TWENTY_ONE);
}

#[test]
fn the_name_that_is_asked_for_may_be_the_computers() {
    let script: Script = |table, answer| match table.replies {
        0 => "The last one takes the game. What shall I be called? ".to_owned(),
        1 => heap(table),
        _ => {
            let told = |table: &Table, take| {
                format!("{} sees {} and removes {take}\n", table.mode, table.pile + take)
            };
            round(table, answer, 3, told, heap).replace("The computer", &table.mode)
        }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_limit_that_is_drawn_by_lot_may_be_called_the_maximum() {
    let script: Script = |table, answer| {
        if table.replies > 0 {
            return round(table, answer, table.scores[0], move_in_words, heap);
        }
        table.scores[0] = 3 + i64::from(table.rng.below(4));
        format!("The maximum has been set to {} this time.\n{}", table.scores[0], heap(table))
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn an_ordinal_may_be_all_that_names_the_winner() {
    let script: Script = |table, answer| {
        table.take(answer, table.pile.min(4));
        match table.pile {
            0 => format!("{}. oyuncu kazandı\nBye", 2 - table.mover),
            pile => format!("Kalan: {pile}\nKaç taş? "),
        }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn two_play_where_any_number_may() {
    let script: Script = |table, answer| {
        let players = table.mode.parse().unwrap_or(1);
        match table.replies {
            0 => return "How many players? ".to_owned(),
            1 => {}
            _ => table.scores[0] += i64::from(table.take(answer, table.pile.min(3)).is_some()),
        }
        let name = |turn: i64| if turn % players == 0 { "Ann" } else { "Bob" };
        match table.pile {
            0 => format!("{} wins", name(table.scores[0] - 1)),
            pile => format!("Heap: {pile}\n{}, how many? ", name(table.scores[0])),
        }
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_second_game_gets_both_names_again() {
    const MENU: &str = "1. Play\n2. Quit\nChoice: ";
    let script: Script = |table, answer| {
        let name = |table: &Table| ["Ann", "Bob"][table.scores[table.mover] as usize];
        match table.rolls.len() {
            0 if answer != "1" => return MENU.to_owned(),
            step @ 0..=2 => {
                table.scores[step.saturating_sub(1)] = i64::from(answer == "Bob");
                (table.pile, table.mover) = (20, 0);
                table.rolls.push(0);
                if step < 2 {
                    return format!("Enter Player-{} Name:  ", step + 1);
                }
            }
            _ => {
                let mover = name(table);
                if table.take(answer, table.pile.min(3)).is_some() && table.pile == 0 {
                    table.rolls.clear();
                    return format!("{mover} has won.\n{MENU}");
                }
            }
        }
        format!("Heap: {}\n{}, how many? ", table.pile, name(table))
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn a_hint_may_be_offered_before_each_pick() {
    const OFFER: &str = "A hint? (y/n) ";
    let script: Script = |table, answer| match answer {
        _ if table.replies == 0 => format!("There are 20 sticks\n{OFFER}"),
        "y" if table.pile % 4 > 0 => {
            format!("Take {} to leave {}\nYour pick: ", table.pile % 4, table.pile / 4 * 4)
        }
        _ if !(1..=table.pile.min(3)).contains(&answer.parse().unwrap_or(0)) => {
            "Your pick: ".to_owned()
        }
        _ => round(table, answer, 3, move_in_words, |table| {
            format!("There are {} sticks\n{OFFER}", table.pile)
        }),
    };
    assert_passes(script, &Exercise::NIM);
}

#[test]
fn another_game_may_be_offered_with_no_word_of_how_to_say_yes() {
    fn game(table: &mut Table, answer: &str, yes: &str) -> String {
        match table.pile {
            0 if answer != yes => return "Bye".to_owned(),
            0 => table.pile = 20,
            _ => {
                let told = round(table, answer, 3, move_in_words, heap);
                let offer = if table.pile == 0 { "\nOne more game? " } else { "" };
                return told.replace("Bye, you", "You").replace("wins", "won") + offer;
            }
        }
        heap(table)
    }
    let findings = judged(|table, answer| game(table, answer, "y"), &Exercise::NIM);
    assert!(findings.observations.status(Check::Rematch).is_held(), "{findings:?}");
    assert_passes(|table, answer| game(table, answer, "sure"), &Exercise::NIM);
}

#[test]
fn all_the_moves_so_far_may_be_listed_after_each() {
    let script: Script = |table, answer| {
        let rows = |table: &Table, _| {
            let row = |(at, take): (usize, &i64)| {
                let left = 20 - table.rolls[..=at].iter().sum::<i64>();
                format!("{}   {}    {take}    {left}\n", at + 1, ["You", "Bot"][at % 2])
            };
            table.rolls.iter().enumerate().map(row).collect()
        };
        round(table, answer, 3, rows, |_| "How many? ".to_owned())
    };
    let findings = judged(script, &Exercise::NIM);
    assert!(findings.faults.is_empty(), "{findings:?}");
}

#[test]
fn a_pick_that_is_to_be_followed_by_enter_is_no_pause() {
    let script: Script = |table, answer| {
        assert!(table.replies == 0 || !answer.is_empty());
        round(table, answer, 3, move_in_words, |table| {
            format!("Heap: {}\nHow many? (Type the number and press Enter.)", table.pile)
        })
    };
    assert_passes(script, &Exercise::NIM);
}
