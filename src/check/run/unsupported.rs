//! A system without pseudo-terminals, where programs cannot be run.

use std::path::Path;
use std::time::Duration;

use super::Problem;
use super::dialogue::Program;

pub const CAN_RUN_PROGRAMS: bool = false;

#[derive(Clone, Copy)]
#[expect(dead_code, reason = "nothing is run")]
pub struct Limits<'a> {
    pub time: Duration,
    pub bytes: usize,
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

pub fn prepare<'a>(_: &Path, _: Limits<'a>) -> Result<Box<dyn Program + 'a>, Problem> {
    Err(Problem::doubt("This system cannot run programs for checking."))
}

pub fn leaving_no_strays<T>(work: impl FnOnce() -> T) -> T {
    work()
}
