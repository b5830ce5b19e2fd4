//! The computer's ways of playing a take-away game. To add one, add a variant to [`Bot`].

use std::str::FromStr;

use strum::{VariantArray, VariantNames};

use super::level::Level;
use crate::games::rules::takeaway::{Amounts, Game, Last, Move, Rules};
use crate::games::solve::takeaway::Solution;
use crate::text::{self, Refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::VariantNames, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Bot {
    Textbook,
    Mirror,
    Perfect,
    Random,
    Medium,
}

/// A bot as a flag names it. Which one is easy depends on the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BotName {
    Level(Level),
    Bot(Bot),
}

impl BotName {
    pub fn all() -> Vec<&'static str> {
        let (levels, bots) = (<Level as VariantNames>::VARIANTS, <Bot as VariantNames>::VARIANTS);
        levels.iter().chain(bots.iter().filter(|bot| !levels.contains(bot))).copied().collect()
    }

    pub fn under(self, rules: Rules) -> Result<Bot, Refusal> {
        match self {
            Self::Level(level) => Ok(Bot::at(level, rules)),
            Self::Bot(bot) => bot.fit(rules),
        }
    }
}

impl FromStr for BotName {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        let known = text::name(input).map(Self::Level).or(text::name(input).map(Self::Bot));
        known.map_err(|_| Refusal::of(input, "is not known", &text::list(Self::all(), "or")))
    }
}

impl Bot {
    pub fn at(level: Level, rules: Rules) -> Self {
        match level {
            Level::Easy => Self::Textbook.fit(rules).unwrap_or(Self::Random),
            Level::Medium => Self::Medium,
            Level::Hard => Self::Perfect,
        }
    }

    pub fn level(self, rules: Rules) -> Option<Level> {
        <Level as VariantArray>::VARIANTS
            .iter()
            .copied()
            .find(|&level| Self::at(level, rules) == self)
    }

    /// What to try after beating it.
    pub fn level_above(self) -> Option<Level> {
        match self {
            Self::Textbook | Self::Mirror | Self::Random => Some(Level::Medium),
            Self::Medium => Some(Level::Hard),
            Self::Perfect => None,
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Textbook => "Picks at random until it can leave you the last one.",
            Self::Mirror => {
                "Makes each round add up to the same amount, then leaves you the last one."
            }
            Self::Perfect => "Never misses a win.",
            Self::Random => "Makes any legal move.",
            Self::Medium => {
                "Picks at random until half the sticks are gone, and then never misses a win."
            }
        }
    }

    /// Refuses rules under which this opponent's idea makes no sense.
    pub fn fit(self, rules: Rules) -> Result<Self, Refusal> {
        let need = match self {
            Self::Perfect | Self::Random | Self::Medium => return Ok(self),
            _ if rules.heaps.single().is_none() => "a single heap",
            _ if rules.amounts == Amounts::ANY || rules.amounts.unbroken_limit().is_none() => {
                "amounts from 1 up to a fixed limit, such as 1-3"
            }
            _ if rules.last == Last::Wins => "the last move to lose",
            _ => return Ok(self),
        };
        Err(Refusal::new(format!(
            "the {self} opponent needs {need}; easy, medium and hard fit any rules"
        )))
    }

