//! What every language's build works with: a copy of the program, and a way to run a compiler.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use lazy_regex::regex;

use crate::check::dialogue::{Patience, State};
use crate::check::findings::{Finding, Kind, Problem, clipped};
use crate::check::process::Server;
use crate::check::process::launcher::Launcher;
use crate::check::process::limits::Limits;
use crate::check::process::waiting::Silences;
use crate::check::sandbox::{Sandbox, Tool};

const LONGEST_BUILD: Duration = Duration::from_secs(90);
/// The student's files are in one folder, and ours in another, so that no names can clash.
pub const COPY: &str = "program";
const OWN: &str = "build";

/// The paths are from the copy's root.
pub struct Sources<'a> {
    pub main: &'a Path,
    /// The other sources in its language, and those of them that it names.
    pub helpers: Vec<&'a Path>,
    pub needed: Vec<&'a Path>,
    pub all: Vec<&'a Path>,
    /// The text of the main file, and that of every source.
    pub text: &'a str,
    pub all_text: &'a str,
}

pub struct Builder<'a> {
    pub files: Sources<'a>,
    folder: &'a Path,
    sandbox: &'a Sandbox,
    limits: Limits<'a>,
}

/// What a build makes.
pub struct Runnable {
    pub command: Command,
    pub warnings: Vec<String>,
    /// The sources that were built with it, if the build chose among them.
    pub helpers: Vec<PathBuf>,
    pub server: Option<Server>,
    /// Whether its clock asks the terminal how many answers have been typed.
    pub counts_answers: bool,
}

impl From<Command> for Runnable {
    fn from(command: Command) -> Self {
        Self {
            command,
            warnings: Vec::new(),
            helpers: Vec::new(),
            server: None,
            counts_answers: false,
        }
    }
}

/// What a compiler printed.
pub struct Output {
    pub text: String,
    pub succeeded: bool,
    /// Whether it got to its end, in its own time.
    has_finished: bool,
}

impl<'a> Builder<'a> {
    pub fn new(
        files: Sources<'a>,
        folder: &'a Path,
        sandbox: &'a Sandbox,
        limits: Limits<'a>,
    ) -> Result<Self, Problem> {
        fs::create_dir(folder.join(OWN)).map_err(unwritable)?;
        let limits = Limits { time: LONGEST_BUILD, bytes: 1 << 20, ..limits };
        Ok(Self { files, folder, sandbox, limits })
    }

    pub fn tool(&self, name: &str) -> Result<Tool, Problem> {
        self.sandbox.tool(name).map_err(|error| unstarted(name, &error))
    }

    pub fn command(&self, tool: &str) -> Result<Command, Problem> {
        self.tool(tool).map(|tool| Command::new(tool.path))
    }

    /// What a linker has written. Confined, it could not mark that as a program itself.
    pub fn executable(&self, name: &str) -> Result<Command, Problem> {
        #[cfg(unix)]
        fs::set_permissions(self.own(name), std::os::unix::fs::PermissionsExt::from_mode(0o700))
            .map_err(unwritable)?;
        Ok(Command::new(self.own(name)))
    }

    /// Where a file of ours goes.
    pub fn own(&self, name: &str) -> PathBuf {
        self.folder.join(OWN).join(name)
    }

    /// Where the copy of one of the program's files is.
    pub fn copy_of(&self, file: &Path) -> PathBuf {
        self.folder.join(COPY).join(file).components().collect()
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> Result<PathBuf, Problem> {
        let path = self.own(name);
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(unwritable)?;
        fs::write(&path, text).map(|()| path).map_err(unwritable)
    }

    /// Runs a compiler in the copy, in English, so that its errors can be read.
    pub fn run(&self, command: &mut Command) -> Result<Output, Problem> {
        command.env("LC_ALL", "C.UTF-8").env("LANGUAGE", "en");
        let (copy, writable) = (self.folder.join(COPY), [COPY, OWN].map(|it| self.folder.join(it)));
        let mut process = Launcher::new(self.sandbox, command, None, Some(&copy), &writable)
            .and_then(|mut launcher| launcher.start(0, self.limits).map(|()| launcher))
            .map_err(|error| unstarted(&command.get_program().to_string_lossy(), &error))?;
        let reply = process.listen(self.limits, Patience::Full, &mut Silences::of_a_compiler());
        Ok(Output {
            text: regex!(r#"(?m)(^|[ "])\./"#).replace_all(&reply.text, "$1").into_owned(),
            succeeded: process.succeeded(),
            has_finished: matches!(reply.state, State::Exits | State::Floods),
        })
    }
}

fn unstarted(tool: &str, error: &io::Error) -> Problem {
    Problem::doubt(match error.kind() {
        ErrorKind::NotFound => {
            format!(
                "It needs {tool}, which is not installed here. That is no fault of the program's."
            )
        }
        _ => format!("{tool} could not be started: {error}."),
    })
}

pub fn unwritable(error: io::Error) -> Problem {
    Problem::doubt(format!("A temporary folder could not be written: {error}."))
}

impl Output {
    pub fn into_success(self, tool: &str) -> Result<(), Problem> {
        match self.succeeded {
            true => Ok(()),
            false => Err(self
                .doubt(format!("{tool} does not work here. That is no fault of the program's."))),
        }
    }

    pub fn doubt(&self, message: impl Into<String>) -> Problem {
        Problem::Doubt(self.finding(message))
    }

    /// Why a build failed, as far as the compiler's own words say.
    pub fn blame(&self, compiler: &str) -> Problem {
        let is_starved =
            regex!("No space left|quota exceeded|Killed|[Oo]ut of memory").is_match(&self.text);
        match is_starved || !self.has_finished {
            true => self.doubt("The compiler ran out of time, memory or disk."),
            false => Problem::Fault(
                Kind::Build,
                self.finding(format!(
                    "It does not compile with {compiler}. Start with the first error."
                )),
            ),
        }
    }

    /// With the source that it quotes.
    pub fn first_error(&self) -> String {
        let lines = self.finding("").lines;
        let length = lines.iter().skip(1).take_while(|line| !line.contains("error:")).count();
        lines.into_iter().take(1 + length).collect::<Vec<_>>().join("\n")
    }

    /// From the first error on, since warnings may come before it.
    fn finding(&self, message: impl Into<String>) -> Finding {
        let lines: Vec<&str> = self.text.lines().filter(|line| !line.trim().is_empty()).collect();
        let first = lines.iter().position(|line| {
            regex!(
                r"error[:\[]|undefined ref|Undefined symbol|multiple definition|duplicate symbol"
            )
            .is_match(line)
        });
        let shown =
            lines[first.unwrap_or(0)..].iter().filter(|line| !line.contains("-Wno-")).take(8);
        Finding { lines: shown.map(|line| clipped(line)).collect(), ..Finding::new(message) }
    }
}
