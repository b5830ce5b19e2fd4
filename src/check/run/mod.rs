//! Building a program and running it. It runs with the user's rights: this is no sandbox.

mod build;
mod folder;
mod process;
mod strays;

use std::cell::Cell;
use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

use self::folder::Folder;
use self::process::{Listening, Process};
pub use self::strays::leaving_no_strays;
use super::Problem;
use super::dialogue::{Patience, Program, Reply, Run};

pub const CAN_RUN_PROGRAMS: bool = true;

/// A whole check may take this many times as long as one answer.
const ANSWERS_IN_THE_BUDGET: u32 = 24;

/// What a program may spend on one reply.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    pub bytes: usize,
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

/// A program that is ready to run, in a folder that goes when it does.
struct Built<'a> {
    folder: Folder,
    command: Vec<OsString>,
    limits: Limits<'a>,
    deadline: Instant,
    /// Learnt in the first run, for the others.
    listening: Cell<Listening>,
}

/// Builds a source file, or takes an executable as it is.
pub fn prepare<'a>(path: &Path, limits: Limits<'a>) -> Result<Box<dyn Program + 'a>, Problem> {
    let folder = Folder::new_in(&std::env::temp_dir())?;
    let command = build::command_for(path, folder.path(), limits)?;
    let deadline = Instant::now() + limits.time * ANSWERS_IN_THE_BUDGET;
    Ok(Box::new(Built { folder, command, limits, deadline, listening: Cell::default() }))
}

impl Program for Built<'_> {
    fn start(&self) -> Result<Box<dyn Run + '_>, Problem> {
        if Instant::now() > self.deadline || (self.limits.is_cancelled)() {
            return Err(Problem::doubt(
                "It is so slow that not everything could be tried. Raise --timeout.",
            ));
        }
        let folder = Folder::new_in(self.folder.path())?;
        let process = Process::spawn(&self.command, folder.path())
            .map_err(|error| Problem::doubt(format!("It could not be started: {error}.")))?;
        Ok(Box::new(Running { process, built: self, _folder: folder }))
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
        let Built { limits, listening, .. } = self.built;
        let time = if patience == Patience::Short { limits.time / 5 } else { limits.time };
        if let Some(answer) = answer {
            self.process.type_line(answer);
        }
        self.process.listen(Limits { time, ..*limits }, listening)
    }
}
