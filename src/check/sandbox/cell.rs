//! One program's folder, tools and limits.

use std::cell::{OnceCell, RefCell};
use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::confinement::Confinement;
use super::denial::Denial;
use super::folder::Folder;
use super::policy::{PATH, VARIABLES};
use super::rights::Rights;
use super::serve::{self, Task};
use super::tools::Tool;
use super::watchdog::Watchdog;

pub struct Sandbox {
    pub watchdog: Watchdog,
    folder: Folder,
    is_confined: bool,
    /// Where the student's own files are, which no toolchain may open.
    work: PathBuf,
    tool_folders: RefCell<Vec<PathBuf>>,
    readable: RefCell<Vec<PathBuf>>,
    denial: OnceCell<Denial>,
}

/// Where a command runs, inside the sandbox's folder.
pub struct Place<'a> {
    pub start: &'a Path,
    pub temporary: &'a Path,
    pub terminal: &'a Path,
    pub writable: &'a [PathBuf],
}

impl Sandbox {
    pub fn new(work: &Path, confinement: &Confinement) -> io::Result<Self> {
        let folder = Folder::new_in(&env::temp_dir())?;
        let is_confined = *confinement == Confinement::Holds;
        Ok(Self {
            watchdog: Watchdog::start(folder.path().to_owned(), is_confined)?,
            readable: vec![folder.path().to_owned()].into(),
            folder,
            is_confined,
            work: work.to_owned(),
            tool_folders: RefCell::default(),
            denial: OnceCell::new(),
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Finds a tool, and lets what is started from now on use it.
    pub fn tool(&self, name: impl AsRef<OsStr>) -> io::Result<Tool> {
        Tool::find(name.as_ref()).inspect(|tool| self.allow_tool(tool))
    }

    fn allow_tool(&self, tool: &Tool) {
        self.tool_folders.borrow_mut().extend(tool.path.parent().map(Path::to_owned));
        self.readable.borrow_mut().extend(tool.readable(&self.work));
    }

    /// Puts a folder of ours first on the `PATH`.
    pub fn allow_commands(&self, folder: &Path) {
        self.tool_folders.borrow_mut().insert(0, folder.to_owned());
    }

    /// A script also gets its interpreter.
    pub fn allow_running(&self, file: &Path) {
        self.readable.borrow_mut().push(file.to_owned());
        let first_line = |file: fs::File| BufReader::new(file.take(200)).lines().next()?.ok();
        let line = fs::File::open(file).ok().and_then(first_line);
        line.and_then(|line| Tool::of_script(&line)).inspect(|tool| self.allow_tool(tool));
    }

    /// The command that starts a [launcher](super::serve) for `wanted`.
    pub fn launcher(&self, wanted: &Command, task: Task, place: Place) -> io::Result<Command> {
        let rights = self.is_confined.then(|| {
            let own = [place.temporary, place.terminal].map(Path::to_owned);
            let writable = own.into_iter().chain(place.writable.to_owned());
            Rights::with_the_system(self.readable.borrow().clone(), writable)
        });
        let mut command = serve::command(task, rights.as_ref())?;
        command.arg(wanted.get_program()).args(wanted.get_args()).current_dir(place.start);
        let mut path = self.tool_folders.borrow().clone();
        path.retain(|folder| !PATH.map(Path::new).contains(&&**folder));
        path.dedup();
        if self.is_confined {
            command.env_clear().envs(VARIABLES).env("HOME", place.temporary);
            path.extend(PATH.map(PathBuf::from));
        } else {
            path.extend(env::var_os("PATH").iter().flat_map(env::split_paths));
        }
        command.env("PATH", env::join_paths(path).map_err(io::Error::other)?);
        command.env("TMPDIR", place.temporary);
        command.envs([("TERM", "dumb"), ("PYTHONUTF8", "1"), ("PYTHONDONTWRITEBYTECODE", "1")]);
        command.envs(wanted.get_envs().filter_map(|(name, value)| Some((name, value?))));
        Ok(command)
    }

    pub fn is_confined(&self) -> bool {
        self.is_confined
    }

    pub fn note(&self, denial: Denial) {
        self.denial.get_or_init(|| denial);
    }

    /// The limit that it was stopped at.
    pub fn exceeded(&self) -> Option<&Denial> {
        self.watchdog.exceeded()
    }

    /// The first thing that it was seen to be refused.
    pub fn denial(&self) -> Option<&Denial> {
        self.exceeded().or(self.denial.get())
    }
}
