//! Reading what a program printed, whatever its wording. All of it works on text alone.

mod grid;
pub mod line;
mod output;
pub mod table;
pub mod vocabulary;
pub mod wording;

pub use output::{decoded, plain};

/// Only what was seen can accuse a program, or count in its favour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading<T> {
    Seen(T),
    /// A good guess, which is enough to play on with.
    Inferred(T),
}

impl<T> Reading<T> {
    pub fn seen(self) -> Option<T> {
        match self {
            Self::Seen(value) => Some(value),
            Self::Inferred(_) => None,
        }
    }

    pub fn guess(self) -> T {
        match self {
            Self::Seen(value) | Self::Inferred(value) => value,
        }
    }
}
