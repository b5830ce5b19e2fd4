//! Pig, played perfectly by both sides.

use super::sweep::{Table, settle, sweep};
use crate::games::rules::pig::{Choice, Goal, Position};

/// The mover's chance of winning after each choice.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Odds {
    pub roll: f64,
    /// A turn starts with a roll, so there is no holding at a total of 0.
    pub hold: Option<f64>,
}

impl Odds {
    pub fn best(self) -> Choice {
        match self.hold {
            Some(hold) if hold >= self.roll => Choice::Hold,
            _ => Choice::Roll,
        }
    }

    pub fn win(self) -> f64 {
        self.after(self.best())
    }

    pub fn after(self, choice: Choice) -> f64 {
        match (choice, self.hold) {
            (Choice::Hold, Some(hold)) => hold,
            _ => self.roll,
        }
    }
}

/// Solving visits every state, but keeps only those that start a turn: one sweep gives the rest.
#[derive(Debug, Clone)]
pub struct Solution {
    goal: Goal,
    starts: Table,
}

impl Solution {
    pub fn new(goal: Goal) -> Self {
        let mut starts = Table::new(goal.size());
        for high in (0..goal.size()).rev() {
            for low in (0..=high).rev() {
                let best = |mine, theirs, unknown| {
                    sweep(starts.replies(theirs, mine), unknown, |_, roll, hold| hold >= roll)
                };
                let guess = [starts.guess(low, high), starts.guess(high, low)];
                let [behind, ahead] = settle(guess, |y| best(low, high, y), |x| best(high, low, x));
                starts.set(low, high, behind);
                starts.set(high, low, ahead);
            }
        }
        Self { goal, starts }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The odds at each turn total that is short of the goal. Both scores must be short of it too.
    pub fn turn(&self, mine: usize, theirs: usize) -> Vec<Odds> {
        let replies = self.starts.replies(theirs, mine);
        let mut odds =
            vec![Odds { roll: self.starts.get(mine, theirs), hold: None }; replies.len()];
        sweep(replies, replies[0], |total, roll, hold| {
            odds[total] = Odds { roll, hold: Some(hold) };
            hold >= roll
        });
        odds
    }

    pub fn odds(&self, Position { mine, theirs, turn_total }: Position) -> Odds {
        let within_the_turn = self.turn(mine, theirs).get(turn_total).copied();
        within_the_turn.unwrap_or_else(|| {
            let roll = 1.0 - self.starts.get(theirs, mine) / 6.0;
            Odds { roll, hold: Some(1.0) }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rules::pig::USUAL_GOAL;

    /// `win[mine][theirs][turn total]`
    type States = Vec<Vec<Vec<f64>>>;

    fn every_state(goal: Goal) -> States {
        let solution = Solution::new(goal);
        let turn = |i, j| solution.turn(i, j).into_iter().map(Odds::win).collect();
        (0..goal.size()).map(|i| (0..goal.size()).map(|j| turn(i, j)).collect()).collect()
    }

    fn indices(goal: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        let pairs = (0..goal).flat_map(move |i| (0..goal).map(move |j| (i, j)));
        pairs.flat_map(move |(i, j)| (0..goal - i).map(move |k| (i, j, k)))
    }

    fn equation(win: &States, (i, j, k): (usize, usize, usize)) -> f64 {
        let onward: f64 = (2..=6).map(|pips| win[i][j].get(k + pips).unwrap_or(&1.0)).sum();
        let roll = (1.0 - win[j][i][0] + onward) / 6.0;
        if k == 0 { roll } else { roll.max(1.0 - win[j][i + k][0]) }
    }

    #[test]
    fn the_first_player_wins_as_published() {
        let win = Solution::new(USUAL_GOAL).turn(0, 0)[0].win();
        assert!((win - 0.530_592_725).abs() < 1e-9, "{win}");
    }

    #[test]
    fn every_state_satisfies_its_equation() {
        assert_eq!(indices(USUAL_GOAL.size()).count(), 505_000);
        for goal in [USUAL_GOAL, Goal::clamped(u64::MAX)] {
            let win = every_state(goal);
            for state @ (i, j, k) in indices(goal.size()) {
                assert!((win[i][j][k] - equation(&win, state)).abs() < 1e-13, "{state:?}");
            }
        }
    }

    #[test]
    fn small_goals_agree_with_plain_value_iteration() {
        for goal in [2, 3, 7, 12, 30].map(Goal::clamped) {
            let size = goal.size();
            let mut plain: States = (0..size).map(|i| vec![vec![0.0; size - i]; size]).collect();
            for state @ (i, j, k) in (0..400).flat_map(|_| indices(size)) {
                plain[i][j][k] = equation(&plain, state);
            }
            let win = every_state(goal);
            for (i, j, k) in indices(size) {
                assert!((win[i][j][k] - plain[i][j][k]).abs() < 1e-10, "{goal}: {i} {j} {k}");
            }
        }
    }

    #[test]
    fn perfect_play_sometimes_rolls_above_a_total_where_it_holds() {
        let solution = Solution::new(USUAL_GOAL);
        let holds_then_rolls =
            |pair: &[Odds]| [pair[0].best(), pair[1].best()] == [Choice::Hold, Choice::Roll];
        assert!((0..100).any(|mine| solution.turn(mine, 30).windows(2).any(holds_then_rolls)));
    }
}
