//! A program that is ready to run, and its runs.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, io};

use lazy_regex::regex;

use super::command::RunCommand;
use super::stand_ins;
use crate::check::dialogue::{Dice, Patience, Program, Reply, Run, State};
use crate::check::files::{Files, shown};
use crate::check::findings::{Findings, Kind, Problem};
use crate::check::language;
use crate::check::language::builder::{self, Builder, Runnable, Sources, unwritable};
use crate::check::process::launcher::Launcher;
use crate::check::process::limits::Limits;
use crate::check::process::waiting::Silences;
use crate::check::sandbox::{Folder, Sandbox};
use crate::games::dice::FairRng;

/// A whole check may take this many times as long as one answer.
const ANSWERS_IN_THE_BUDGET: u32 = 24;

/// A program that is ready to run.
pub struct Built<'a> {
    pub runnable: Runnable,
    from: Start<'a>,
    sandbox: &'a Sandbox,
    /// The launchers whose runs have ended.
    idle: RefCell<Vec<Launcher<'a>>>,
    limits: Limits<'a>,
    start: Instant,
    silences: RefCell<Silences>,
    runs: Cell<u64>,
    on_progress: &'a dyn Fn(&Findings),
}

/// How a program is started.
#[derive(Clone, Copy)]
pub enum Start<'a> {
    /// It is built first.
    Source(&'a Files<'a>),
    Command(&'a Files<'a>, &'a RunCommand),
    Executable(&'a Path),
}

impl Start<'_> {
    /// Those that it names, the main one first.
    pub fn files(&self) -> Vec<String> {
        match self {
            Self::Source(files) | Self::Command(files, _) => {
                [files.main].iter().chain(&files.needed).map(|file| shown(file)).collect()
            }
            Self::Executable(file) => Vec::from_iter(file.file_name().map(|it| shown(it.as_ref()))),
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Source(files) | Self::Command(files, _) => &files.all_text,
            Self::Executable(_) => "",
        }
    }
}

pub fn prepare<'a>(
    from: Start<'a>,
    sandbox: &'a Sandbox,
    limits: Limits<'a>,
    on_progress: &'a dyn Fn(&Findings),
) -> Result<Built<'a>, Problem> {
    let runnable = match from {
        Start::Source(files) => build(files, sandbox, limits)?,
        Start::Command(files, run) => run
            .for_file(files.main, sandbox)
            .map_err(|error| unstarted(run.tool().as_ref(), &error))?
            .into(),
        Start::Executable(file) => {
            let file = std::path::absolute(file).map_err(|error| unstarted(file, &error))?;
            sandbox.allow_running(&file);
            Command::new(file).into()
        }
    };
    stand_ins::provide(sandbox, matches!(from, Start::Command(..))).map_err(unwritable)?;
    Ok(Built {
        runnable,
        from,
        sandbox,
        idle: RefCell::default(),
        limits,
        start: Instant::now(),
        silences: RefCell::default(),
        runs: Cell::new(0),
        on_progress,
    })
}

/// A failure is the program's fault only if the same tools build a program that is known to be good.
fn build(files: &Files, sandbox: &Sandbox, limits: Limits) -> Result<Runnable, Problem> {
    let language = files.language().ok_or_else(|| {
        Problem::doubt(language::not_built(&shown(files.main), files.work.may_need_a_command()))
    })?;
    let attempt = |sources: Sources, folder: &Path| {
        (language.build)(&Builder::new(sources, folder, sandbox, limits)?)
    };
    files.copy(&sandbox.folder().join(builder::COPY)).map_err(unwritable)?;
    let errors = match attempt(files.sources(), sandbox.folder()) {
        Err(Problem::Fault(_, errors)) => errors,
        other => return other,
    };
    let doubt = |message: String| Err(Problem::Doubt(errors.saying(message)));
    let advice = if files.work.named.is_some() {
        " If that is its own, check its whole folder."
    } else {
        ""
    };
    if let Some(what) = language::missing(&errors.lines.join("\n")) {
        return doubt(format!("It needs {what}, which is not available here.{advice}"));
    }
    if let Some(other) = files.work.left_out.first() {
        return doubt(format!(
            "It did not build. It may need {}, which was left out because it has a main of its own, or may be another program's.{advice}",
            shown(other)
        ));
    }
    let folder = Folder::new_in(sandbox.folder()).map_err(unwritable)?;
    let copy = folder.path().join(builder::COPY);
    let (main, text) =
        (Path::new("./Good").with_extension(language.extensions[0]), language.known_good);
    fs::create_dir(&copy).and_then(|()| fs::write(copy.join(&main), text)).map_err(unwritable)?;
    let (helpers, needed, all) = (Vec::new(), Vec::new(), vec![&*main]);
    match attempt(
        Sources { main: &main, helpers, needed, all, text, all_text: text },
        folder.path(),
    ) {
        Ok(_) => Err(Problem::Fault(Kind::Build, errors)),
        Err(_) => doubt(format!(
            "The tools for {} do not work here: they cannot build a correct program either.",
            language.name
        )),
    }
}

