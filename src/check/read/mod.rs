//! Reading what a program printed, whatever its wording. All of it works on text alone.

mod grid;
pub mod line;
mod output;
pub mod prompt;
pub mod table;
pub mod winner;
pub mod wording;

#[cfg_attr(not(unix), allow(unused_imports, reason = "only Unix runs programs"))]
pub use output::{decoded, failure, java_names, missing_library, plain};
