//! The `check` command: from its flags to a report and an exit code.

mod batch;
mod report;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use color_eyre::eyre::Result;

use self::report::Marked;
use super::args::{Check, CheckCommand, CheckGame, CheckPig};
use super::values::of_flag;
use crate::check::judge::{pig, takeaway};
use crate::check::read::{self, table};
use crate::check::{Findings, Problem, Program, Verdict, run};
use crate::game::pig::{Hold, USUAL_HOLD};
use crate::game::takeaway::Rules;
use crate::opponent::Bot;
use crate::sim::Turns;
use crate::text::{self, Refusal};

const LARGEST_TABLE: usize = 1 << 20;
/// No reply in a game is this long.
const LARGEST_REPLY: usize = 1 << 16;
const UNCLEAR: u8 = 3;

pub fn run(Check { exercise, strict, skip, timeout, format }: Check) -> Result<ExitCode> {
    let (time, skip) = (timeout.0, Vec::from_iter(skip.into_iter().flat_map(|kinds| kinds.0)));
    let found = match exercise {
        CheckCommand::TwentyThree(game) => {
            games(game, Rules::TWENTY_THREE, takeaway::Brief::twenty_three, time)?
        }
        CheckCommand::TwentyOne(game) => {
            games(game, Rules::TWENTY_ONE, takeaway::Brief::twenty_one, time)?
        }
        CheckCommand::Pig(pig) => simulations(pig, time)?,
    };
    let mark = |(path, findings): (PathBuf, Findings)| Marked {
        name: path.to_string_lossy().into_owned(),
        findings: findings.marked(strict, &skip),
    };
    let marked: Vec<Marked> = found.into_iter().map(mark).collect();
    let any = |verdict| marked.iter().any(|program| program.findings.verdict() == verdict);
    let code = match () {
        () if any(Verdict::Fail) => ExitCode::FAILURE,
        () if any(Verdict::Unclear) => ExitCode::from(UNCLEAR),
        () => ExitCode::SUCCESS,
    };
    // A reader that stops early must not turn a fail into a pass.
    match super::print(&report::formatted(&marked, format)) {
        Err(error) if !super::is_broken_pipe(&error) => Err(error),
        _ => Ok(code),
    }
}

type Found = Vec<(PathBuf, Findings)>;

fn games(
    game: CheckGame,
    rules: Rules,
    brief: fn(Option<Bot>) -> takeaway::Brief,
    time: Duration,
) -> Result<Found> {
    let brief = brief(game.opponent.map(|named| named.under(rules)).transpose()?);
    programs(game.programs, time, LARGEST_REPLY, |program, findings| {
        takeaway::judge(program, &brief, &game.answers, findings)
    })
}

fn simulations(
    CheckPig { programs: paths, table, turns, hold, seed, rng, answers }: CheckPig,
    time: Duration,
) -> Result<Found> {
    let seed = seed
        .map(|seed| rng.parse_seed(&seed).map(|seed| (rng, seed)))
        .transpose()
        .map_err(of_flag("seed"))?;
    let Some(path) = table else {
        let brief = pig::Brief { hold: hold.unwrap_or(USUAL_HOLD), seed };
        return programs(paths, time, LARGEST_TABLE, |program, findings| {
            pig::judge(program, brief, &answers, findings)
        });
    };
    let text = saved_output(&path)?;
    let stated = table::stated(&text);
    let brief =
        pig::Brief { hold: hold.or(stated.hold.map(Hold::clamped)).unwrap_or(USUAL_HOLD), seed };
    let turns = turns.map(Turns::get).or(stated.turns);
    Ok(vec![(path, Findings::of(|findings| pig::judge_text(&text, turns, brief, findings)))])
}

fn programs(
    paths: Vec<PathBuf>,
    time: Duration,
    bytes: usize,
    judge: impl Fn(&dyn Program, &mut Findings) -> Result<(), Problem> + Sync,
) -> Result<Found> {
    if !run::CAN_RUN_PROGRAMS {
        let instead =
            "for Pig, save your program's output and use `toothpick-tui check pig --table FILE`";
        return Err(Refusal::new(format!(
            "this system has no pseudo-terminals to run programs on; use WSL, or, {instead}"
        ))
        .into());
    }
    // Among many, a name that is wrong gets a row like any other.
    if let [only] = &paths[..] {
        only.metadata().map_err(|error| unreadable(only, &error))?;
    }
    let paths = paths.iter().map(|path| crate::check::files::programs_in(path, false));
    let paths = paths.collect::<Result<Vec<_>, _>>()?.concat();
    let findings = batch::on_every_core(&paths, |path, is_cancelled| {
        Findings::of(|findings| {
            judge(&run::prepare(path, None, run::Limits { time, bytes, is_cancelled })?, findings)
        })
    })?;
    Ok(paths.into_iter().zip(findings).collect())
}

fn saved_output(path: &Path) -> Result<String, Refusal> {
    let source: Box<dyn Read> = match path.as_os_str() == "-" {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(|error| unreadable(path, &error))?),
    };
    let mut bytes = Vec::new();
    source
        .take(LARGEST_TABLE as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(path, &error))?;
    match bytes.len() {
        ..=LARGEST_TABLE => Ok(read::plain(&bytes)),
        _ => Err(Refusal::new(
            "--table: this is over 1 MB; keep just the table and the line with the number of turns",
        )),
    }
}

fn unreadable(path: &Path, error: &io::Error) -> Refusal {
    Refusal::new(format!("cannot read {}: {error}", text::escaped(&path.to_string_lossy())))
}
