//! Reading what a program printed, whatever its wording. All of it works on text alone.

pub mod fit;
pub mod grid;
pub mod line;
mod output;
pub mod table;
pub mod vocabulary;

pub use output::{decoded, plain};
