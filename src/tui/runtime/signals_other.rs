//! Systems without signals: there is nothing to catch.

use std::io;

pub fn survive_file_limits() {}

pub struct Interruptions;

impl Interruptions {
    pub fn watch() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn have_come(&self) -> bool {
        false
    }
}
