//! The runs that a Pig program is put through: a long one, two short ones, and the invalid ones.

use lazy_regex::regex;

use super::fit::Shares;
use super::questions::Questions;
use super::{Brief, FEW_TURNS, NO_TABLE, judge_table};
use crate::check::dialogue::{Dialogue, Patience, Program, State};
use crate::check::read::line;
use crate::check::read::table::{self, Table};
use crate::check::{Finding, Findings, Kind, Problem};

/// The later ones are for a program that prints every roll, or is very slow.
const LONG_RUNS: [u64; 3] = [100_000, 2000, 300];
/// Primes, so that no other count of turns gives the same fractions.
const SHORT_RUNS: [u64; 2] = [7, 13];

pub fn judge(
    program: &dyn Program,
    brief: Brief,
    answers: &[String],
    findings: &mut Findings,
) -> Result<(), Problem> {
    let questions = Questions::learn(program, brief, answers)?;
    let (turns, long) = long_run(&questions)?;
    let evidence = Finding::shown_by(&long, "");
    let table = table::find(&long.last.text, Some(turns))
        .ok_or_else(|| Problem::Doubt(evidence.saying(NO_TABLE)))?;
    if !questions.include_the_turns() {
        return Err(Problem::Fault(
            Kind::Turns,
            evidence.saying("It never asks how many turns to play."),
        ));
    }
    let miscount = miscount(&questions, &table)?;
    let ignores_the_turns = miscount.is_some();
    match miscount {
        Some(finding) if table.sum() > 0.0 => findings.fault(Kind::Turns, finding),
        Some(_) => {}
        None => findings.held.push(format!(
            "Runs of {} and {} turns had just that many.",
            SHORT_RUNS[0], SHORT_RUNS[1]
        )),
    }
    // A program that plays its own number of turns cannot be held to the precision of ours.
    let is_unknown = ignores_the_turns && table.form != table::Form::Counts && brief.seed.is_none();
    judge_table(
        &table,
        if is_unknown { turns.min(FEW_TURNS) } else { turns },
        brief,
        &evidence,
        findings,
    )?;
    invalid_turns(&questions, &line::shapes(&long.last.text), findings)
}

fn long_run<'a>(questions: &Questions<'a>) -> Result<(u64, Dialogue<'a>), Problem> {
    let run = |turns: u64| Ok((turns, questions.run(&turns.to_string(), Patience::Full)?));
    let mut long = run(LONG_RUNS[0])?;
    for turns in &LONG_RUNS[1..] {
        if matches!(long.1.last.state, State::Floods | State::Hangs) {
            long = run(*turns)?;
        }
    }
    Problem::unless_healthy(&long.1)?;
    Ok(long)
}

/// A table of a row or two is easily misread, so it takes both short runs to show a miscount.
fn miscount(questions: &Questions, long: &Table) -> Result<Option<Finding>, Problem> {
    let mut first = None;
    for turns in SHORT_RUNS {
        let dialogue = questions.run(&turns.to_string(), Patience::Full)?;
        let table = table::find(&dialogue.last.text, Some(turns))
            .map(|table| Table { form: long.form, ..table });
        let Some(message) = table.and_then(|table| Shares::new(&table, turns).miscount()) else {
            return Ok(None);
        };
        first.get_or_insert(Finding::shown_by(&dialogue, message));
    }
    Ok(first)
}

/// `usual` holds the shapes of the lines that a proper run prints.
fn invalid_turns(
    questions: &Questions,
    usual: &[String],
    findings: &mut Findings,
) -> Result<(), Problem> {
    for turns in ["0", "-5"] {
        let dialogue = questions.run(turns, Patience::Short)?;
        let shapes = line::shapes(&dialogue.last.text);
        let complains = shapes.iter().any(|shape| !usual.contains(shape));
        let has_rows =
            table::find(&dialogue.last.text, None).is_some_and(|table| table.rows.len() > 2);
        let acted = match &dialogue.last.state {
            State::Crashes(cause) => {
                !regex!("ValueError|IllegalArgument|Assertion|SIGABRT").is_match(cause)
            }
            State::Floods | State::Hangs => true,
            State::Exits => has_rows || !complains && !shapes.is_empty(),
            State::Waits | State::Lacks(_) => {
                has_rows || shapes.len() > 1 && shapes.first() == usual.first()
            }
        };
        if acted {
            let message = format!(
                "It tried to play {turns} turns. It should refuse any number below 1, and ask again."
            );
            findings.fault(Kind::Range, Finding::shown_by(&dialogue, message));
            break;
        } else if !dialogue.last.waits() {
            findings.warn(
                Kind::Range,
                Finding::shown_by(
                    &dialogue,
                    format!("It ended on {turns} turns. It would be better to ask again."),
                ),
            );
        }
    }
    findings.held_unless(&[Kind::Range], "0 and -5 turns were refused, and it asked again.");
    let dialogue = questions.run("z", Patience::Short)?;
    match dialogue.last.state {
        State::Floods | State::Hangs | State::Crashes(_) => {
            let message = "Given a letter, it loops or crashes. It would be better to discard the line, and ask again.";
            findings.warn(Kind::Letter, Finding::shown_by(&dialogue, message));
        }
        State::Waits => findings.held.push("A letter was refused.".to_owned()),
        State::Exits | State::Lacks(_) => {}
    }
    Ok(())
}
