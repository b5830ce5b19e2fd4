//! One process on a pseudo-terminal, and telling when it has finished its reply.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use lazy_regex::regex_captures;
use rustix::process::{Pid, Signal, kill_process_group};

use super::child::Child;
use super::limits::Limits;
use super::processes::usage;
pub use super::processes::{adopts_orphans, leaving_no_strays};
use super::terminal::{SHOWS_READERS, Terminal, io_error};
use super::waiting::{Habits, Waiting};
use crate::check::dialogue::{Patience, Reply, State};
use crate::check::read::{self, line};

const MOST_MEMORY: u64 = 1 << 30;
const BETWEEN_LOOKS_AT_MEMORY: Duration = Duration::from_millis(100);
/// A long reply may take this many times the usual time and bytes, and only its end is kept.
const LONG_TIME: u32 = 8;
const LONG_BYTES: usize = 256;
const KEPT_OF_A_LONG_REPLY: usize = 1 << 17;

/// Fields are dropped in order. On macOS a killed process lingers until its terminal is closed.
pub struct Process {
    terminal: Terminal,
    child: Child,
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = kill_process_group(self.group(), Signal::KILL);
    }
}

impl Process {
    /// The process leads a session and a process group of its own.
    pub fn spawn(command: &Command, folder: &Path, variables: &[(&str, &str)]) -> io::Result<Self> {
        let (terminal, pts) = Terminal::open()?;
        let child = pty_process::blocking::Command::new(command.get_program())
            .args(command.get_args())
            .current_dir(folder)
            .envs([("TERM", "dumb"), ("PYTHONUTF8", "1"), ("PYTHONDONTWRITEBYTECODE", "1")])
            .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .envs(variables.iter().copied())
            .env("TMPDIR", folder)
            .spawn(pts)
            .map_err(io_error)?;
        Ok(Self { terminal, child: Child::new(Pid::from_child(&child)) })
    }

    /// Asks a fork server for a copy of itself, on a new terminal. The copy answers with its id once
    /// we have [adopted](adopts_orphans) it. `assets/check/sitecustomize.py` is the other side.
    pub fn fork(&mut self, request: &str, limits: Limits) -> io::Result<Self> {
        let (terminal, _) = Terminal::open()?;
        self.type_line(&format!("{} {request}", terminal.name()?));
        let (start, mut answer) = (Instant::now(), Vec::new());
        while self.child.status().is_none() && start.elapsed() < limits.time {
            self.terminal.read_into(&mut answer, Duration::from_millis(5));
            if let Some((_, id)) = regex_captures!(r"forked (\d+)\n", &read::plain(&answer))
                && let Some(id) = id.parse().ok().and_then(Pid::from_raw)
            {
                return Ok(Self { terminal, child: Child::new(id) });
            }
        }
        Err(io::Error::other("it did not answer"))
    }

    pub fn type_line(&mut self, line: &str) {
        self.terminal.type_line(line);
    }

    pub fn listen(&mut self, limits: Limits, patience: Patience, habits: &mut Habits) -> Reply {
        if habits.waiting == Waiting::NotYetKnown && !*SHOWS_READERS {
            habits.waiting = Waiting::ByItsSilence;
        }
        let mut output = Vec::new();
        let state = self.follow(&mut output, limits, patience, habits);
        let crash = self.child.status().filter(|_| state == State::Exits).and_then(crash);
        Reply { text: read::plain(&output), state: crash.map_or(state, State::Crashes) }
    }

    fn follow(
        &mut self,
        output: &mut Vec<u8>,
        limits: Limits,
        patience: Patience,
        habits: &mut Habits,
    ) -> State {
        let (timeout, most_time, most_bytes) = match patience {
            Patience::Short => (limits.time / 5, limits.time / 5, limits.bytes),
            Patience::Full => (limits.time, limits.time, limits.bytes),
            Patience::Long => (limits.time, limits.time * LONG_TIME, limits.bytes * LONG_BYTES),
        };
        let start = Instant::now();
        let (mut printed_at, mut looked_at, mut dropped, mut nap) =
            (start, start, 0, Duration::ZERO);
        loop {
            // The order matters: whatever it printed before it stopped must then be read.
            let has_ended = self.child.status().is_some();
            let is_reading =
                habits.waiting != Waiting::Never && *SHOWS_READERS && self.terminal.is_being_read();
            if is_reading {
                habits.waiting = Waiting::ByItsRead;
            }
            let has_stopped = has_ended || is_reading && !output.is_empty();
            let has_printed =
                self.terminal.read_into(output, if has_stopped { Duration::ZERO } else { nap });
            if has_printed {
                printed_at = Instant::now();
            }
            if patience == Patience::Long && output.len() > 2 * KEPT_OF_A_LONG_REPLY {
                dropped += output.drain(..KEPT_OF_A_LONG_REPLY).len();
            }
            let quiet = printed_at.elapsed();
            nap = (quiet / 4).clamp(Duration::from_micros(30), Duration::from_millis(5));
            let is_late = start.elapsed() > most_time || quiet > timeout;
            match () {
                () if dropped + output.len() > most_bytes => return State::Floods,
                () if (limits.is_cancelled)() || has_printed && is_late => return State::Hangs,
                () if has_printed => {}
                () if has_ended => return State::Exits,
                // Just after an answer, the read that took it may not have returned yet.
                () if is_reading && (has_stopped || quiet > Duration::from_millis(50)) => {
                    return State::Waits;
                }
                () if is_late || quiet > Duration::from_millis(2) => {
                    let words = last_words(output);
                    if (is_late || quiet > habits.patience_after(&words, timeout)) && self.is_idle()
                    {
                        if self.terminal.read_into(output, Duration::ZERO) {
                            printed_at = Instant::now();
                        } else if self.child.status().is_none() {
                            return habits.fell_silent(words);
                        }
                    } else if is_late {
                        return State::Hangs;
                    }
                }
                () => {}
            }
            if looked_at.elapsed() > BETWEEN_LOOKS_AT_MEMORY && habits.waiting != Waiting::Never {
                looked_at = Instant::now();
                if usage(self.group()).bytes > MOST_MEMORY {
                    return State::Crashes(
                        "it took more than 1 GB of memory, and was stopped".into(),
                    );
                }
            }
        }
    }

    /// Whether it exited with 0. It must have been listened to until it did.
    pub fn succeeded(&mut self) -> bool {
        self.child.status().is_some_and(|status| status.success())
    }

    fn is_idle(&self) -> bool {
        !self.terminal.has_unread_input() && !usage(self.group()).is_busy
    }

    fn group(&self) -> Pid {
        self.child.id
    }
}

fn last_words(output: &[u8]) -> String {
    let end = read::plain(&output[output.len().saturating_sub(200)..]);
    end.trim_end().lines().next_back().map(line::shape).unwrap_or_default()
}

fn crash(status: ExitStatus) -> Option<String> {
    Some(match Signal::from_named_raw(status.signal()?) {
        Some(Signal::SEGV | Signal::BUS) => {
            "a segmentation fault, from memory that is not its own".into()
        }
        Some(Signal::FPE) => "a division by zero".into(),
        _ => status.to_string(),
    })
}
