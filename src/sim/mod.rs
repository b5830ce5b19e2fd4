//! The Pig simulation: rolling turns, counting them, and streaming the counts.
//!
//! The counts depend only on a run's [`Spec`], never on threads, vector width, pace or pauses.

mod block;
mod engine;
mod lanes;
mod pace;
mod results;
mod spread;
mod statistic;
mod tally;
pub mod worker;

use block::Turn;
pub use engine::Engine;
#[cfg(test)]
pub use engine::tests::flat_out;
pub use pace::Pace;
#[cfg(test)]
pub use pace::Schedule;
pub use results::{BAND_95, Estimate, Results, Row, Verdict};
pub use spread::{Estimates, Spread};
pub use statistic::Statistic;
pub use tally::Tally;

use crate::game::pig::{Hold, USUAL_HOLD};
use crate::rng::{CLibrary, SeededRng};
use crate::text::Bounded;

pub type Turns = Bounded<1, 10_000_000_000_000>;
pub type Threads = Bounded<1, 1024>;

pub const USUAL_TURNS: Turns = Turns::clamped(10_000_000);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spec {
    pub turns: Turns,
    pub hold: Hold,
    pub dice: SeededRng,
}

impl Spec {
    /// The run that gave the exercise its table.
    pub const EXERCISE: Self =
        Self { turns: USUAL_TURNS, hold: USUAL_HOLD, dice: SeededRng::C(CLibrary::Glibc, 1000) };
}
