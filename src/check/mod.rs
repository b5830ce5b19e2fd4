//! Judging students' programs. [`batch::run`] is the way in: it takes a [`Job`], and gives [`Report`]s.
//!
//! - [`files`] finds the students in a download, and the programs of each.
//! - [`language`] and [`run`] build one, and run it on a pseudo-terminal, in its [`sandbox`].
//! - [`read`] fits a game to what it printed, or finds its table.
//! - [`judge`] chooses what to type, and holds what was read against the rules.
//! - [`mod@write`] puts reports and hand-outs into words and formats.

mod assignment;
pub mod batch;
mod checklist;
mod dialogue;
mod exercise;
pub mod files;
mod findings;
mod job;
pub mod judge;
pub mod language;
mod points;
mod process;
pub mod read;
pub mod replay;
mod report;
pub mod run;
pub mod sandbox;
mod seeming;
mod student;
#[cfg(test)]
pub mod tests;
pub mod write;

#[cfg(test)]
pub use assignment::Assignment;
pub use checklist::{Check, Status};
pub use exercise::Exercise;
pub use files::Submission;
#[cfg(test)]
pub use findings::Problem;
pub use findings::{Finding, Findings, Kind, Kinds, Verdict};
pub use job::{Job, USUAL_TIMEOUT};
pub use points::Points;
pub use report::{Line, Marking, Report};
pub use sandbox::Confinement;
