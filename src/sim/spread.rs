//! Many small runs of three lengths, whose estimates show how the error shrinks.

use std::ops::RangeInclusive;

use super::statistic::Statistic;
use super::tally::Tally;
use crate::games::dice::FairRng;
use crate::games::rules::pig::{Hold, finish_turn};

#[derive(Debug, Clone)]
pub struct Spread {
    hold: Hold,
    dice: FairRng,
    /// One run of each length at a time, so that the piles grow together.
    runs: Vec<[Tally; 3]>,
}

/// The estimates from the runs of one length, rising.
pub struct Estimates {
    pub turns: u64,
    pub values: Vec<f64>,
}

impl Spread {
    pub const LENGTHS: [u64; 3] = [100, 400, 1600];
    pub const RUNS: usize = 1000;

    /// A main run's blocks have the seed's low streams, so this has the highest.
    pub fn new(seed: u64, hold: Hold) -> Self {
        Self { hold, dice: FairRng::new(seed, u64::MAX), runs: Vec::new() }
    }

    /// Starts afresh, with the dice that come next.
    pub fn clear(&mut self) {
        self.runs.clear();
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
            let tallies = Self::LENGTHS.map(|turns| self.run(turns));
            self.runs.push(tallies);
        }
    }

    fn run(&mut self, turns: u64) -> Tally {
        let mut tally = Tally::default();
        for _ in 0..turns {
            tally.record(finish_turn(0, self.hold, || self.dice.die()), self.hold);
        }
        tally
    }

    pub fn estimates(&self, statistic: Statistic) -> [Estimates; 3] {
        std::array::from_fn(|length| {
            let estimate = |tallies: &[Tally; 3]| statistic.of(tallies[length], self.hold);
            let mut values: Vec<f64> = self.runs.iter().map(estimate).collect();
            values.sort_by(f64::total_cmp);
            Estimates { turns: Self::LENGTHS[length], values }
        })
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
        let mut spread = Spread::new(seed, USUAL_HOLD);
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
