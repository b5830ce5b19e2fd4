//! Building a program and running it. It runs with the user's rights: this is no sandbox.

mod builder;
mod folder;
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod process;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod terminal;
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix runs programs"))]
mod waiting;

use std::cell::{Cell, RefCell};
use std::fmt;
use std::path::Path;
use std::process::Command;
use std::str::FromStr;
use std::time::{Duration, Instant};

use lazy_regex::regex;

pub use self::builder::{Builder, Output, Runnable};
use self::folder::Folder;
pub use self::folder::unwritable;
use self::process::Process;
pub use self::process::leaving_no_strays;
use self::waiting::Habits;
use super::Problem;
use super::dialogue::{Dice, Patience, Program, Reply, Run};
use super::files::Files;
use super::language::Language;
use crate::rng::FairRng;
use crate::text::Refusal;

pub const CAN_RUN_PROGRAMS: bool = cfg!(unix);

/// A whole check may take this many times as long as one answer.
const ANSWERS_IN_THE_BUDGET: u32 = 24;

/// What a program may spend on one reply.
#[derive(Clone, Copy)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix runs programs"))]
pub struct Limits<'a> {
    pub time: Duration,
    pub bytes: usize,
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

/// The words of `--run`. They go to no shell, so a file's name is never more than a name.
#[derive(Debug, Clone)]
pub struct RunCommand(Vec<String>);

impl FromStr for RunCommand {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        let words = shlex::split(input).filter(|words| !words.is_empty());
        words
            .map(Self)
            .ok_or_else(|| Refusal::of(input, "is not a whole command", "one such as 'node {}'"))
    }
}

impl fmt::Display for RunCommand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quoted = |word: &String| match word.as_str() {
            "{}" => word.clone(),
            _ => shlex::try_quote(word).unwrap_or_default().into_owned(),
        };
        f.write_str(&self.0.iter().map(quoted).collect::<Vec<_>>().join(" "))
    }
}

impl RunCommand {
    /// Without a `{}`, the file comes last.
    fn for_file(&self, file: &Path) -> Command {
        let filled = |word: &String| match word.as_str() {
            "{}" => file.as_os_str().to_owned(),
            _ => word.replace("{}", &file.to_string_lossy()).into(),
        };
        let mut command = Command::new(filled(&self.0[0]));
        command.args(self.0[1..].iter().map(filled));
        command.args(self.0.iter().all(|word| !word.contains("{}")).then_some(file));
        command
    }
}

/// A program that is ready to run, in a folder that goes when it does.
pub struct Built<'a> {
    pub runnable: Runnable,
    pub was_compiled: bool,
    files: Files,
    /// Whether each run needs all of the files, and not just the data.
    runs_from_its_files: bool,
    folder: Folder,
    limits: Limits<'a>,
    start: Instant,
    habits: RefCell<Habits>,
    runs: Cell<u64>,
}

/// Builds a program, unless it is an executable or there is a command to run it with.
pub fn prepare<'a>(
    path: &Path,
    run: Option<&RunCommand>,
    limits: Limits<'a>,
) -> Result<Built<'a>, Problem> {
    let files = Files::of(path, run.is_some())?;
    let folder = Folder::new_in(&std::env::temp_dir())?;
    let language = Language::of(&files.main).filter(|_| run.is_none());
    let runnable = match (run, language) {
        (Some(run), _) => run.for_file(&files.main).into(),
        (None, Some(language)) => Builder::new(&files, folder.path(), limits)?.build(language)?,
        (None, None) => Command::new(files.executable()?).into(),
    };
    Ok(Built {
        runnable,
        was_compiled: language.is_some(),
        files,
        runs_from_its_files: run.is_some(),
        folder,
        limits,
        start: Instant::now(),
        habits: RefCell::default(),
        runs: Cell::new(0),
    })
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
        let (command, clock) = (&self.runnable.command, self.next_clock());
        let process = Process::spawn(command, folder.path(), &[("TOOTHPICK_CLOCK", &clock)])
            .map_err(|error| {
                let name = Path::new(command.get_program()).file_name().unwrap_or_default();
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
        Reply { text: reply.text.replace(&copy, ""), ..reply }
    }
}