fn unstarted(program: &Path, error: &io::Error) -> Problem {
    let name = program.file_name().unwrap_or_default();
    Problem::doubt(format!("{} could not be started: {error}.", name.display()))
}

impl<'a> Built<'a> {
    fn budget(&self) -> Duration {
        self.limits.time * ANSWERS_IN_THE_BUDGET
    }

    fn launcher(&self) -> io::Result<Launcher<'a>> {
        let Runnable { command, server, .. } = &self.runnable;
        let copy = [self.sandbox.folder().join(builder::COPY)];
        let idle = self.idle.borrow_mut().pop();
        idle.map_or_else(|| Launcher::new(self.sandbox, command, *server, None, &copy), Ok)
    }
}

impl Program for Built<'_> {
    /// Each seed has a time of its own, and so its own dice.
    fn start(&self, seed: u64) -> Result<Box<dyn Run + '_>, Problem> {
        if self.start.elapsed() > self.budget() || (self.limits.is_cancelled)() {
            return Err(Problem::doubt(
                "It is so slow that not everything could be tried. Raise --timeout.",
            ));
        }
        if let Some(limit) = self.sandbox.exceeded() {
            return Err(Problem::doubt(limit.message()));
        }
        let unstarted = |error| unstarted(self.runnable.command.get_program().as_ref(), &error);
        let mut launcher = self.launcher().map_err(unstarted)?;
        match self.from {
            Start::Source(files) => files.copy_data(launcher.folder.path()),
            Start::Command(files, _) => files.copy(launcher.folder.path()),
            Start::Executable(_) => Ok(()),
        }
        .map_err(unwritable)?;
        let clock = 1_700_000_000 + u64::from(FairRng::new(seed, 0).below(200_000_000));
        launcher.start(clock, self.limits).map_err(unstarted)?;
        Ok(Box::new(Running { launcher: Some(launcher), built: self }))
    }

    fn next_seed(&self) -> u64 {
        self.runs.replace(self.runs.get() + 1)
    }

    fn dice(&self) -> Dice {
        let chance = regex!(r"(?i)rand|shuffle|secrets|\btime *\(");
        match self.from {
            Start::Source(files) if chance.is_match(&files.all_text) => Dice::InTheSource,
            Start::Source(_) => Dice::None,
            Start::Command(..) | Start::Executable(_) => Dice::Unknown,
        }
    }

    fn note_progress(&self, findings: &Findings) {
        (self.on_progress)(findings);
    }

    fn has_time_to_spare(&self) -> bool {
        self.start.elapsed() < self.budget() / 4
    }
}

struct Running<'a, 'b> {
    /// It is taken only when the run is dropped.
    launcher: Option<Launcher<'b>>,
    built: &'a Built<'b>,
}

impl Drop for Running<'_, '_> {
    fn drop(&mut self) {
        self.built.idle.borrow_mut().extend(self.launcher.take_if(Launcher::stop));
    }
}

impl Run for Running<'_, '_> {
    fn reply(&mut self, answer: Option<&str>, patience: Patience) -> Reply {
        let Built { runnable, limits, silences, sandbox, .. } = self.built;
        let launcher = self.launcher.as_mut().expect("the run has not been dropped");
        if let Some(answer) = answer {
            if runnable.counts_answers {
                launcher.count_an_answer();
            }
            launcher.type_line(answer);
        }
        let reply = launcher.listen(*limits, patience, &mut silences.borrow_mut());
        // A traceback should name the student's file, and not our copy of it.
        let copy = format!("{}/", sandbox.folder().join(builder::COPY).display());
        let text = reply.text.replace(&copy, "");
        let has_failed =
            matches!(reply.state, State::Exits | State::Crashes(_)) && !launcher.succeeded();
        let cause = has_failed.then(|| language::failure(&text)).flatten();
        Reply { state: cause.unwrap_or(reply.state), text }
    }
}
