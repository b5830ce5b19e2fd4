//! Games of one pile that tell their moves only in a table.

use super::kinds;
use super::scripted::{Script, Table, assert_passes, judged};
use crate::check::Kind;
use crate::check::judge::takeaway::Exercise;

/// A round of 21, and then a table of so many `rounds`, the latest last. The third shows `error` too many.
fn round(table: &mut Table, answer: &str, rule: &str, rounds: usize, error: i64) -> String {
    if table.replies == 0 {
        table.pile = 21;
    }
    let Some(pick) = table.take(answer, 4) else { return "Your pick? ".to_owned() };
    table.pile -= 5 - pick;
    table.rolls.push(pick);
    let row = |(round, pick): (i64, &i64)| {
        let left = 21 - 5 * round + if round == 3 { error } else { 0 };
        format!("{round}{rule}{pick}{rule}{}{rule}{left}\n", 5 - pick)
    };
    let rows = (1..).zip(&table.rolls).map(row).skip(table.rolls.len().saturating_sub(rounds));
    let next = if table.pile == 1 { "The computer wins." } else { "Your pick? " };
    format!("{}\n{}{next}", ["Round", "You", "Me", "Left"].join(rule), String::from_iter(rows))
}

#[test]
fn each_column_has_a_meaning_of_its_own_and_the_last_row_is_the_news() {
    let scripts: [Script; 3] = [
        |table, answer| round(table, answer, " | ", 1, 0),
        |table, answer| round(table, answer, "\t", 4, 0),
        |table, answer| round(table, answer, "    ", 4, 0),
    ];
    scripts.into_iter().for_each(|script| assert_passes(script, &Exercise::TWENTY_ONE));
}

#[test]
fn a_miscount_in_a_table_is_found() {
    let findings = judged(|table, answer| round(table, answer, "\t", 4, 1), &Exercise::TWENTY_ONE);
    assert_eq!(kinds(&findings.faults), [Kind::WrongCount], "{findings:?}");
}
