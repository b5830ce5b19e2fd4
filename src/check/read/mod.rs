//! Reading what a program printed, whatever its wording. All of it works on text alone.

mod grid;
pub mod line;
mod output;
mod reading;
pub mod table;
pub mod vocabulary;
pub mod wording;

pub use output::{decoded, plain};

pub use reading::Reading;
