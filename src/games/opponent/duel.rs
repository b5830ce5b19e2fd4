//! The exact result of one Pig strategy against another.

use super::pig::Strategy;
use crate::games::rules::pig::Choice;
use crate::games::solve::pig::Solution;
use crate::games::solve::sweep::{Prospect, Table, settle, sweep};

/// Strategy A's chance of winning when it goes first, and when it goes second.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Duel {
    pub first: f64,
    pub second: f64,
}

impl Duel {
    /// The chance of winning when a coin decides who starts.
    pub fn overall(self) -> f64 {
        self.first.midpoint(self.second)
    }
}

pub fn duel(solution: &Solution, a: Strategy, b: Strategy) -> Duel {
    let goal = solution.goal().size();
    let (mut a_starts, mut b_starts) = (Table::new(goal), Table::new(goal));
    for i in (0..goal).rev() {
        for j in (0..goal).rev() {
            let a_turn = following(a.plan(solution, i, j), b_starts.replies(j, i));
            let b_turn = following(b.plan(solution, j, i), a_starts.replies(i, j));
            let [a_wins, b_wins] = settle([0.5; 2], a_turn, b_turn);
            a_starts.set(i, j, a_wins);
            b_starts.set(j, i, b_wins);
        }
    }
    Duel { first: a_starts.get(0, 0), second: 1.0 - b_starts.get(0, 0) }
}

fn following(plan: impl Fn(usize) -> Choice, replies: &[f64]) -> impl Fn(f64) -> Prospect {
    move |unknown| sweep(replies, unknown, |total, _, _| plan(total) == Choice::Hold)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::FairRng;
    use crate::games::rules::Player;
    use crate::games::rules::pig::{Event, Game, Goal, State, USUAL_GOAL};

    #[test]
    fn duels_match_the_reference_figures() {
        let solution = Solution::new(USUAL_GOAL);
        for (a, b, first) in [
            ("optimal", "optimal", "0.530593"),
            ("hold:20", "hold:20", "0.534698"),
            ("optimal", "hold:20", "0.571498"),
        ] {
            let duel = duel(&solution, a.parse().unwrap(), b.parse().unwrap());
            assert_eq!(format!("{:.6}", duel.first), first, "{a} against {b}");
        }
    }

    #[test]
    fn hold_at_100_against_itself_is_a_race_to_one_lucky_turn() {
        let hold = "100".parse().unwrap();
        let pig = crate::games::solve::one_turn::outcomes(hold)[0].chance;
        let duel = duel(&Solution::new(USUAL_GOAL), Strategy::HoldAt(hold), Strategy::HoldAt(hold));
        assert!((duel.first - 1.0 / (1.0 + pig)).abs() < 1e-12);
        assert!((duel.first + duel.second - 1.0).abs() < 1e-12);
    }

    fn play_out(
        solution: &Solution,
        strategies: [Strategy; 2],
        first: Player,
        dice: &mut FairRng,
    ) -> Player {
        let mut game = Game::new(solution.goal(), first);
        loop {
            if let Some(winner) = game.winner() {
                return winner;
            }
            let State { mover, position } = game.state();
            let plan = strategies[mover as usize].plan(solution, position.mine, position.theirs);
            while game.state().mover == mover {
                game.play(match plan(game.state().position.turn_total) {
                    Choice::Roll => Event::Rolled(dice.die()),
                    Choice::Hold => Event::Held,
                })
                .unwrap();
            }
        }
    }

    #[test]
    fn games_played_through_the_rules_agree_with_the_exact_duel() {
        const GAMES: usize = 30_000;
        let mut dice = FairRng::new(6, 0);
        for (a, b, goal) in
            [("optimal", "hold:20", 100), ("keep-pace", "hold:100", 100), ("hold:3", "optimal", 25)]
        {
            let solution = Solution::new(Goal::clamped(goal));
            let strategies = [a.parse().unwrap(), b.parse().unwrap()];
            let exact = duel(&solution, strategies[0], strategies[1]);
            for (first, chance) in [(Player::One, exact.first), (Player::Two, exact.second)] {
                let a_wins =
                    |_: &usize| play_out(&solution, strategies, first, &mut dice) == Player::One;
                let share = (0..GAMES).filter(a_wins).count() as f64 / GAMES as f64;
                let standard_error = (chance * (1.0 - chance) / GAMES as f64).sqrt();
                assert!((share - chance).abs() < 4.0 * standard_error, "{a} {b}: {share} {chance}");
            }
        }
    }
}
