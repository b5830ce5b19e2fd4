//! Telling when a run has finished its reply.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use super::launcher::Launcher;
use super::limits::Limits;
use super::terminal::SHOWS_READERS;
use super::waiting::{Silences, Waiting};
use crate::check::dialogue::{Patience, Reply, State};
use crate::check::read::{self, line};
use crate::check::sandbox::Denial;
use crate::check::sandbox::processes::usage;

/// A long reply may take this many times the usual time and bytes, and only its end is kept.
const LONG_TIME: u32 = 8;
const LONG_BYTES: usize = 256;
const KEPT_OF_A_LONG_REPLY: usize = 1 << 17;

impl Launcher<'_> {
    pub fn listen(&mut self, limits: Limits, patience: Patience, silences: &mut Silences) -> Reply {
        if silences.waiting == Waiting::NotYetKnown && !*SHOWS_READERS {
            silences.waiting = Waiting::ByItsSilence;
        }
        let mut output = Vec::new();
        let state = self.follow(&mut output, limits, patience, silences);
        let status = self.status().filter(|_| state == State::Exits);
        let text = read::plain(&output);
        if status.is_some_and(|status| status.signal() == Some(Signal::XFSZ.as_raw())) {
            self.sandbox.note(Denial::Disk);
        } else if self.sandbox.is_confined() {
            Denial::shown_by(&text).into_iter().for_each(|denial| self.sandbox.note(denial));
        }
        Reply { text, state: status.and_then(crash).map_or(state, State::Crashes) }
    }

    fn follow(
        &mut self,
        output: &mut Vec<u8>,
        limits: Limits,
        patience: Patience,
        silences: &mut Silences,
    ) -> State {
        let (timeout, most_time, most_bytes) = match patience {
            Patience::Short => (limits.time / 5, limits.time / 5, limits.bytes),
            Patience::Full => (limits.time, limits.time, limits.bytes),
            Patience::Long => (limits.time, limits.time * LONG_TIME, limits.bytes * LONG_BYTES),
            Patience::Longest => {
                (limits.time * LONG_TIME, limits.time * LONG_TIME, limits.bytes * LONG_BYTES)
            }
        };
        let start = Instant::now();
        let (mut printed_at, mut dropped, mut nap) = (start, 0, Duration::ZERO);
        loop {
            // The order matters: whatever it printed before it stopped must then be read.
            let has_ended = self.status().is_some();
            let is_reading = silences.waiting != Waiting::Never
                && *SHOWS_READERS
                && self.terminal.is_being_read();
            if is_reading {
                silences.waiting = Waiting::ByItsRead;
            }
            let has_stopped = has_ended || is_reading && !output.is_empty();
            let has_printed =
                self.terminal.read_into(output, if has_stopped { Duration::ZERO } else { nap });
            if has_printed {
                printed_at = Instant::now();
            }
            if most_bytes > limits.bytes && output.len() > 2 * KEPT_OF_A_LONG_REPLY {
                dropped += output.drain(..KEPT_OF_A_LONG_REPLY).len();
            }
            let quiet = printed_at.elapsed();
            nap = (quiet / 4).clamp(Duration::from_micros(30), Duration::from_millis(5));
            let is_late = start.elapsed() > most_time || quiet > timeout;
            match () {
                () if dropped + output.len() > most_bytes => {
                    // How much more has come is a matter of timing, which must not reach a report.
                    output.truncate(most_bytes - dropped);
                    return State::Floods;
                }
                () if (limits.is_cancelled)() || has_printed && is_late => return State::Hangs,
                () if has_printed => {}
                () if has_ended => return State::Exits,
                // Just after an answer, the read that took it may not have returned yet.
                () if is_reading && (has_stopped || quiet > Duration::from_millis(50)) => {
                    return State::Waits;
                }
                () if is_late || quiet > Duration::from_millis(2) => {
                    let words = last_words(output);
                    if (is_late || quiet > silences.patience_after(&words, timeout))
                        && self.is_idle()
                    {
                        if self.terminal.read_into(output, Duration::ZERO) {
                            printed_at = Instant::now();
                        } else if self.status().is_none() {
                            return silences.fell_silent(words);
                        }
                    } else if is_late {
                        return State::Hangs;
                    }
                }
                () => {}
            }
        }
    }

    fn is_idle(&self) -> bool {
        !self.terminal.has_unread_input() && usage(&[self.group.0]).busy == 0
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
