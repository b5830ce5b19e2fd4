//! The runs that a Pig program is put through: a long one, some short ones, and the invalid ones.

use lazy_regex::regex;

use super::exercise::Exercise;
use super::fit::Shares;
use super::mistakes;
use super::printed::{FEW_TURNS, NO_TABLE, judge_table};
use super::questions::Questions;
use crate::check::checklist::Check;
use crate::check::checklist::Observation;
use crate::check::dialogue::{Patience, Program, State, Transcript};
use crate::check::findings::{Findings, Kind, Problem};
use crate::check::read::line;
use crate::check::read::table::{self, Table};
use crate::games::rules::pig::Hold;
use crate::text::grouped;

/// Fewer turns than the first can show a fault, but not that there is none.
const LONG_RUNS: [u64; 3] = [100_000, 5000, 300];
/// Primes, so that no other count of turns gives the same fractions. Some programs refuse the first lot.
const SHORT_RUNS: [[u64; 3]; 2] = [[7, 13, 31], [1009, 1013, 1019]];

pub fn judge(
    program: &dyn Program,
    exercise: Exercise,
    answers: &[String],
    findings: &mut Findings,
) -> Result<(), Problem> {
    let questions = Questions::learn(program, exercise, answers)?;
    let (turns, long) = long_run(&questions)?;
    findings.held(Check::Runs);
    let evidence = long.finding("");
    let table = table::find(&long.last().text, Some(turns))
        .ok_or_else(|| Problem::Doubt(evidence.saying(NO_TABLE)))?;
    if questions.include_the_turns {
        short_runs(&questions, &table, findings)?;
    } else {
        findings.fault(Kind::Turns, evidence.saying("It never asks how many turns to play."));
    }
    // A program that plays its own number of turns cannot be held to the precision of ours.
    let is_unknown = findings.has(Kind::Turns) && exercise.seed.is_none();
    let played = if is_unknown { Shares::least_turns(&table, turns) } else { turns };
    judge_table(&table, played, exercise, &evidence, findings)?;
    // A table that is the same in every run may have been typed in.
    let is_the_same =
        || Ok(questions.run(&turns.to_string(), Patience::Long)?.last() == long.last());
    if turns < LONG_RUNS[0] || is_unknown && (played < FEW_TURNS || is_the_same()?) {
        findings.observations.add(Check::Table, Observation::Unsure);
    }
    if findings.observations.status(Check::Table).is_held() && !is_unknown {
        other_hold(&questions, &long, exercise, findings)?;
    }
    if !questions.include_the_turns {
        return Ok(());
    }
    if turns < LONG_RUNS[0] {
        let all = grouped(LONG_RUNS[0]);
        findings.add(Problem::doubt(format!("It did not finish {all} turns, and fewer cannot show that a table is right. Raise --timeout.")));
    }
    invalid_turns(&questions, &line::shapes(&long.last().text), findings)?;
    if findings.observations.status(Check::Table).is_held()
        && let [(Kind::Range, only)] = &mut findings.faults[..]
    {
        only.message = format!(
            "The table is right. {} If your course does not ask for that, check with --skip range.",
            only.message
        );
    }
    Ok(())
}

/// A program that asks for a hold value must use it.
fn other_hold(
    questions: &Questions,
    usual: &Transcript,
    exercise: Exercise,
    findings: &mut Findings,
) -> Result<(), Problem> {
    let (size, turns) = (exercise.hold.size() as u64, LONG_RUNS[1]);
    let hold = Hold::clamped(if size > 25 { size - 7 } else { size + 7 });
    let Some(other) = questions.holding_at(hold, usual) else { return Ok(()) };
    let run = other.run(&turns.to_string(), Patience::Long)?;
    let Some(table) = table::find(&run.last().text, Some(turns)) else { return Ok(()) };
    let shares = Shares::new(&table, turns);
    match shares.worst_row(&mistakes::fair(hold)) {
        None => findings.held(Check::Table),
        Some(row) => {
            let is_ignored = shares.worst_row(&mistakes::fair(exercise.hold)).is_none();
            let cause =
                if is_ignored { " It ignores the hold value that it asks for." } else { "" };
            findings.fault(
                Kind::Table,
                run.finding(format!("It was told to hold at {hold}. {row}{cause}")),
            );
        }
    }
    Ok(())
}

