//! The launcher: this program again, which confines itself once and then starts each run.
//!
//! Its standard error is a socket to the checker. For each line that comes, which is a run's clock,
//! it answers with the run's process id and then with its wait status. `process/launcher.rs` is the other
//! side. In `assets/check/`, `sitecustomize.py` takes over this one for Python, and `Runner.java` for Java.

use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitCode};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::policy::{MOST_DISK, MOST_OPEN_FILES};
use super::rights::Rights;
use super::{escape, kernel, processes};

const FLAG: &str = "--launcher";

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
pub enum Task {
    /// Start the command for each run.
    Spawn,
    /// Become the command, which serves each run itself.
    Become,
    Trial,
}

/// The command that starts a launcher. What the task needs goes after it.
pub fn command(task: Task, rights: Option<&Rights>) -> io::Result<Command> {
    let mut command = kernel::ourselves(rights)?;
    command.args([FLAG, &task.to_string()]);
    for (flag, paths) in rights.iter().flat_map(|all| [("-r", &all.read), ("-w", &all.write)]) {
        command.args(paths.iter().flat_map(|path| [flag.as_ref(), path.as_os_str()]));
    }
    command.arg("--");
    Ok(command)
}

/// Does a launcher's work, if that is what this process was started for.
pub fn as_launcher() -> Option<ExitCode> {
    let mut words = std::env::args_os().skip(1);
    words.next().filter(|word| word == FLAG)?;
    let task: Task = words.next()?.to_str()?.parse().ok()?;
    let mut rights: Option<Rights> = None;
    while let Some(flag) = words.next().filter(|word| word != "--") {
        let Rights { read, write } = rights.get_or_insert_default();
        if flag == "-w" { write } else { read }.push(words.next()?.into());
    }
    let done = match task {
        Task::Trial => escape::try_to_get_out(&rights?),
        Task::Spawn | Task::Become => serve(task, rights, words),
    };
    Some(done.map_or_else(
        |error| {
            let _ = writeln!(io::stderr(), "{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    ))
}

fn serve(
    task: Task,
    rights: Option<Rights>,
    mut words: impl Iterator<Item = OsString>,
) -> Result<(), Box<dyn Error>> {
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    processes::adopt_orphans();
    limit(Resource::Core, 0)?;
    limit(Resource::Fsize, MOST_DISK)?;
    let terminal = rustix::termios::ttyname(io::stdin(), [])?.into_string()?;
    if let Some(rights) = rights {
        limit(Resource::Nofile, MOST_OPEN_FILES)?;
        kernel::restrict(&rights)?;
    }
    if task == Task::Become {
        return Err(command.env("TOOTHPICK_SERVER", terminal).exec().into());
    }
    let mut checker = File::from(io::stderr().as_fd().try_clone_to_owned()?);
    for clock in BufReader::new(checker.try_clone()?).lines() {
        // It is opened anew, since the last run may have made it non-blocking.
        let own = File::options().read(true).write(true).open(&terminal)?;
        command.stdin(own.try_clone()?).stdout(own.try_clone()?).stderr(own);
        let mut run = command.env("TOOTHPICK_CLOCK", clock?).spawn()?;
        checker.write_all(format!("{}\n", run.id()).as_bytes())?;
        checker.write_all(format!("{}\n", run.wait()?.into_raw()).as_bytes())?;
    }
    Ok(())
}

fn limit(resource: Resource, most: u64) -> io::Result<()> {
    let most = Some(getrlimit(resource).maximum.map_or(most, |already| already.min(most)));
    Ok(setrlimit(resource, Rlimit { current: most, maximum: most })?)
}
