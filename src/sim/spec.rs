//! What a run is.

use crate::games::dice::{CLibrary, SeededRng};
use crate::games::rules::pig::{Hold, USUAL_HOLD};
use crate::text::Bounded;

pub type Turns = Bounded<1, 10_000_000_000_000>;
pub type Threads = Bounded<1, 1024>;

pub const USUAL_TURNS: Turns = Turns::clamped(10_000_000);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spec {
    pub turns: Turns,
    pub hold: Hold,
    pub dice: SeededRng,
}

impl Spec {
    /// The run that gave the exercise its table.
    pub const EXERCISE: Self =
        Self { turns: USUAL_TURNS, hold: USUAL_HOLD, dice: SeededRng::C(CLibrary::Glibc, 1000) };
}
