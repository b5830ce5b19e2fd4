//! The Pig simulation: rolling turns, counting them, and streaming the counts.
//!
//! The counts depend only on a run's [`Spec`], never on threads, vector width, pace or pauses.

mod block;
mod engine;
mod lanes;
mod pace;
mod results;
mod roller;
mod spec;
mod spread;
mod statistic;
mod tally;
pub mod worker;

pub use block::Turn;
pub use engine::Engine;
#[cfg(test)]
pub use engine::tests::flat_out;
pub use pace::Pace;
pub use results::{BAND_95, Estimate, Fairness, Results, Row};
pub use roller::Roller;
pub use spec::{Spec, Threads, Turns, USUAL_TURNS};
pub use spread::{Estimates, Spread};
pub use statistic::Statistic;
pub use tally::Tally;
