//! One process on a pseudo-terminal, and telling when it has finished its reply.

use std::cell::Cell;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, kill_process_group};
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

use super::Limits;
use crate::check::dialogue::{Reply, State};
use crate::check::read;

/// How a program is known to be waiting for an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Listening {
    NotYetKnown,
    /// It is blocked reading the terminal. This is exact, and only Linux shows it.
    ByItsRead,
    /// It has taken its input and fallen quiet, which a slow program does too.
    ByItsSilence,
}

impl Default for Listening {
    fn default() -> Self {
        if cfg!(target_os = "linux") { Self::NotYetKnown } else { Self::ByItsSilence }
    }
}

pub struct Process {
    child: Child,
    pty: Pty,
    /// The program's side of the terminal, opened again so that it can be asked without blocking.
    far_side: OwnedFd,
}

impl Process {
    /// The process leads a session and a process group of its own.
    pub fn spawn(command: &[OsString], folder: &Path) -> io::Result<Self> {
        let (pty, pts) = pty_process::blocking::open().map_err(io_error)?;
        pty.resize(pty_process::Size::new(50, 200)).map_err(io_error)?;
        let flags = OFlags::RDWR | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
        let far_side = rustix::fs::open(rustix::pty::ptsname(&pty, [])?, flags, Mode::empty())?;
        let mut modes = tcgetattr(&far_side)?;
        modes.local_modes.remove(LocalModes::ECHO);
        tcsetattr(&far_side, OptionalActions::Now, &modes)?;
        let child = Command::new(&command[0])
            .args(&command[1..])
            .current_dir(folder)
            .envs([("TERM", "dumb"), ("PYTHONUTF8", "1"), ("PYTHONDONTWRITEBYTECODE", "1")])
            .env("TMPDIR", folder)
            .spawn(pts)
            .map_err(io_error)?;
        limit_files(&child);
        Ok(Self { child, pty, far_side })
    }

    pub fn type_line(&mut self, line: &str) {
        // A program that has gone is noticed when it is listened to.
        let _ = self.pty.write_all(format!("{line}\n").as_bytes());
    }

    pub fn listen(&mut self, limits: Limits, listening: &Cell<Listening>) -> Reply {
        let (start, mut output) = (Instant::now(), Vec::new());
        let mut quiet_since = start;
        let state = loop {
            // The order matters: whatever it printed before it stopped must then be read.
            let (status, is_reading) = (self.status(), self.is_reading());
            let has_printed = self.read_into(&mut output, Duration::ZERO);
            if has_printed {
                quiet_since = Instant::now();
            }
            if is_reading {
                listening.set(Listening::ByItsRead);
            }
            let quiet = quiet_since.elapsed();
            // Just after an answer, the read that took it may not have returned yet.
            let settled = !output.is_empty() || quiet > Duration::from_millis(50);
            let long_silent =
                quiet > Duration::from_millis(if output.is_empty() { 1500 } else { 200 });
            match (status, listening.get()) {
                _ if output.len() > limits.bytes => break State::Floods,
                _ if (limits.is_cancelled)() => break State::Hangs,
                _ if has_printed && start.elapsed() < limits.time => continue,
                (Some(status), _) => return ended(status, read::plain(&output)),
                _ if is_reading && settled => break State::Waits,
                (_, Listening::ByItsSilence) if long_silent && !self.has_unread_input() => {
                    break State::Waits;
                }
                // Some runtimes wait in `poll`, and only read once there is something to read.
                (_, Listening::NotYetKnown)
                    if start.elapsed() > limits.time && long_silent && !output.is_empty() =>
                {
                    listening.set(Listening::ByItsSilence);
                    break State::Waits;
                }
                _ if start.elapsed() > limits.time => break State::Hangs,
                _ => {}
            }
            let nap = (quiet / 4).clamp(Duration::from_micros(30), Duration::from_millis(5));
            if self.read_into(&mut output, nap) {
                quiet_since = Instant::now();
            }
        };
        Reply { text: read::plain(&output), state }
    }

    /// Whether it exited with 0. It must have been listened to until it did.
    pub fn succeeded(&mut self) -> bool {
        self.status().is_some_and(|status| status.success())
    }

    fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    fn has_unread_input(&self) -> bool {
        is_readable(&self.far_side, Duration::ZERO)
    }

    /// Linux lets one reader at a time into a terminal. While one is blocked there, even a read of
    /// no bytes would have to wait, and says so.
    fn is_reading(&self) -> bool {
        !self.has_unread_input()
            && rustix::io::read(&self.far_side, &mut [0_u8; 0]) == Err(Errno::AGAIN)
    }

    fn read_into(&mut self, output: &mut Vec<u8>, wait: Duration) -> bool {
        let mut bytes = [0; 1 << 12];
        let length =
            if is_readable(&self.pty, wait) { self.pty.read(&mut bytes).unwrap_or(0) } else { 0 };
        output.extend(&bytes[..length]);
        length > 0
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
    }
}

fn is_readable(terminal: &impl AsFd, wait: Duration) -> bool {
    let wait = Timespec::try_from(wait).unwrap_or_default();
    let mut polled = [PollFd::new(terminal, PollFlags::IN)];
    // macOS cannot poll a terminal, but can say how much is waiting in it.
    match poll(&mut polled, Some(&wait)) {
        Ok(_) if polled[0].revents().contains(PollFlags::NVAL) => {
            std::thread::sleep(Duration::try_from(wait).unwrap_or_default());
            rustix::io::ioctl_fionread(terminal).is_ok_and(|waiting| waiting > 0)
        }
        _ => polled[0].revents().contains(PollFlags::IN),
    }
}

fn ended(status: ExitStatus, text: String) -> Reply {
    let state = match status.signal().map(Signal::from_named_raw) {
        Some(Some(Signal::SEGV | Signal::BUS)) => {
            State::Crashes("a segmentation fault, from memory that is not its own".into())
        }
        Some(Some(Signal::FPE)) => State::Crashes("a division by zero".into()),
        Some(_) => State::Crashes(status.to_string()),
        None if status.success() => State::Exits,
        None => read::failure(&text),
    };
    Reply { text, state }
}

/// Keeps a runaway program from filling the disk, or leaving a core dump.
#[cfg(target_os = "linux")]
fn limit_files(child: &Child) {
    use rustix::process::{Resource, Rlimit, prlimit};
    for (resource, most) in [(Resource::Fsize, 256 << 20), (Resource::Core, 0)] {
        let _ = prlimit(
            Some(Pid::from_child(child)),
            resource,
            Rlimit { current: Some(most), maximum: Some(most) },
        );
    }
}

#[cfg(not(target_os = "linux"))]
fn limit_files(_: &Child) {}

fn io_error(error: pty_process::Error) -> io::Error {
    match error {
        pty_process::Error::Io(error) => error,
        other => io::Error::other(other),
    }
}
