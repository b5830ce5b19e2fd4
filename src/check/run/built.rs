//! A program that is ready to run, and its runs.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, io};

use lazy_regex::regex;

use super::builder::{self, Builder, Runnable};
use super::command::RunCommand;
use super::folder::{Folder, unwritable};
use super::limits::Limits;
use super::process::{Process, adopts_orphans};
use super::waiting::Habits;
use crate::check::dialogue::{Dice, Patience, Program, Reply, Run, State};
use crate::check::files::Files;
use crate::check::findings::{Findings, Kind, Problem};
use crate::check::language::{self, Language};
use crate::rng::FairRng;

/// A whole check may take this many times as long as one answer.
const ANSWERS_IN_THE_BUDGET: u32 = 24;

/// A program that is ready to run, in a folder that goes when it does.
pub struct Built<'a> {
    pub runnable: Runnable,
    pub was_compiled: bool,
    files: Files,
    /// Whether each run needs all of the files, and not just the data.
    runs_from_its_files: bool,
    fork_server: RefCell<Option<Process>>,
    folder: Folder,
    limits: Limits<'a>,
    start: Instant,
    habits: RefCell<Habits>,
    runs: Cell<u64>,
    on_progress: &'a dyn Fn(&Findings),
}

/// Builds a program, unless it is an executable or there is a command to run it with.
pub fn prepare<'a>(
    path: &Path,
    run: Option<&RunCommand>,
    limits: Limits<'a>,
    on_progress: &'a dyn Fn(&Findings),
) -> Result<Built<'a>, Problem> {
    let files = Files::of(path, run.is_some())?;
    let folder = Folder::new_in(&std::env::temp_dir())?;
    let language = Language::of(&files.main).filter(|_| run.is_none());
    let runnable = match (run, language) {
        (Some(run), _) => run.for_file(&files.main).into(),
        (None, Some(language)) => build(&files, language, folder.path(), limits)?,
        (None, None) => Command::new(files.executable()?).into(),
    };
    Ok(Built {
        runnable,
        was_compiled: language.is_some(),
        files,
        runs_from_its_files: run.is_some(),
        fork_server: RefCell::default(),
        folder,
        limits,
        start: Instant::now(),
        habits: RefCell::default(),
        runs: Cell::new(0),
        on_progress,
    })
}

/// A failure is the program's fault only if the same tools build a program that is known to be good.
fn build(
    files: &Files,
    language: &Language,
    folder: &Path,
    limits: Limits,
) -> Result<Runnable, Problem> {
    let attempt = |files: &Files, folder: &Path| {
        files.copy(&folder.join(builder::COPY)).map_err(unwritable)?;
        (language.build)(&Builder::new(files.sources(language), folder, limits)?)
    };
    let errors = match attempt(files, folder) {
        Err(Problem::Fault(_, errors)) => errors,
        other => return other,
    };
    let doubt = |message: String| Err(Problem::Doubt(errors.saying(message)));
    if let Some(what) = language::missing(&errors.lines.join("\n")) {
        return doubt(format!("It needs {what}, which is not available here."));
    }
    if let Some(other) = files.left_out.first() {
        return doubt(format!(
            "It did not build. It may need {}, which was left out because it has a main of its own, or may be another program's.",
            other.display()
        ));
    }
    let folder = Folder::new_in(folder)?;
    let good = folder.path().join(format!("Good.{}", language.extensions[0]));
    fs::write(&good, language.known_good).map_err(unwritable)?;
    match attempt(&Files::of(&good, false)?, folder.path()) {
        Ok(_) => Err(Problem::Fault(Kind::Build, errors)),
        Err(_) => doubt(format!(
            "The tools for {} do not work here: they cannot build a correct program either.",
            language.name
        )),
    }
}

impl Built<'_> {
    fn budget(&self) -> Duration {
        self.limits.time * ANSWERS_IN_THE_BUDGET
    }

    /// Each run has a time of its own, from a fixed series, and so its own dice.
    fn next_clock(&self) -> String {
        let run = self.runs.replace(self.runs.get() + 1);
        (1_700_000_000 + FairRng::new(run, 0).below(200_000_000)).to_string()
    }

    fn start_in(&self, folder: &Path) -> io::Result<Process> {
        let (command, clock) = (&self.runnable.command, self.next_clock());
        if !(self.runnable.can_fork && adopts_orphans()) {
            return Process::spawn(command, folder, &[("TOOTHPICK_CLOCK", &clock)]);
        }
        let mut server = match self.fork_server.take() {
            Some(server) => server,
            None => Process::spawn(command, self.folder.path(), &[("TOOTHPICK_FORK_SERVER", "1")])?,
        };
        let name = folder.file_name().unwrap_or_default().display();
        let process = server.fork(&format!("{name} {clock}"), self.limits)?;
        self.fork_server.replace(Some(server));
        Ok(process)
    }
}

impl Program for Built<'_> {
    fn start(&self) -> Result<Box<dyn Run + '_>, Problem> {
        if self.start.elapsed() > self.budget() || (self.limits.is_cancelled)() {
            return Err(Problem::doubt(
                "It is so slow that not everything could be tried. Raise --timeout.",
            ));
        }
        let folder = Folder::new_in(self.folder.path())?;
        match self.runs_from_its_files {
            true => self.files.copy(folder.path()),
            false => self.files.copy_data(folder.path()),
        }
        .map_err(unwritable)?;
        let process = self.start_in(folder.path()).map_err(|error| {
            let name =
                Path::new(self.runnable.command.get_program()).file_name().unwrap_or_default();
            Problem::doubt(format!("{} could not be started: {error}.", name.display()))
        })?;
        Ok(Box::new(Running { process, built: self, _folder: folder }))
    }

    fn dice(&self) -> Dice {
        match self.was_compiled {
            true if regex!(r"(?i)rand|shuffle|secrets|\btime *\(")
                .is_match(&self.files.all_text) =>
            {
                Dice::InTheSource
            }
            true => Dice::None,
            false => Dice::Unknown,
        }
    }

    fn note_progress(&self, findings: &Findings) {
        (self.on_progress)(findings);
    }

    fn has_time_to_spare(&self) -> bool {
        self.start.elapsed() < self.budget() / 4
    }
}

/// The process is ended before its folder is removed, since fields are dropped in order.
struct Running<'a> {
    process: Process,
    built: &'a Built<'a>,
    _folder: Folder,
}

impl Run for Running<'_> {
    fn reply(&mut self, answer: Option<&str>, patience: Patience) -> Reply {
        let Built { limits, habits, folder, .. } = self.built;
        if let Some(answer) = answer {
            self.process.type_line(answer);
        }
        let reply = self.process.listen(*limits, patience, &mut habits.borrow_mut());
        // A traceback should name the student's file, and not our copy of it.
        let copy = format!("{}/", folder.path().join(builder::COPY).display());
        let text = reply.text.replace(&copy, "");
        let has_failed =
            matches!(reply.state, State::Exits | State::Crashes(_)) && !self.process.succeeded();
        let cause = has_failed.then(|| language::failure(&text)).flatten();
        Reply { state: cause.unwrap_or(reply.state), text }
    }
}
