//! How many turns ended on each score.

use std::ops::AddAssign;

use crate::games::rules::pig::Hold;

/// A turn ends on 0, or passes its hold value by 0 to 5.
pub const ENDINGS: usize = 7;

/// Pigs first, and then the turns that held, by how far they passed the hold value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally(pub(super) [u64; ENDINGS]);

impl Tally {
    pub fn turns(&self) -> u64 {
        self.0.iter().sum()
    }

    pub fn count(&self, score: usize, hold: Hold) -> u64 {
        self.0[ending(score, hold)]
    }

    pub fn points(&self, hold: Hold) -> u64 {
        (hold.get()..).zip(&self.0[1..]).map(|(score, count)| score * count).sum()
    }

    pub(super) fn record(&mut self, score: usize, hold: Hold) {
        self.0[ending(score, hold)] += 1;
    }
}

fn ending(score: usize, hold: Hold) -> usize {
    (score + 1).saturating_sub(hold.size())
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(count, more)| *count += more);
    }
}
