//! A tally set beside the exact values.

use super::spec::Spec;
use super::tally::Tally;
use crate::games::rules::pig::Hold;
use crate::games::solve::one_turn::{self, Outcome};

/// 95% of estimates fall within this many standard errors of the exact value.
pub const BAND_95: f64 = 1.96;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub exact: f64,
    pub standard_error: f64,
}

impl Estimate {
    /// The share of `turns` turns that came out one way, when its chance is `exact`.
    pub fn share(count: u64, turns: u64, exact: f64) -> Self {
        Self::average(count as f64, turns, exact, exact * (1.0 - exact))
    }

    pub(super) fn mean(tally: Tally, hold: Hold) -> Self {
        let (exact, variance) = (one_turn::mean(hold), one_turn::variance(hold));
        Self::average(tally.points(hold) as f64, tally.turns(), exact, variance)
    }

    fn average(sum: f64, turns: u64, exact: f64, variance: f64) -> Self {
        let turns = turns.max(1) as f64;
        Self { value: sum / turns, exact, standard_error: (variance / turns).sqrt() }
    }

    /// The distance from the exact value, in standard errors.
    pub fn error(self) -> f64 {
        (self.value - self.exact) / self.standard_error
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Row {
    pub score: usize,
    pub count: u64,
    pub estimate: Estimate,
}

/// Whether fair dice could have given a table, judged by its worst row's error.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fairness {
    TooFewTurns,
    Plausible { worst: f64 },
    Unlikely { worst: f64 },
}

impl Fairness {
    pub fn sentence(self) -> String {
        let (brief, worst) = match self {
            Self::TooFewTurns => return "Too few turns to judge by.".to_owned(),
            Self::Plausible { worst } => ("Plausible", worst),
            Self::Unlikely { worst } => ("Unlikely", worst),
        };
        format!("{brief} for fair dice: the worst row is {worst:.1} standard errors off.")
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Results {
    pub spec: Spec,
    /// The turns counted so far.
    pub turns: u64,
    /// One for every possible score, rising.
    pub rows: Vec<Row>,
    pub mean: Estimate,
}

impl Results {
    pub fn new(spec: Spec, tally: Tally) -> Self {
        let (hold, turns) = (spec.hold, tally.turns());
        let row = |Outcome { score, chance }| {
            let count = tally.count(score, hold);
            Row { score, count, estimate: Estimate::share(count, turns, chance) }
        };
        let rows = one_turn::outcomes(hold).into_iter().map(row).collect();
        Self { spec, turns, rows, mean: Estimate::mean(tally, hold) }
    }

    pub fn fairness(&self) -> Fairness {
        // Fair dice put some row of seven past this limit in about one run of 300.
        const LIMIT: f64 = 3.5;
        const FEWEST_EXPECTED: f64 = 5.0;
        let estimates = || self.rows.iter().map(|row| row.estimate);
        let worst = estimates().map(|estimate| estimate.error().abs()).fold(0.0, f64::max);
        if estimates().any(|estimate| estimate.exact * (self.turns as f64) < FEWEST_EXPECTED) {
            Fairness::TooFewTurns
        } else if worst < LIMIT {
            Fairness::Plausible { worst }
        } else {
            Fairness::Unlikely { worst }
        }
    }

    pub fn csv(&self) -> String {
        let Spec { hold, dice, .. } = self.spec;
        let run = format!("{},{hold},{},{}", self.turns, dice.seed(), dice.kind());
        let line = |Row { score, count, estimate }: &Row| {
            format!("{score},{count},{},{},{run}\n", estimate.value, estimate.exact)
        };
        let lines: String = self.rows.iter().map(line).collect();
        format!("score,count,estimate,exact,turns,hold,seed,rng\n{lines}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(counts: [u64; 7]) -> Results {
        Results::new(Spec::EXERCISE, Tally(counts))
    }

    #[test]
    fn the_exercises_table_is_plausible_despite_two_rows_outside_the_band() {
        let results = results([6_248_964, 994_829, 950_414, 740_617, 542_030, 351_104, 172_042]);
        let errors = [0, 1].map(|row| format!("{:+.1}", results.rows[row].estimate.error()));
        assert_eq!(errors, ["+2.3", "-2.4"]);
        assert!(matches!(results.fairness(), Fairness::Plausible { .. }));
    }

    #[test]
    fn loaded_dice_are_unlikely_and_a_handful_of_turns_proves_nothing() {
        let loaded = results([7000, 800, 800, 600, 400, 300, 100]);
        assert!(matches!(loaded.fairness(), Fairness::Unlikely { .. }));
        assert_eq!(results([0, 0, 0, 0, 0, 0, 9]).fairness(), Fairness::TooFewTurns);
    }
}