    /// A legal move, unless the game is over. `below(n)` draws a number below `n`.
    pub fn choose(
        self,
        game: &Game,
        solution: &Solution,
        below: impl FnOnce(u32) -> u32,
    ) -> Option<Move> {
        let heaps = game.heaps();
        let legal: Vec<Move> = game.legal_moves().collect();
        let slowest =
            *legal.iter().min_by_key(|played| (played.take, usize::MAX - heaps[played.heap]))?;
        let taking = |take: usize| legal.iter().copied().find(|played| played.take == take);
        let leaving_one = || taking(heaps.total().saturating_sub(1).max(1));
        let mirroring =
            || taking(game.rules().amounts.unbroken_limit()? + 1 - game.moves().last()?.take);
        let planned = match self {
            Self::Textbook => leaving_one(),
            Self::Mirror => leaving_one().or_else(mirroring),
            Self::Perfect => solution.winning_moves(heaps).next().or(Some(slowest)),
            Self::Random => None,
            Self::Medium if 2 * heaps.total() > game.rules().heaps.total() => None,
            Self::Medium => solution.winning_moves(heaps).next(),
        };
        planned.or_else(|| legal.get(below(legal.len() as u32) as usize).copied())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::opponent::Opponent;
    use crate::games::rules::Player;
    use crate::text;

    /// Every amount that the opponent can take here, over all of its random draws.
    fn replies(bot: Bot, game: &Game) -> BTreeSet<usize> {
        let solution = Solution::new(game.rules());
        (0..12)
            .filter_map(|draw| bot.choose(game, &solution, |n| draw % n))
            .map(|m| m.take)
            .collect()
    }

    fn pile(size: usize) -> Game {
        Game::new(Rules::parsed(&size.to_string(), "1-3", Last::Loses), Player::Two)
    }

    fn after(game: &Game, take: usize) -> Game {
        game.after(Move { heap: 0, take }).unwrap()
    }

    /// The winner of every game that can follow, as `human` offers moves against `bot`.
    fn winners(game: &Game, bot: Bot, human: &impl Fn(&Game) -> BTreeSet<usize>) -> Vec<Player> {
        let takes = match (game.winner(), game.mover()) {
            (Some(winner), _) => return vec![winner],
            (None, Player::One) => human(game),
            (None, Player::Two) => replies(bot, game),
        };
        takes.into_iter().flat_map(|take| winners(&after(game, take), bot, human)).collect()
    }

    #[test]
    fn textbook_is_random_above_4_and_then_leaves_one() {
        for size in 1..=23 {
            let expected = match size {
                1 => vec![1],
                2..=4 => vec![size - 1],
                _ => vec![1, 2, 3],
            };
            assert_eq!(
                Vec::from_iter(replies(Bot::Textbook, &pile(size))),
                expected,
                "{size} left"
            );
        }
    }

    #[test]
    fn mirror_completes_the_round_to_4_and_opens_at_random() {
        for take in 1..=3 {
            assert_eq!(replies(Bot::Mirror, &after(&pile(23), take)), [4 - take].into());
            assert_eq!(replies(Bot::Mirror, &after(&pile(3 + take), take)), [2].into());
        }
        assert_eq!(replies(Bot::Mirror, &pile(23)), [1, 2, 3].into());
    }

    #[test]
    fn perfect_makes_a_lost_game_last_and_random_may_blunder() {
        assert_eq!(replies(Bot::Perfect, &pile(21)), [1].into());
        assert_eq!(replies(Bot::Random, &pile(2)), [1, 2].into());
    }

    #[test]
    fn the_computer_wins_every_line_of_21() {
        let anything = |game: &Game| game.legal_moves().map(|played| played.take).collect();
        let winners = winners(&Game::new(Rules::TWENTY_ONE, Player::One), Bot::Perfect, &anything);
        assert_eq!(winners, [Player::Two; 4 * 4 * 4 * 4]);
    }

    #[test]
    fn the_human_forces_a_win_in_23_against_every_opponent() {
        let leave_one_over_a_multiple_of_4 = |game: &Game| [(game.heaps()[0] - 1) % 4].into();
        for &bot in <Bot as VariantArray>::VARIANTS {
            let start = Game::new(Rules::TWENTY_THREE, Player::One);
            let winners = winners(&start, bot, &leave_one_over_a_multiple_of_4);
            assert!(!winners.is_empty() && !winners.contains(&Player::Two), "{bot}");
        }
    }

    #[test]
    fn each_rung_of_the_ladder_beats_a_careless_player_more_often() {
        for rules in [Rules::TWENTY_THREE, Rules::TWENTY_ONE, Rules::MARIENBAD] {
            let (solution, mut rng) =
                (Solution::new(rules), crate::games::dice::FairRng::new(1, 0));
            let mut computer_wins = |bot: Bot| {
                let mut game = Game::new(rules, Player::One);
                let mut next = |game: &Game| {
                    let player = if game.mover() == Player::One { Bot::Random } else { bot };
                    player.choose(game, &solution, |n| rng.below(n))
                };
                while let Some(played) = next(&game) {
                    game = game.after(played).unwrap();
                }
                game.winner() == Some(Player::Two)
            };
            let wins = [Level::Easy, Level::Medium, Level::Hard]
                .map(|level| (0..2000).filter(|_| computer_wins(Bot::at(level, rules))).count());
            assert!(wins.is_sorted_by(|a, b| a + 20 < *b), "{rules:?}: {wins:?}");
        }
    }

    #[test]
    fn only_opponents_that_fit_the_rules_are_offered() {
        let offered = |rules| text::list(Opponent::fitting(rules), "and");
        assert_eq!(
            offered(Rules::TWENTY_ONE),
            "textbook, medium, perfect, mirror, random and human"
        );
        for rules in [
            Rules::MARIENBAD,
            Rules::parsed("23", "1,3", Last::Loses),
            Rules::parsed("23", "half", Last::Loses),
            Rules::parsed("23", "1-3", Last::Wins),
        ] {
            assert_eq!(offered(rules), "random, medium, perfect and human");
        }
    }
}
