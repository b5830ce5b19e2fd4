//! The top of a histogram's axis, which steps down through round values as a run settles.

use crate::sim::{Estimate, Row};

/// The ceilings of each power of ten, in percent.
const ROUND: [f64; 7] = [100.0, 75.0, 50.0, 30.0, 20.0, 15.0, 12.5];
/// A bar that touched the top would look cut off.
const HEADROOM: f64 = 1.04;

/// The tops of the histogram's two axes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Ceilings {
    pub all: Ceiling,
    pub scores: Ceiling,
}

impl Ceilings {
    /// `rows` are the pigs, and then the scores.
    pub fn follow(&mut self, rows: &[Row], turns: u64) {
        self.scores.follow(&rows[1..], turns);
        self.all.follow(rows, turns);
        self.all.share = self.all.share.max(self.scores.share);
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ceiling {
    pub share: f64,
    /// Once a bar has pushed it up, it stays until this many turns, and so cannot flicker.
    held_until: u64,
}

impl Default for Ceiling {
    fn default() -> Self {
        Self { share: 1.0, held_until: 0 }
    }
}

impl Ceiling {
    /// It comes down as far as the bars are likely to allow from now on, and never below one.
    fn follow(&mut self, rows: &[Row], turns: u64) {
        let highest = |height: &dyn Fn(Estimate) -> f64| {
            round_up(rows.iter().map(|row| height(row.estimate)).fold(0.0, f64::max))
        };
        let needed = highest(&|bar| bar.value);
        let one_turn = 1.0 / turns.max(1) as f64;
        let likely = highest(&|bar| {
            (HEADROOM * bar.exact).max(bar.exact + 2.5 * bar.standard_error + one_turn)
        });
        if needed > self.share {
            *self = Self { share: needed, held_until: 10 * turns };
        } else if turns >= self.held_until {
            self.share = needed.max(likely).min(self.share);
        }
    }
}

fn round_up(share: f64) -> f64 {
    let ceilings = (2..6).flat_map(|power| ROUND.map(|percent| percent / 10_f64.powi(power)));
    ceilings.take_while(|&ceiling| ceiling >= share).last().unwrap_or(1.0)
}
