//! New take-away positions, drawn at random until the solver finds one worth playing.

use super::dice::FairRng;
use super::opponent::{Bot, Level};
use super::rules::Player;
use super::rules::takeaway::{Game, Last, Rules};
use super::solve::takeaway::Solution;

/// The first player can win it, but not by taking the same amount every time.
pub fn make(level: Level, rng: &mut FairRng) -> Rules {
    loop {
        if let Some(rules) = drawn(level, rng).filter(|&rules| is_worth_playing(rules)) {
            return rules;
        }
    }
}

/// Easy has a limit, medium has gaps among its amounts, and hard has three or four heaps.
fn drawn(level: Level, rng: &mut FairRng) -> Option<Rules> {
    let mut from = |least: u32, most: u32| least + rng.below(most - least + 1);
    let (heaps, amounts) = match level {
        Level::Easy => (from(10, 25).to_string(), format!("1-{}", from(2, 5))),
        Level::Medium => {
            let second = from(2, 5);
            (from(13, 25).to_string(), format!("1,{second},{}", from(second + 1, 8).max(4)))
        }
        Level::Hard => {
            let heaps: Vec<String> = (0..from(3, 4)).map(|_| from(2, 12).to_string()).collect();
            (heaps.join(","), "any".to_owned())
        }
    };
    let last = if from(0, 1) == 0 { Last::Loses } else { Last::Wins };
    Some(Rules { heaps: heaps.parse().ok()?, amounts: amounts.parse().ok()?, last })
}

fn is_worth_playing(rules: Rules) -> bool {
    let (solution, start) = (Solution::new(rules), Game::new(rules, Player::One));
    let mut amounts = rules.amounts.up_to(rules.heaps.total());
    solution.mover_wins(rules.heaps) && !amounts.any(|take| wins_by_taking(take, &start, &solution))
}

/// Against the puzzles' opponent, from any heap, and as near to that amount as is left.
fn wins_by_taking(take: usize, game: &Game, solution: &Solution) -> bool {
    if let Some(winner) = game.winner() {
        return winner == Player::One;
    }
    let moves = match game.mover() {
        Player::One => {
            let nearest =
                game.legal_moves().map(|legal| legal.take).filter(|&legal| legal <= take).max();
            let winning = solution.winning_moves(game.heaps());
            winning.filter(|played| Some(played.take) == nearest).collect()
        }
        Player::Two => Vec::from_iter(Bot::Perfect.choose(game, solution, |_| 0)),
    };
    let mut games = moves.into_iter().filter_map(|played| game.after(played).ok());
    games.any(|game| wins_by_taking(take, &game, solution))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::VariantArray;

    use super::*;
    use crate::games::rules::takeaway::Move;

    fn winner(rules: Rules, pick: impl Fn(&Game, &Solution) -> Option<Move>) -> Option<Player> {
        let (solution, mut game) = (Solution::new(rules), Game::new(rules, Player::One));
        while game.winner().is_none() {
            let played = match game.mover() {
                Player::One => pick(&game, &solution),
                Player::Two => Bot::Perfect.choose(&game, &solution, |_| 0),
            };
            game = game.after(played?).unwrap();
        }
        game.winner()
    }

    #[test]
    fn each_is_won_by_best_play_and_by_no_one_amount() {
        for &level in Level::VARIANTS {
            let made: Vec<Rules> =
                (0..100).map(|seed| make(level, &mut FairRng::new(seed, 0))).collect();
            assert!(BTreeSet::from_iter(made.iter().map(Rules::to_string)).len() > 40, "{level}");
            for rules in made {
                let best =
                    |game: &Game, solution: &Solution| solution.winning_moves(game.heaps()).next();
                assert_eq!(winner(rules, best), Some(Player::One), "{rules}");
                for take in 1..=12 {
                    let same = |game: &Game, _: &Solution| {
                        game.legal_moves().find(|legal| legal.take == take)
                    };
                    assert_ne!(winner(rules, same), Some(Player::One), "{rules}: {take}");
                }
            }
        }
    }

    #[test]
    fn a_position_that_one_amount_wins_is_turned_down() {
        assert!(!is_worth_playing(Rules::parsed("4", "1-3", Last::Loses)));
        assert!(is_worth_playing(Rules::parsed("7", "1-3", Last::Loses)));
    }
}
