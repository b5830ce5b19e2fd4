//! Dice for short runs that are rolled on the spot, beside a main run.

use fearless_simd::Level;

use super::block::{self, Turn};
use super::tally::Tally;
use crate::games::rules::pig::Hold;

#[derive(Debug, Clone)]
pub struct Roller {
    pub hold: Hold,
    seed: u64,
    /// The next block's stream. A main run's blocks have the seed's low streams.
    next: u64,
}

impl Roller {
    /// Rollers with one seed and different numbers share no dice.
    pub fn new(seed: u64, hold: Hold, number: u8) -> Self {
        Self { hold, seed, next: (u64::from(number) + 1) << 55 }
    }

    /// Rolls so many turns, and gives the dice of the last too.
    pub fn roll(&mut self, turns: u64) -> (Tally, Turn) {
        let start = self.next;
        self.next += turns;
        block::roll_fast(Level::new(), self.seed, self.hold, start..self.next)
    }
}
