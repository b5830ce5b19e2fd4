//! What the figure should be, whether chance can explain another, and which mistake would.

use crate::check::judge::pig_rules::Holder;
use crate::games::rules::pig::{Goal, Hold};
use crate::games::solve::alone::TurnsNeeded;
use crate::games::solve::one_turn::outcomes_of_a_die;

/// By Chernoff's bound, a right figure is this surprising with a chance under 2 exp(-11.5), or 1 in
/// 49,000. A check makes two such tests.
pub const TOO_SURPRISING: f64 = 11.5;

/// It is spelt as the word after `check`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Asked {
    #[strum(to_string = "pig-average")]
    Average,
    #[strum(to_string = "pig-first")]
    First,
}

/// What one game adds to the sum that is averaged: the chance of 0, of 1, and so on.
pub struct OneGame(Vec<f64>);

impl Asked {
    pub fn of(self, turns: &TurnsNeeded) -> OneGame {
        let lead = turns.chance_to_lead(turns);
        OneGame(if self == Self::First { vec![1.0 - lead, lead] } else { turns.chances() })
    }

    /// The figure that each usual mistake gives.
    pub fn mistakes(self, Holder { hold, goal }: Holder) -> Vec<(f64, String)> {
        let figure = |turns: TurnsNeeded| self.of(&turns).mean();
        let right = figure(TurnsNeeded::new(hold, goal));
        let until_it_wins = |score: usize| hold.min(Hold::clamped((goal.size() - score) as u64));
        let mut all = vec![
            (
                figure(TurnsNeeded::playing(hold, goal, |_| outcomes_of_a_die(hold, 6))),
                format!(
                    "rolling on to {hold} when less would reach the goal. Hold as soon as that wins"
                ),
            ),
            (
                figure(TurnsNeeded::playing(hold, goal, |at| {
                    outcomes_of_a_die(until_it_wins(at), 5)
                })),
                "a die of 0 to 5 or 1 to 5, which never shows a 6".to_owned(),
            ),
            (
                figure(TurnsNeeded::new(Hold::clamped(hold.get() + 1), goal)),
                format!("holding only above {hold}. Roll while total < {hold}, not <= {hold}"),
            ),
            (
                figure(TurnsNeeded::new(hold, Goal::clamped(goal.get() + 1))),
                format!("a game that ends only above {goal}. A score of {goal} wins"),
            ),
        ];
        let others: &[(f64, &str)] = match self {
            Self::Average => &[
                (right + 1.0, "a count of turns that starts from 1, or has one too many"),
                (right - 1.0, "a count that leaves out the last turn"),
            ],
            Self::First => &[
                (1.0 - right, "the second player's share"),
                (
                    0.5,
                    "games in which starting is no advantage. The same player starts each, and the first to the goal wins at once",
                ),
            ],
        };
        all.extend(others.iter().map(|&(figure, cause)| (figure, cause.to_owned())));
        all
    }
}

impl OneGame {
    fn expected(&self, of: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().enumerate().map(|(value, chance)| of(value as f64) * chance).sum()
    }

    pub fn mean(&self) -> f64 {
        self.expected(|value| value)
    }

    /// The standard error of the mean of so many games.
    pub fn error(&self, games: u64) -> f64 {
        let mean = self.mean();
        (self.expected(|value| (value - mean).powi(2)) / games as f64).sqrt()
    }

    /// The exponent of Chernoff's bound on a mean that is as far off. Any slope gives a true bound.
    pub fn surprise(&self, games: u64, seen: f64) -> f64 {
        let (mean, spread) = (self.mean(), self.error(1));
        let slope = ((seen - mean) / spread.powi(2)).clamp(-1.0 / spread, 1.0 / spread);
        let growth = self.expected(|value| (slope * (value - mean)).exp()).ln();
        games as f64 * (slope * (seen - mean) - growth)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The exact chance of each sum of so many games.
    fn sums(one: &OneGame, games: u64) -> Vec<f64> {
        (0..games).fold(vec![1.0], |before, _| {
            let mut after = vec![0.0; before.len() + one.0.len()];
            for (sum, chance) in before.iter().enumerate().filter(|(_, chance)| **chance > 1e-30) {
                one.0.iter().enumerate().for_each(|(more, its)| after[sum + more] += chance * its);
            }
            after
        })
    }

    #[test]
    fn chance_makes_a_right_figure_too_surprising_less_than_once_in_20_000() {
        let turns = TurnsNeeded::new(Holder::USUAL.hold, Holder::USUAL.goal);
        for (asked, games) in [
            (Asked::Average, 1),
            (Asked::Average, 12),
            (Asked::Average, 1009),
            (Asked::First, 31),
            (Asked::First, 5003),
        ] {
            let one = asked.of(&turns);
            let fails = |&(sum, _): &(usize, f64)| {
                one.surprise(games, sum as f64 / games as f64) > TOO_SURPRISING
            };
            let chance: f64 =
                sums(&one, games).into_iter().enumerate().filter(fails).map(|it| it.1).sum();
            assert!(chance > 0.0 && chance < 1.0 / 20_000.0, "{asked} {games}: {chance}");
        }
    }
}