fn long_run(questions: &Questions) -> Result<(u64, Transcript), Problem> {
    let run = |turns: u64| Ok((turns, questions.run(&turns.to_string(), Patience::Long)?));
    let mut long = run(LONG_RUNS[0])?;
    for turns in &LONG_RUNS[1..] {
        if matches!(long.1.last().state, State::Floods | State::Hangs) {
            long = run(*turns)?;
        }
    }
    Problem::unless_healthy(&long.1)?;
    Ok(long)
}

/// A table of a row or two is easily misread, so it takes two runs to show a miscount.
fn short_runs(questions: &Questions, long: &Table, findings: &mut Findings) -> Result<(), Problem> {
    for lot in SHORT_RUNS {
        let (mut tables, mut miscounts) = (0, Vec::new());
        for turns in lot {
            let dialogue = questions.run(&turns.to_string(), Patience::Full)?;
            let Some(table) = table::find(&dialogue.last().text, Some(turns)) else { continue };
            let shares = Shares::new(&Table { form: long.form, ..table }, turns);
            tables += 1;
            match shares.miscount() {
                Some(message) => miscounts.push(dialogue.finding(message)),
                None if shares.shows_the_turns() => findings.held(Check::Turns),
                None => {}
            }
        }
        match &miscounts[..] {
            [first, _, ..] if long.sum() > 0.0 => findings.fault(Kind::Turns, first.clone()),
            [_, ..] => findings.observations.add(Check::Turns, Observation::Unsure),
            [] => {}
        }
        if tables > 1 {
            break;
        }
        findings.notes.push(format!("It printed no table for as few as {} turns.", lot[0]));
    }
    Ok(())
}

/// `usual` holds the shapes of the lines that a proper run prints.
fn invalid_turns(
    questions: &Questions,
    usual: &[String],
    findings: &mut Findings,
) -> Result<(), Problem> {
    for turns in ["0", "-5"] {
        let dialogue = questions.run(turns, Patience::Short)?;
        let shapes = line::shapes(&dialogue.last().text);
        let complains = shapes.iter().any(|shape| !usual.contains(shape));
        let has_rows =
            table::find(&dialogue.last().text, None).is_some_and(|table| table.rows.len() > 2);
        let has_acted = match &dialogue.last().state {
            // Raising an error of its own is one way to refuse.
            State::Crashes(cause) => {
                !regex!("(?i)ValueError|Illegal_?Argument|invalid_argument|Assertion|SIGABRT")
                    .is_match(cause)
            }
            State::Floods | State::Hangs => true,
            State::Exits => has_rows || !complains && !shapes.is_empty(),
            State::Waits | State::Lacks(_) => {
                let goes_on = !complains
                    && !shapes.is_empty()
                    && !questions.ask_for_the_turns(&dialogue.last().text);
                has_rows || goes_on || shapes.len() > 1 && shapes.first() == usual.first()
            }
        };
        if has_acted {
            let message = format!(
                "It tried to play {turns} turns. It should refuse any number below 1, and ask again."
            );
            findings.fault(Kind::Range, dialogue.finding(message));
            break;
        } else if dialogue.last().waits() {
            findings.held(Check::Range);
        } else {
            let message = format!("It ended on {turns} turns. It would be better to ask again.");
            findings.warn(Check::Range, Kind::Range, dialogue.finding(message));
        }
    }
    let dialogue = questions.run("z", Patience::Short)?;
    match dialogue.last().state {
        State::Floods | State::Hangs | State::Crashes(_) => {
            let message = "Given a letter, it loops or crashes. It would be better to discard the line, and ask again.";
            findings.warn(Check::Letter, Kind::Letter, dialogue.finding(message));
        }
        State::Waits if table::find(&dialogue.last().text, None).is_none() => {
            findings.held(Check::Letter)
        }
        State::Waits | State::Exits | State::Lacks(_) => {}
    }
    Ok(())
}
