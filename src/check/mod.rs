//! Judging students' programs. [`batch::run`] is the way in: it takes a [`Job`], and gives [`Report`]s.
//!
//! - [`files`] finds the programs in a folder, and the files of each.
//! - [`language`] and [`run`] build one, and run it on a pseudo-terminal, in its [`sandbox`].
//! - [`read`] finds the piles, moves, winners and tables in what it printed.
//! - [`judge`] chooses what to type, and holds what was read against the rules.
//! - [`mod@write`] puts reports and hand-outs into words and formats.

pub mod batch;
mod checklist;
mod dialogue;
mod exercise;
pub mod files;
mod findings;
pub mod judge;
pub mod language;
pub mod read;
pub mod replay;
mod report;
pub mod run;
pub mod sandbox;
#[cfg(test)]
pub mod tests;
pub mod write;

pub use batch::Job;
pub use checklist::{Check, Status};
pub use exercise::Exercise;
#[cfg(test)]
pub use findings::Problem;
pub use findings::{Finding, Findings, Kind, Kinds, Verdict};
pub use report::{Line, Marking, Report};
pub use sandbox::Confinement;
