//! The command line: parse, validate, run, and turn the outcome into an exit code.

mod args;
mod check;
mod classic;
mod holds;
#[cfg(test)]
mod parser_tests;
mod parsing;
mod progress;
mod simulate;
mod solve;
mod values;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;
use std::{env, thread};

use color_eyre::eyre::{Report, Result, WrapErr};
use rand::TryRng;
use rand::rngs::SysRng;

use self::args::{Cli, Command, Play, PlayCommand, Sim, TakeawayOpponent};
use crate::games::dice::FairRng;
use crate::games::rules::takeaway::Rules;
use crate::sim::{Threads, USUAL_TURNS};
use crate::text::{self, Refusal};
use crate::tui::Start;
use crate::tui::runtime::{self, Options};
use crate::tui::screens::{PigSetup, Preset, Seeding, Setup, SimulationSetup, TakeawaySetup};
use crate::tui::widgets::Look;

const WRONG_CALL: u8 = 2;

pub fn run() -> ExitCode {
    runtime::survive_file_limits();
    let outcome = match parsing::parse(env::args_os().collect()) {
        Ok(cli) => dispatch(cli),
        Err(usage) if usage.use_stderr() => {
            let lines: Vec<String> = usage.to_string().split('\n').map(text::escaped).collect();
            let _ = write!(io::stderr(), "{}", lines.join("\n"));
            return ExitCode::from(WRONG_CALL);
        }
        Err(help) => print(&help.to_string()),
    };
    outcome.unwrap_or_else(|error| report(&error))
}

fn report(error: &Report) -> ExitCode {
    if is_broken_pipe(error) {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "error: {error:#}");
    if error.is::<Refusal>() { ExitCode::from(WRONG_CALL) } else { ExitCode::FAILURE }
}

fn is_broken_pipe(error: &Report) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn dispatch(cli: Cli) -> Result<ExitCode> {
    let look = Look::from_environment();
    let look = Look { ascii: cli.ascii || look.ascii && !cli.unicode, ..look };
    let options =
        Options { look, mouse: !cli.no_mouse, record: !cli.no_record, threads: every_core() };
    match cli.command {
        None => full_screen(Start::Menu, options),
        Some(Command::Play(play)) => full_screen(Start::Play(play_setup(play)?), options),
        Some(Command::Sim(sim)) => run_sim(sim, options),
        Some(Command::Classic(classic)) => classic::run(classic).map(|()| ExitCode::SUCCESS),
        Some(Command::Check(check)) => check::run(check, options),
        Some(Command::Solve { format, question }) => print(&solve::answer(question, format)?),
        Some(Command::Completions { shell }) => print(&parsing::completions(shell)),
    }
}

fn play_setup(Play { game, first, seed }: Play) -> Result<Setup, Refusal> {
    let takeaway = |preset: Preset, rules: Option<Rules>, TakeawayOpponent { opponent }| {
        let usual = preset.setup();
        let rules = rules.unwrap_or(usual.rules);
        let opponent = opponent.map_or(Ok(usual.opponent), |named| named.under(rules))?;
        Ok(Setup::Takeaway(TakeawaySetup {
            preset,
            rules: rules.playable()?,
            opponent,
            first,
            seed,
        }))
    };
    match game {
        PlayCommand::TwentyThree(opponent) => takeaway(Preset::TwentyThree, None, opponent),
        PlayCommand::TwentyOne(opponent) => takeaway(Preset::TwentyOne, None, opponent),
        PlayCommand::Nim { opponent, rules } => takeaway(Preset::Nim, Some(rules.into()), opponent),
        PlayCommand::Pig { opponent, goal } => {
            Ok(Setup::Pig(PigSetup { goal: goal.goal, opponent, first, seed }))
        }
    }
}

fn run_sim(sim: Sim, options: Options) -> Result<ExitCode> {
    let seeding = Seeding::parse(sim.rng, sim.seed.as_deref()).map_err(values::of_flag("seed"))?;
    let setup = SimulationSetup {
        turns: sim.turns.unwrap_or(USUAL_TURNS),
        hold: sim.hold,
        seeding,
        shows_exact: true,
    };
    // More threads than cores would only take turns, and delay the answer to a key.
    let threads = sim.threads.map_or(options.threads, |asked| asked.min(options.threads));
    if sim.format.is_some() || missing_terminal().is_some() {
        let results = simulate::flat_out(setup.spec(&mut seeds()?), threads)?;
        return print(&simulate::formatted(&results, sim.format.unwrap_or_default()));
    }
    let start = if sim.turns.is_some() { Start::Play } else { Start::Settings };
    full_screen(start(Setup::Simulation(setup)), Options { threads, ..options })
}

fn full_screen(start: Start, options: Options) -> Result<ExitCode> {
    if let Some(cause) = missing_terminal() {
        let instead = "`toothpick-tui classic` and `toothpick-tui sim` work without one";
        return Err(Refusal::new(format!("this needs a terminal, but {cause}\n{instead}")).into());
    }
    runtime::run(start, seeds()?, options).map_err(|error| {
        match error.downcast::<runtime::NoThread>() {
            Ok(no_thread) => no_thread.into(),
            Err(error) => Report::new(error).wrap_err("the terminal failed"),
        }
    })
}

fn missing_terminal() -> Option<&'static str> {
    if !io::stdout().is_terminal() {
        Some("standard output is not one")
    } else if !io::stdin().is_terminal() {
        Some("standard input is not one")
    } else {
        env::var_os("TERM").is_some_and(|term| term == "dumb").then_some("TERM is dumb")
    }
}

fn print(text: &str) -> Result<ExitCode> {
    let mut stdout = io::stdout();
    stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
        .wrap_err("cannot write the output")?;
    Ok(ExitCode::SUCCESS)
}

fn seeds() -> Result<FairRng> {
    let entropy = SysRng.try_next_u64().map_err(Report::msg).wrap_err("cannot draw a seed")?;
    Ok(FairRng::new(entropy, 0))
}

fn every_core() -> Threads {
    Threads::clamped(thread::available_parallelism().map_or(1, |cores| cores.get() as u64))
}
