//! The rules of the games. No I/O and no generator: a roll is an argument.

mod amount_set;
mod amounts;
mod heaps;
pub mod pig;
pub mod puzzle;
pub mod takeaway;

/// A side of the table. `One` is always a person; `Two` is the opponent, computer or not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::Display, strum::EnumString, strum::VariantNames)]
pub enum Player {
    #[strum(serialize = "human")]
    One,
    #[strum(serialize = "computer")]
    Two,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}
