//! From what a teacher downloads to each student's programs.
//!
//! [`students_in`] gives a [`Submission`] for each row, mostly from names. Reading one gives the
//! student's [`Work`], and each of its mains has its [`Files`].

mod choosing;
mod class;
mod entry;
mod kind;
mod layouts;
mod neighbours;
mod program;
mod source;
mod store;
mod submission;
#[cfg(test)]
mod tests;
mod work;
mod zip;

pub use self::choosing::{Listing, listing};
pub use self::class::{MARKS, one_student, students_in};
pub use self::kind::{Kind, is_executable};
pub use self::layouts::{Student, claim};
pub use self::program::Files;
pub use self::submission::Submission;
pub use self::work::{Work, shown};
