//! Many small runs of three lengths, whose estimates show how the error shrinks.

use std::ops::RangeInclusive;

use super::roller::Roller;
use super::statistic::Statistic;
use super::tally::Tally;
use crate::games::rules::pig::Hold;

#[derive(Debug, Clone)]
pub struct Spread {
    dice: Roller,
    /// The turns of the shortest runs. Each of the others has four times as many.
    shortest: u64,
    /// One run of each length at a time, so that the piles grow together.
    runs: Vec<[Tally; 3]>,
}

/// The estimates from the runs of one length, rising.
pub struct Estimates {
    pub turns: u64,
    pub values: Vec<f64>,
}

impl Spread {
    /// What the shortest runs can be.
    pub const SIZES: [u64; 4] = [10, 100, 1000, 10_000];
    pub const USUAL_SIZE: u64 = 100;
    pub const RUNS: usize = 1000;

    pub fn new(dice: Roller, shortest: u64) -> Self {
        Self { dice, shortest, runs: Vec::new() }
    }

    /// Starts afresh, with the dice that come next.
    pub fn restart(&mut self, shortest: u64) {
        (self.shortest, self.runs) = (shortest, Vec::new());
    }

    pub fn hold(&self) -> Hold {
        self.dice.hold
    }

    pub fn lengths(&self) -> [u64; 3] {
        [1, 4, 16].map(|times| times * self.shortest)
    }

    pub fn done(&self) -> usize {
        self.runs.len()
    }

    pub fn is_finished(&self) -> bool {
        self.done() == Self::RUNS
    }

    /// Adds up to `runs` more of each length.
    pub fn roll(&mut self, runs: usize) {
        for _ in 0..runs.min(Self::RUNS - self.done()) {
            let tallies = self.lengths().map(|turns| self.dice.roll(turns).0);
            self.runs.push(tallies);
        }
    }

    pub fn estimates(&self, statistic: Statistic) -> [Estimates; 3] {
        std::array::from_fn(|length| {
            let estimate = |tallies: &[Tally; 3]| statistic.of(tallies[length], self.hold());
            let mut values: Vec<f64> = self.runs.iter().map(estimate).collect();
            values.sort_by(f64::total_cmp);
            Estimates { turns: self.lengths()[length], values }
        })
    }

    /// Each length's margin over that of the one before, if all runs are in and both are near a half.
    pub fn halving(&self, statistic: Statistic) -> Option<[f64; 2]> {
        let [short, middle, long] = self.estimates(statistic).map(|estimates| estimates.margin());
        let ratios = [middle? / short?, long? / middle?];
        let halves = ratios.iter().all(|ratio| (0.4..=0.6).contains(ratio));
        (halves && self.is_finished()).then_some(ratios)
    }
}

impl Estimates {
    /// Where 19 runs in 20 fell, once there are enough to leave some out at each end.
    pub fn middle(&self) -> Option<RangeInclusive<f64>> {
        let outside = self.values.len() / 40;
        (outside > 0).then(|| self.values[outside]..=self.values[self.values.len() - 1 - outside])
    }

    /// Half the width of the middle.
    pub fn margin(&self) -> Option<f64> {
        self.middle().map(|middle| (middle.end() - middle.start()) / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rules::pig::USUAL_HOLD;
    use crate::sim::BAND_95;

    fn rolled(seed: u64, at_a_time: usize) -> Spread {
        let mut spread = Spread::new(Roller::new(seed, USUAL_HOLD, 0), Spread::USUAL_SIZE);
        while !spread.is_finished() {
            spread.roll(at_a_time);
        }
        spread
    }

    #[test]
    fn the_runs_depend_on_the_seed_and_not_on_the_pace() {
        assert_eq!(rolled(1, 7).runs, rolled(1, 1000).runs);
        assert_ne!(rolled(1, 7).runs, rolled(2, 7).runs);
    }

    #[test]
    fn the_margins_are_those_that_the_standard_error_foretells() {
        let spread = rolled(3, 1000);
        for statistic in [Statistic::Share(0), Statistic::Share(20), Statistic::Mean] {
            let one_turn = statistic.after_one_turn(USUAL_HOLD).standard_error;
            for estimates in spread.estimates(statistic) {
                let foretold = BAND_95 * one_turn / (estimates.turns as f64).sqrt();
                assert!((estimates.margin().unwrap() / foretold - 1.0).abs() < 0.15);
                let middle = estimates.middle().unwrap();
                assert!(
                    estimates.values.iter().filter(|value| middle.contains(value)).count() >= 950
                );
            }
        }
    }
}
