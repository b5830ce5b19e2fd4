//! Signals, job control and closed windows, on Unix.

use std::time::Duration;
use std::{io, process, thread};

use nix::sys::signal::{SigSet, Signal::SIGTTIN};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGSTOP, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::mailbox::{HANG_UP, Mail, Mailbox, exit_code_for};
use super::signals::{is_heeded, of_interest};
use super::{FOREGROUND_POLL, terminal};

pub fn forward_signals(mailbox: &Mailbox) -> io::Result<()> {
    let heeded = of_interest().filter(|&signal| is_heeded(signal));
    let mut signals = Signals::new(heeded.chain([SIGCONT, SIGWINCH]))?;
    mailbox.spawn(move |mailbox| {
        for signal in signals.forever() {
            match signal {
                SIGTSTP => mailbox.post(Mail::StopRequested),
                SIGCONT => mailbox.post(Mail::Continued),
                // crossterm reports resizes too, but not one that comes before its first read.
                SIGWINCH => mailbox.post(Mail::Resized),
                _ => terminate(mailbox, signal as u8),
            }
        }
    })?;
    mailbox.spawn(|mailbox| {
        wait_for_hang_up();
        terminate(mailbox, HANG_UP);
    })
}

/// Asks the loop to end. If it is stuck writing to a terminal that nobody reads, ends without it.
fn terminate(mailbox: &Mailbox, signal: u8) {
    const PATIENCE: Duration = Duration::from_secs(2);
    let _ = mailbox.spawn(move |_| {
        thread::sleep(PATIENCE);
        let _ = crossterm::terminal::disable_raw_mode();
        process::exit(exit_code_for(signal).into());
    });
    mailbox.post(Mail::Terminated(signal));
}

/// A closing window does not always send SIGHUP.
fn wait_for_hang_up() {
    let stdout = io::stdout();
    loop {
        // With no events asked for, Linux sleeps until a hang-up. macOS would never wake, so other
        // systems check once a second.
        if cfg!(target_os = "linux") {
            let _ = poll(&mut [PollFd::new(&stdout, PollFlags::empty())], None);
        }
        if !terminal::is_connected() {
            return;
        }
        thread::sleep(Duration::from_secs(1));
    }
}

pub fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdin()).map_or(true, |group| group == getpgrp())
}

/// Reads the terminal, waiting out any time in the background.
///
/// A read there would stop the job at the first key typed to the shell, or just after its `fg`.
/// With SIGTTIN blocked it fails instead, and can be tried again.
pub fn read_in_foreground<T>(read: impl Fn() -> io::Result<T>) -> io::Result<T> {
    SigSet::from(SIGTTIN).thread_block()?;
    loop {
        match read() {
            Err(error) if Errno::from_io_error(&error) == Some(Errno::IO) => {
                thread::sleep(FOREGROUND_POLL)
            }
            outcome => return outcome,
        }
    }
}

/// In the session leader's own group there is no shell above us, and so nobody to type `fg`.
pub fn has_job_control() -> bool {
    is_heeded(SIGTSTP) && getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the whole job as Ctrl-Z would, so that a wrapper script stops with it.
pub fn stop_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}

pub fn stop_process() -> io::Result<()> {
    signal_hook::low_level::raise(SIGSTOP)
}
