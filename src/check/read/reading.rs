//! How sure a reading is.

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
