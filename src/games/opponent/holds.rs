//! Every hold value, measured in three ways.

use super::duel::{Duel, duel};
use super::pig::Strategy;
use crate::games::rules::pig::{Goal, Hold};
use crate::games::solve::alone::TurnsNeeded;
use crate::games::solve::one_turn;
use crate::games::solve::pig::Solution;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Figures {
    pub hold: Hold,
    /// The points a turn.
    pub mean: f64,
    /// The turns that it takes to reach the goal alone, on average.
    pub turns: f64,
    pub duel: Duel,
}

/// Measures hold values against one opponent.
pub struct Survey {
    goal: Goal,
    rival: Rival,
}

enum Rival {
    /// It ignores the other's score, so a duel follows from the turns that each needs.
    Steady(TurnsNeeded),
    Watchful(Strategy, Solution),
}

impl Survey {
    pub fn new(against: Strategy, goal: Goal) -> Self {
        let rival = match against {
            Strategy::HoldAt(hold) => Rival::Steady(TurnsNeeded::new(hold, goal)),
            Strategy::KeepPace | Strategy::Optimal => Rival::Watchful(against, Solution::new(goal)),
        };
        Self { goal, rival }
    }

    pub fn figures(&self, hold: Hold) -> Figures {
        let ours = TurnsNeeded::new(hold, self.goal);
        let duel = match &self.rival {
            Rival::Steady(theirs) => Duel {
                first: ours.chance_to_lead(theirs),
                second: 1.0 - theirs.chance_to_lead(&ours),
            },
            Rival::Watchful(strategy, solution) => {
                duel(solution, Strategy::HoldAt(hold), *strategy)
            }
        };
        Figures { hold, mean: one_turn::mean(hold), turns: ours.mean(), duel }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::FairRng;
    use crate::games::rules::Player;
    use crate::games::rules::pig::{Event, Game, USUAL_GOAL, USUAL_HOLD, finish_turn};

    fn figures(hold: u64, against: u64, goal: Goal) -> Figures {
        Survey::new(Strategy::HoldAt(Hold::clamped(against)), goal).figures(Hold::clamped(hold))
    }

    #[test]
    fn the_short_cut_agrees_with_the_full_duel() {
        for goal in [2, 7, 100, 200].map(Goal::clamped) {
            let solution = Solution::new(goal);
            for (ours, theirs) in [(1, 100), (2, 2), (20, 20), (25, 20), (51, 33), (100, 99)] {
                let [a, b] = [ours, theirs].map(|hold| Strategy::HoldAt(Hold::clamped(hold)));
                let (quick, full) = (figures(ours, theirs, goal).duel, duel(&solution, a, b));
                assert!(
                    (quick.first - full.first).abs() + (quick.second - full.second).abs() < 1e-10,
                    "{a} against {b} to {goal}"
                );
            }
        }
    }

    #[test]
    fn holding_at_20_takes_as_many_turns_as_nellers_million_games_did() {
        // Their standard error is about 0.005.
        let survey = Survey::new(Strategy::Optimal, USUAL_GOAL);
        assert!((survey.figures(USUAL_HOLD).turns - 12.634_906).abs() < 0.01);
    }

    fn played(holds: [usize; 2], first: Player, dice: &mut FairRng) -> Player {
        let mut game = Game::new(USUAL_GOAL, first);
        loop {
            if let Some(winner) = game.winner() {
                return winner;
            }
            let state = game.state();
            let (hold, total) = (holds[state.mover as usize], state.position.turn_total);
            let holds = total >= hold || total + state.position.mine >= 100;
            game.play(if holds { Event::Held } else { Event::Rolled(dice.die()) }).unwrap();
        }
    }

    #[test]
    fn games_played_by_the_rules_come_out_as_computed() {
        const GAMES: usize = 40_000;
        let (exact, dice) = (figures(25, 12, USUAL_GOAL), &mut FairRng::new(3, 0));
        for (first, chance) in [(Player::One, exact.duel.first), (Player::Two, exact.duel.second)] {
            let wins = (0..GAMES).filter(|_| played([25, 12], first, dice) == Player::One).count();
            assert!((wins as f64 / GAMES as f64 - chance).abs() < 0.01, "{wins} against {chance}");
        }
        let alone = |_| {
            let (mut score, mut turns) = (0, 0);
            while score < 100 {
                score += finish_turn(0, Hold::clamped(25.min(100 - score as u64)), || dice.die());
                turns += 1;
            }
            turns
        };
        assert!(
            ((0..GAMES).map(alone).sum::<usize>() as f64 / GAMES as f64 - exact.turns).abs() < 0.1
        );
    }
}
