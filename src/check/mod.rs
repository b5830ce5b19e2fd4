//! Judging a student's program, in three parts:
//!
//! - [`run`] builds it and runs it on a pseudo-terminal. Only this part does I/O.
//! - [`read`] finds the piles, moves, winners and tables in what it printed.
//! - [`judge`] chooses what to type, and holds what was read against the rules.

mod dialogue;
pub mod files;
mod findings;
pub mod judge;
pub mod language;
pub mod read;
pub mod run;
#[cfg(test)]
pub mod tests;

pub use dialogue::Program;
pub use findings::{Finding, Findings, Kind, Kinds, Problem, Verdict};
