//! What decided a game of Pig: the dice, or the decisions.
//!
//! Each event moves player one's chance of winning. A choice can only lower the chooser's chance,
//! and that loss is its cost. Whatever the die then changes is luck.

use super::pig::Solution;
use crate::games::rules::Player;
use crate::games::rules::pig::{Choice, Game, State};

/// A choice that perfect play would not have made.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mistake {
    /// Its place among the game's events.
    pub event: usize,
    pub state: State,
    pub chose: Choice,
    pub cost: f64,
}

/// Chances are player one's.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    /// The chance of winning at the start, and after each event.
    pub chances: Vec<f64>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

impl Review {
    pub fn new(solution: &Solution, game: &Game) -> Self {
        let for_one = |state: State, chance: f64| match state.mover {
            Player::One => chance,
            Player::Two => 1.0 - chance,
        };
        let chance = |state: State| match state.position.theirs >= solution.goal().size() {
            true => for_one(state, 0.0),
            false => for_one(state, solution.odds(state.position).win()),
        };
        let states = game.events().iter().map(|&(state, _)| state).chain([game.state()]);
        let chances: Vec<f64> = states.map(chance).collect();

        let mut mistakes = Vec::new();
        for (index, &(state, event)) in game.events().iter().enumerate() {
            let chose = event.choice();
            let odds = solution.odds(state.position);
            if chose != odds.best() {
                mistakes.push(Mistake {
                    event: index,
                    state,
                    chose,
                    cost: odds.win() - odds.after(chose),
                });
            }
        }
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        Self { chances, mistakes }
    }

    /// What a player's decisions cost them in all.
    pub fn cost(&self, player: Player) -> f64 {
        let theirs = self.mistakes.iter().filter(|mistake| mistake.state.mover == player);
        theirs.fold(0.0, |sum, mistake| sum + mistake.cost)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::FairRng;
    use crate::games::rules::pig::{Event, USUAL_GOAL};

    #[test]
    fn luck_and_play_add_up_to_the_result_and_perfect_play_costs_nothing() {
        let solution = Solution::new(USUAL_GOAL);
        for seed in 0..20 {
            let (mut game, mut dice) = (Game::new(USUAL_GOAL, Player::One), FairRng::new(seed, 0));
            while game.winner().is_none() {
                let State { mover, position } = game.state();
                let holds = match mover {
                    Player::One => position.turn_total >= 4,
                    Player::Two => solution.odds(position).best() == Choice::Hold,
                };
                game.play(if holds { Event::Held } else { Event::Rolled(dice.die()) }).unwrap();
            }
            let review = Review::new(&solution, &game);
            let result = f64::from(game.winner() == Some(Player::One));
            let luck_of = |(&(state, event), after): (&(State, Event), &f64)| {
                let expected = solution.odds(state.position).after(event.choice());
                after - if state.mover == Player::One { expected } else { 1.0 - expected }
            };
            let luck: f64 = game.events().iter().zip(&review.chances[1..]).map(luck_of).sum();
            let explained = review.chances[0] + luck - review.cost(Player::One);
            assert!((explained - result).abs() < 1e-9, "seed {seed}");
            assert!(review.cost(Player::One) > 0.0);
            assert_eq!(review.cost(Player::Two), 0.0);
            assert!(review.mistakes.is_sorted_by(|a, b| a.cost >= b.cost));
        }
    }
}
