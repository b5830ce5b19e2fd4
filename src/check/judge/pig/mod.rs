//! Judging a program that simulates turns of Pig, or a table that one printed.

mod fit;
mod mistakes;
mod questions;
mod runs;
mod seeded;

use self::fit::Shares;
pub use self::runs::judge;
use crate::check::dialogue::excerpt;
use crate::check::read::table::{self, Form, Table};
use crate::check::{Check, Finding, Findings, Kind, Problem};
use crate::game::pig::Hold;
use crate::rng::CLibrary;
use crate::text::counted;

/// Up to this many turns, a figure's digits show how many were played.
const FEW_TURNS: u64 = 1000;

/// What the exercise asks of a program.
#[derive(Debug, Clone, Copy)]
pub struct Exercise {
    pub hold: Hold,
    /// The `rand` and the `srand` whose digits it must have.
    pub seed: Option<(CLibrary, u32)>,
}

impl Exercise {
    /// What follows `check` on the command line.
    pub fn words(&self) -> String {
        let seed = self.seed.map(|(library, seed)| format!(" --seed {seed} --rng {library}"));
        format!("pig --hold {}{}", self.hold, seed.unwrap_or_default())
    }

    /// The lines that a table alone can show.
    pub fn checklist_of_a_table(&self) -> Vec<(Check, String)> {
        let seed = self.seed.map(|(library, seed)| {
            (Check::Seed, format!("Its digits are those of srand({seed}) with {library}."))
        });
        let lines = [
            (
                Check::Table,
                format!("The table fits fair dice, for turns that hold at {}.", self.hold),
            ),
            (Check::Fractions, "It gives each score's share as a fraction of 1.".to_owned()),
            (Check::Turns, "It plays as many turns as were asked for.".to_owned()),
        ];
        lines.into_iter().chain(seed).collect()
    }

    pub fn checklist(&self) -> Vec<(Check, String)> {
        let range =
            (Check::Range, "It refuses a number of turns below 1, and asks again.".to_owned());
        self.checklist_of_a_table().into_iter().chain([range]).collect()
    }
}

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

const NO_TABLE: &str = "No table was found. It needs a line for each score, with the score and then its share of the turns.";

fn judge_table(
    table: &Table,
    turns: u64,
    exercise: Exercise,
    evidence: &Finding,
    findings: &mut Findings,
) -> Result<(), Problem> {
    let shares = Shares::new(table, turns);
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
