//! How many turns a player who holds at a fixed value needs to reach the goal.
//!
//! Such a player never looks at the other's score, so two of them race without affecting each other.

use super::one_turn::{self, Outcome};
use crate::games::rules::pig::{Goal, Hold};

/// A chance below this is lost in the rounding of the sums that it would join.
const NEGLIGIBLE: f64 = 1e-17;

#[derive(Debug, Clone)]
pub struct TurnsNeeded {
    /// The chance of still being short of the goal after 0 turns, 1 turn, and so on.
    unfinished: Vec<f64>,
}

impl TurnsNeeded {
    pub fn new(hold: Hold, goal: Goal) -> Self {
        // Near the goal it holds as soon as that wins.
        let hold_from = |score: usize| hold.min(Hold::clamped((goal.size() - score) as u64));
        Self::playing(hold, goal, |score| one_turn::outcomes(hold_from(score)))
    }

    /// `turn_from` gives a turn's outcomes at each score. Short of the goal, it banks `hold` or more.
    pub fn playing(hold: Hold, goal: Goal, turn_from: impl Fn(usize) -> Vec<Outcome>) -> Self {
        let goal = goal.size();
        let short_of_the_goal = |score: usize| {
            let mut outcomes = turn_from(score);
            outcomes.retain(|outcome| score + outcome.score < goal);
            (score, outcomes)
        };
        let scores = (hold.size()..goal).rev().chain([0]);
        let turns: Vec<(usize, Vec<Outcome>)> = scores.map(short_of_the_goal).collect();
        let mut chances = vec![0.0; goal];
        chances[0] = 1.0;
        let (mut unfinished, mut left) = (vec![1.0], 1.0);
        while left > NEGLIGIBLE {
            left = 0.0;
            // Scores only rise, so working downwards moves each chance just once.
            for &(score, ref outcomes) in &turns {
                let here = std::mem::take(&mut chances[score]);
                for outcome in outcomes {
                    chances[score + outcome.score] += here * outcome.chance;
                    left += here * outcome.chance;
                }
            }
            unfinished.push(left);
        }
        Self { unfinished }
    }

    /// The chance of needing 0 turns, 1 turn, and so on.
    pub fn chances(&self) -> Vec<f64> {
        [0.0].into_iter().chain(self.unfinished.windows(2).map(|pair| pair[0] - pair[1])).collect()
    }

    pub fn mean(&self) -> f64 {
        self.unfinished.iter().rev().sum()
    }

    /// The chance of winning when going first: the other has had one turn fewer, and is not there.
    pub fn chance_to_lead(&self, other: &Self) -> f64 {
        let finishing = self.unfinished.windows(2).map(|pair| pair[0] - pair[1]);
        finishing.zip(&other.unfinished).map(|(finishes, still_going)| finishes * still_going).sum()
    }
}
