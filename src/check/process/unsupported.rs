//! A system without pseudo-terminals, where no process can be started.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::limits::Limits;
use super::waiting::Silences;
use crate::check::dialogue::{Patience, Reply};
use crate::check::sandbox::{Folder, Sandbox};

pub struct Launcher<'a> {
    sandbox: &'a Sandbox,
    pub folder: Folder,
}

impl<'a> Launcher<'a> {
    pub fn new(
        sandbox: &'a Sandbox,
        _: &Command,
        _: Option<super::Server>,
        _: Option<&Path>,
        _: &[PathBuf],
    ) -> io::Result<Self> {
        match *sandbox {}
    }

    pub fn start(&mut self, _: u64, _: Limits) -> io::Result<()> {
        match *self.sandbox {}
    }

    pub fn type_line(&mut self, _: &str) {}

    pub fn count_an_answer(&self) {}

    pub fn listen(&mut self, _: Limits, _: Patience, _: &mut Silences) -> Reply {
        match *self.sandbox {}
    }

    pub fn succeeded(&mut self) -> bool {
        match *self.sandbox {}
    }

    pub fn stop(&mut self) -> bool {
        match *self.sandbox {}
    }
}
