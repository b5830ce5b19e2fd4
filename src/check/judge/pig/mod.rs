//! Judging a program that simulates turns of Pig, or a table that one printed.

mod fit;
mod mistakes;
mod questions;
mod runs;
mod seeded;

use self::fit::Shares;
pub use self::runs::judge;
use crate::check::dialogue::last_lines;
use crate::check::read::table::{self, Form, Table};
use crate::check::{Finding, Findings, Kind, Problem};
use crate::game::pig::Hold;
use crate::rng::CLibrary;
use crate::text::counted;

/// Up to this many turns, a figure's digits show how many were played.
const FEW_TURNS: u64 = 1000;

/// What the exercise asks of a program.
#[derive(Debug, Clone, Copy)]
pub struct Brief {
    pub hold: Hold,
    /// The `rand` and the `srand` whose digits it must have.
    pub seed: Option<(CLibrary, u32)>,
}

/// Judges saved output. Without `turns`, a table of counts says how many there were.
pub fn judge_text(
    text: &str,
    turns: Option<u64>,
    brief: Brief,
    findings: &mut Findings,
) -> Result<(), Problem> {
    let evidence = Finding { lines: last_lines(text), ..Finding::default() };
    let doubt = |message: &str| Problem::Doubt(evidence.saying(message));
    let table = table::find(text, turns).ok_or_else(|| doubt(NO_TABLE))?;
    let counted_turns =
        (table.form == Form::Counts && table.sum() != 100.0).then(|| table.sum() as u64);
    let turns = turns.or(counted_turns).ok_or_else(|| {
        doubt("The text does not say how many turns were played. Give that with --turns.")
    })?;
    judge_table(&table, turns, brief, &evidence, findings)?;
    if turns <= FEW_TURNS
        && findings.faults.is_empty()
        && let Some(miscount) = Shares::new(&table, turns).miscount()
    {
        findings.fault(Kind::Turns, evidence.saying(miscount));
    }
    Ok(())
}

const NO_TABLE: &str = "No table was found. It needs a line for each score, with the score and then its share of the turns.";

fn judge_table(
    table: &Table,
    turns: u64,
    brief: Brief,
    evidence: &Finding,
    findings: &mut Findings,
) -> Result<(), Problem> {
    let shares = Shares::new(table, turns);
    let fair = mistakes::fair(brief.hold);
    match shares.worst_row(&fair) {
        None => findings.held.push(format!(
            "The table fits fair dice, for {} that hold at {}.",
            counted(turns, "turn"),
            brief.hold
        )),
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
            let cause = mistakes::likely_cause(&shares, brief.hold).unwrap_or_default();
            findings.fault(Kind::Table, evidence.saying(format!("{row} {cause}").trim_end()));
        }
    }
    let form = match table.form {
        Form::Fractions => None,
        Form::Percentages => Some("percentages"),
        Form::Counts => Some("counts"),
    };
    if let Some(form) = form {
        findings.warn(
            Kind::Table,
            evidence.saying(format!(
                "It prints {form}. The exercise asks for fractions of 1, such as 0.6245."
            )),
        );
    }
    if table.form == Form::Counts
        && !findings.faults.iter().any(|(kind, _)| *kind == Kind::Table)
        && let Some(miscount) = shares.miscount()
    {
        findings.fault(Kind::Turns, evidence.saying(miscount));
    }
    if let Some((library, seed)) = brief.seed {
        match seeded::difference(&shares, brief.hold, library, seed)? {
            Some(message) => findings.fault(Kind::Seed, evidence.saying(message)),
            None => {
                findings.held.push(format!("Its digits are those of srand({seed}) with {library}."))
            }
        }
    }
    Ok(())
}
