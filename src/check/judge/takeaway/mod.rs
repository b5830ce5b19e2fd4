//! Judging a program that plays 23 or 21.

mod acquaintance;
mod brief;
mod coverage;
mod endings;
mod invalid;
mod legal;
mod round;
mod sitting;

use self::acquaintance::Acquaintance;
pub use self::brief::Brief;
use self::invalid::Probes;
use self::legal::Tour;
use self::sitting::Opposition;
use crate::check::dialogue::Program;
use crate::check::{Findings, Problem};

/// `answers` are typed first in every run.
pub fn judge(
    program: &dyn Program,
    brief: &Brief,
    answers: &[String],
    findings: &mut Findings,
) -> Result<(), Problem> {
    let known = Acquaintance::make(program, brief, answers)?;
    let opposition = &Opposition { program, brief, known };
    let tour = &Tour::make(opposition, findings)?;
    Probes { opposition, tour, findings }.run()
}
