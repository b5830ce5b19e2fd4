//! How a slot changes from the first half of a game to the second.

use super::Said;

const MARGIN: i64 = 10;

/// Sums over the runs, of as many early readings as late ones.
#[derive(Default)]
pub struct Trend {
    pub early: i64,
    pub late: i64,
    pub pairs: i64,
}

impl Trend {
    pub fn of_its_values(slot: usize, runs: &[Vec<Said>]) -> Self {
        Self::of(runs.iter().map(|run| run.iter().flat_map(|said| said.values(slot)).collect()))
    }

    /// Of how often it comes in a reply that has it.
    pub fn of_its_count(slot: usize, runs: &[Vec<Said>]) -> Self {
        let count = |said: &Said| Some(said.values(slot).count() as i64).filter(|&it| it > 0);
        Self::of(runs.iter().map(|run| run.iter().filter_map(count).collect()))
    }

    /// Whether a count has doubled by more than chance, as in a record of all the moves so far.
    pub fn is_of_a_history(&self) -> bool {
        self.late > 2 * self.early + MARGIN
    }

    fn of(runs: impl Iterator<Item = Vec<i64>>) -> Self {
        let mut trend = Self::default();
        for readings in runs {
            let pairs = readings.iter().zip(readings.iter().rev());
            for (early, late) in pairs.take(readings.len() / 2) {
                trend.early += early;
                trend.late += late;
                trend.pairs += 1;
            }
        }
        trend
    }
}
