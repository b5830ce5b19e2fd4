//! A system without pseudo-terminals, where no process can be started.

use std::io;
use std::path::Path;
use std::process::Command;

use super::limits::Limits;
use super::waiting::Habits;
use crate::check::dialogue::{Patience, Reply};

pub enum Process {}

impl Process {
    pub fn spawn(_: &Command, _: &Path, _: &[(&str, &str)]) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn fork(&mut self, _: &str, _: Limits) -> io::Result<Self> {
        match *self {}
    }

    pub fn type_line(&mut self, _: &str) {
        match *self {}
    }

    pub fn listen(&mut self, _: Limits, _: Patience, _: &mut Habits) -> Reply {
        match *self {}
    }

    pub fn succeeded(&mut self) -> bool {
        match *self {}
    }
}

pub fn adopts_orphans() -> bool {
    false
}

pub fn leaving_no_strays<T>(work: impl FnOnce() -> T) -> T {
    work()
}
