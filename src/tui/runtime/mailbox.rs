//! The one channel that keys, signals and workers all feed.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::{io, thread};

use crate::tui::Msg;

/// The number of SIGHUP, which a closed window is reported as even if no signal comes.
pub const HANG_UP: u8 = 1;

/// As a shell reports a death by that signal.
pub fn exit_code_for(signal: u8) -> u8 {
    128 + signal
}

/// When the loop falls this far behind, senders wait, so memory stays flat.
const CAPACITY: usize = 64;

#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Mail {
    App(Msg),
    Resized,
    StopRequested,
    Continued,
    Terminated(u8),
    Panicked,
    Failed(io::Error),
}

#[derive(Debug, derive_more::Display, derive_more::Error)]
#[display(
    "cannot start a thread: {_0}\nthe limit on processes (ulimit -u) or on memory may be too low"
)]
pub struct NoThread(#[error(not(source))] io::Error);

#[derive(Debug, Clone)]
pub struct Mailbox(SyncSender<Mail>);

impl Mailbox {
    pub fn new() -> (Self, Receiver<Mail>) {
        let (sender, receiver) = mpsc::sync_channel(CAPACITY);
        (Self(sender), receiver)
    }

    pub fn post(&self, mail: Mail) {
        // Sending fails only once the loop has ended, and the process is about to.
        let _ = self.0.send(mail);
    }

    pub fn send(&self, msg: impl Into<Msg>) {
        self.post(Mail::App(msg.into()));
    }

    /// Starts a thread that posts here. If it panics, that is posted too.
    pub fn spawn(&self, work: impl FnOnce(&Self) + Send + 'static) -> io::Result<()> {
        let mailbox = self.clone();
        let guarded = move || {
            if panic::catch_unwind(AssertUnwindSafe(|| work(&mailbox))).is_err() {
                mailbox.post(Mail::Panicked);
            }
        };
        thread::Builder::new()
            .spawn(guarded)
            .map(drop)
            .map_err(|cause| io::Error::other(NoThread(cause)))
    }
}
