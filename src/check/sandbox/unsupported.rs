//! A system where no program is run, so that nothing is confined.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{Confinement, Denial};

pub enum Sandbox {}

pub struct Tool {
    pub path: PathBuf,
    pub packages: Vec<PathBuf>,
}

impl Sandbox {
    pub fn new(_: &Path, _: &Confinement) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn folder(&self) -> &Path {
        match *self {}
    }

    pub fn tool(&self, _: impl AsRef<OsStr>) -> io::Result<Tool> {
        match *self {}
    }

    pub fn allow_running(&self, _: &Path) {}

    pub fn exceeded(&self) -> Option<&Denial> {
        None
    }

    pub fn denial(&self) -> Option<&Denial> {
        None
    }
}

pub fn trial() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn as_launcher() -> Option<ExitCode> {
    None
}

pub fn leaving_no_strays<T>(work: impl FnOnce() -> T) -> T {
    work()
}
