//! A number that a run estimates.

use super::results::Estimate;
use super::tally::Tally;
use crate::games::rules::pig::Hold;
use crate::games::solve::one_turn;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Statistic {
    /// The share of turns that end on this score.
    Share(usize),
    /// The points a turn.
    Mean,
}

impl Statistic {
    pub fn all(hold: Hold) -> Vec<Self> {
        let shares = one_turn::outcomes(hold).into_iter().map(|end| Self::Share(end.score));
        shares.chain([Self::Mean]).collect()
    }

    /// Its value in a tally that has at least one turn.
    pub fn of(self, tally: Tally, hold: Hold) -> f64 {
        let sum = match self {
            Self::Share(score) => tally.count(score, hold),
            Self::Mean => tally.points(hold),
        };
        sum as f64 / tally.turns() as f64
    }

    /// The highest that it can be.
    pub fn most(self, hold: Hold) -> f64 {
        match self {
            Self::Share(_) => 1.0,
            Self::Mean => hold.get() as f64 + 5.0,
        }
    }

    /// Its exact value, with the standard error of a single turn.
    pub fn after_one_turn(self, hold: Hold) -> Estimate {
        match self {
            Self::Share(score) => {
                let outcome = one_turn::outcomes(hold).into_iter().find(|end| end.score == score);
                Estimate::share(0, 1, outcome.map_or(0.0, |end| end.chance))
            }
            Self::Mean => Estimate::mean(Tally::default(), hold),
        }
    }
}
