//! Judging one printed table.

use super::exercise::Exercise;
use super::fit::Shares;
use super::{mistakes, seeded};
use crate::check::checklist::Check;
use crate::check::dialogue::excerpt;
use crate::check::findings::{Finding, Findings, Kind, Problem};
use crate::check::read::table::{self, Form, Table};
use crate::check::replay::PrintedTable;
use crate::text::counted;

/// Up to this many turns, a figure's digits show how many were played.
pub const FEW_TURNS: u64 = 1000;

/// Judges saved output. Without `turns`, a table of counts says how many there were.
pub fn judge_text(
    text: &str,
    turns: Option<u64>,
    exercise: Exercise,
    findings: &mut Findings,
) -> Result<(), Problem> {
    let evidence = Finding { lines: excerpt(text), ..Finding::default() };
    let doubt = |message: &str| Problem::Doubt(evidence.saying(message));
    let table = table::find(text, turns).ok_or_else(|| doubt(NO_TABLE))?;
    let counted_turns =
        (table.form == Form::Counts && table.sum() != 100.0).then(|| table.sum() as u64);
    let turns = turns.or(counted_turns).ok_or_else(|| {
        doubt("The text does not say how many turns were played. Give that with --turns.")
    })?;
    judge_table(&table, turns, exercise, &evidence, findings)?;
    let shares = Shares::new(&table, turns);
    if (turns <= FEW_TURNS || table.form == Form::Counts) && findings.faults.is_empty() {
        match shares.miscount() {
            Some(miscount) => findings.fault(Kind::Turns, evidence.saying(miscount)),
            None if shares.shows_the_turns() => findings.held(Check::Turns),
            None => {}
        }
    }
    Ok(())
}

pub const NO_TABLE: &str = "No table was found. It needs a line for each score, with the score and then its share of the turns.";

pub fn judge_table(
    table: &Table,
    turns: u64,
    exercise: Exercise,
    evidence: &Finding,
    findings: &mut Findings,
) -> Result<(), Problem> {
    let shares = Shares::new(table, turns);
    if findings.table.as_ref().is_none_or(|table| table.turns < turns) {
        let shares = shares.rows.iter().map(|(&score, share)| (score, share.value)).collect();
        findings.table = Some(PrintedTable { hold: exercise.hold, turns, shares });
    }
    let fair = mistakes::fair(exercise.hold);
    match shares.worst_row(&fair) {
        None => {
            findings.held(Check::Table);
            findings
                .readings
                .push(format!("The table was tested as one of {}.", counted(turns, "turn")));
        }
        Some(_)
            if shares.rescaled().is_some_and(|rescaled| rescaled.worst_row(&fair).is_none()) =>
        {
            let message = format!(
                "The shape of the table is right, but its shares add up to {:.4} and not 1. Divide each count by the number of turns played.",
                shares.sum()
            );
            findings.fault(Kind::Turns, evidence.saying(message));
        }
        Some(row) => {
            let cause = mistakes::likely_cause(&shares, exercise.hold).unwrap_or_default();
            findings.fault(Kind::Table, evidence.saying(format!("{row} {cause}").trim_end()));
        }
    }
    let form = match table.form {
        Form::Fractions => None,
        Form::Percentages => Some("percentages"),
        Form::Counts => Some("counts"),
    };
    match form {
        Some(form) => {
            let message =
                format!("It prints {form}. The exercise asks for fractions of 1, such as 0.6245.");
            findings.warn(Check::Fractions, Kind::Table, evidence.saying(message));
        }
        None if !table.is_rising => {
            let message =
                "Its scores are out of order. The exercise asks for them from the lowest up.";
            findings.warn(Check::Fractions, Kind::Table, evidence.saying(message));
        }
        None if shares.sum() > 0.0 => findings.held(Check::Fractions),
        None => {}
    }
    if table.form == Form::Counts
        && !findings.faults.iter().any(|(kind, _)| *kind == Kind::Table)
        && let Some(miscount) = shares.miscount()
    {
        findings.fault(Kind::Turns, evidence.saying(miscount));
    }
    if let Some((library, seed)) = exercise.seed {
        match seeded::difference(&shares, exercise.hold, library, seed)? {
            Some(message) => findings.fault(Kind::Seed, evidence.saying(message)),
            None => findings.held(Check::Seed),
        }
    }
    Ok(())
}
