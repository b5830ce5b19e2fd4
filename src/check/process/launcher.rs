//! The checker's side of a [launcher](crate::check::sandbox): one run at a time, on one terminal.

use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, getpgid, kill_process};

use super::Server;
use super::group::Group;
use super::limits::Limits;
use super::terminal::{Terminal, io_error, is_readable};
use crate::check::sandbox::{Denial, Folder, Place, Sandbox, Task, processes};

const LONGEST_STOP: Duration = Duration::from_secs(1);
/// A run that is not reading never sees this, and goes with its launcher.
const CANCEL: &str = "\x18";
const LONGEST_CANCEL: Duration = Duration::from_millis(100);
const LONGEST_ANSWER: usize = 1 << 12;

/// Fields are dropped in order. On macOS a killed process lingers until its terminal is closed.
pub struct Launcher<'a> {
    pub(super) sandbox: &'a Sandbox,
    pub(super) terminal: Terminal,
    pub(super) group: Group,
    /// The run's temporary folder.
    pub folder: Folder,
    server: Option<Server>,
    socket: UnixStream,
    unread: Vec<u8>,
    run: Run,
}

#[derive(Clone, Copy)]
enum Run {
    Playing(Pid),
    Ended(ExitStatus),
}

impl Drop for Launcher<'_> {
    fn drop(&mut self) {
        self.sandbox.watchdog.forget(self.group.0);
        self.group.kill();
    }
}

impl<'a> Launcher<'a> {
    /// Runs start in `start`, or else in their temporary folder, and may also change `writable`.
    pub fn new(
        sandbox: &'a Sandbox,
        command: &Command,
        server: Option<Server>,
        start: Option<&Path>,
        writable: &[PathBuf],
    ) -> io::Result<Self> {
        // Elsewhere a launcher serves one run, and a server would save nothing.
        let server = server.filter(|_| cfg!(target_os = "linux"));
        let task = if server.is_some() { Task::Become } else { Task::Spawn };
        let (folder, (terminal, pts)) = (Folder::new_in(sandbox.folder())?, Terminal::open()?);
        let (temporary, name) = (folder.path(), terminal.name()?);
        let place =
            Place { start: start.unwrap_or(temporary), temporary, terminal: &name, writable };
        let (socket, far_end) = UnixStream::pair()?;
        let child = pty_process::blocking::Command::from(sandbox.launcher(command, task, place)?)
            .stderr(OwnedFd::from(far_end))
            .spawn(pts)
            .map_err(io_error)?;
        let (group, run) = (Group(Pid::from_child(&child)), Run::Ended(ExitStatus::default()));
        sandbox.watchdog.watch(group.0);
        Ok(Self { sandbox, terminal, group, folder, server, socket, unread: Vec::new(), run })
    }

    pub fn start(&mut self, clock: u64, limits: Limits) -> io::Result<()> {
        // A launcher that has gone has said why.
        let _ = self.socket.write_all(format!("{clock}\n").as_bytes());
        let (start, mut words) = (Instant::now(), None);
        // A runtime may first print warnings of its own, as Java 8 does when it is confined.
        while let Some(time) = limits.time.checked_sub(start.elapsed())
            && let Some(answer) = self.answer(time)
        {
            if let Some(id) = answer.parse().ok().filter(|&id| id > 0).and_then(Pid::from_raw) {
                self.run = Run::Playing(id);
                return Ok(());
            }
            words.get_or_insert(answer);
        }
        Err(io::Error::other(words.unwrap_or("it did not answer".into())))
    }

    pub fn type_line(&mut self, line: &str) {
        self.terminal.type_line(line);
    }

    pub fn count_an_answer(&self) {
        self.terminal.count_an_answer();
    }

    /// How the run ended, if it has.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        self.wait(Duration::ZERO)
    }

    /// Whether the run exited with 0. It must have been listened to until it did.
    pub fn succeeded(&mut self) -> bool {
        self.status().is_some_and(|status| status.success())
    }

    /// Ends the run, and returns whether another can follow as if it were the first.
    pub fn stop(&mut self) -> bool {
        if let (None, Run::Playing(id)) = (self.status(), self.run)
            && getpgid(Some(id)) == Ok(self.group.0)
        {
            match self.server {
                Some(Server::Reloads) => self.terminal.type_line(CANCEL),
                _ => _ = kill_process(id, Signal::KILL),
            }
        }
        // A launcher that forks has the next run ready.
        let expected = usize::from(self.server == Some(Server::Forks));
        self.wait(if self.server == Some(Server::Reloads) { LONGEST_CANCEL } else { LONGEST_STOP })
            .is_some()
            && !self.group.has_lost_its_leader()
            && processes::children_of(self.group.0) == Some(expected)
            && self.terminal.reset().and_then(|()| self.folder.empty()).is_ok()
    }

    fn wait(&mut self, time: Duration) -> Option<ExitStatus> {
        if let Run::Playing(_) = self.run {
            match self.answer(time).and_then(|answer| answer.parse().ok()) {
                Some(status) => self.run = Run::Ended(ExitStatus::from_raw(status)),
                None if self.group.has_lost_its_leader() => {
                    self.group.kill();
                    self.sandbox.note(Denial::Process("It ended the one that started it.".into()));
                    self.run = Run::Ended(ExitStatus::from_raw(Signal::KILL.as_raw()));
                }
                None => {}
            }
        }
        if let Run::Ended(status) = self.run { Some(status) } else { None }
    }

    fn answer(&mut self, time: Duration) -> Option<String> {
        let start = Instant::now();
        while !self.unread.contains(&b'\n') && self.unread.len() < LONGEST_ANSWER {
            let mut bytes = [0; 256];
            let has_come = is_readable(&self.socket, time.saturating_sub(start.elapsed()));
            match has_come.then(|| self.socket.read(&mut bytes)) {
                Some(Ok(length @ 1..)) => self.unread.extend(&bytes[..length]),
                None if start.elapsed() < time => {}
                _ => return None,
            }
        }
        let end = self.unread.iter().position(|&byte| byte == b'\n')?;
        let line: Vec<u8> = self.unread.drain(..=end).collect();
        Some(String::from_utf8_lossy(&line).trim().to_owned())
    }
}
