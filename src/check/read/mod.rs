//! Reading what a program printed, whatever its wording. All of it works on text alone.

mod grid;
pub mod line;
mod output;
pub mod prompt;
pub mod table;
pub mod winner;
pub mod wording;

pub use output::{decoded, plain};
