//! Systems without signals or job control: there is nothing to catch and nowhere to suspend to.

use std::io;

use super::mailbox::Mailbox;

pub fn forward_signals(_: &Mailbox) -> io::Result<()> {
    Ok(())
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn read_in_foreground<T>(read: impl Fn() -> io::Result<T>) -> io::Result<T> {
    read()
}

pub fn has_job_control() -> bool {
    false
}

pub fn stop_job() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub use stop_job as stop_process;
