//! What the exercise asks of a program.

use crate::game::takeaway::{Game, Illegal, Move, Rules};
use crate::opponent::Bot;
use crate::solve::takeaway::Solution;
use crate::text::{counted, list};

pub struct Brief {
    pub(super) rules: Rules,
    pub(super) start: i64,
    pub(super) most: i64,
    noun: &'static str,
    opponent: Bot,
    solution: Solution,
}

impl Brief {
    pub fn twenty_three(opponent: Option<Bot>) -> Self {
        Self::new(Rules::TWENTY_THREE, "toothpick", opponent.unwrap_or(Bot::Textbook))
    }

    pub fn twenty_one(opponent: Option<Bot>) -> Self {
        Self::new(Rules::TWENTY_ONE, "matchstick", opponent.unwrap_or(Bot::Perfect))
    }

    fn new(rules: Rules, noun: &'static str, opponent: Bot) -> Self {
        let (start, most) = (rules.heaps.total() as i64, rules.moves(rules.heaps).count() as i64);
        Self { rules, start, most, noun, opponent, solution: Solution::new(rules) }
    }

    pub(super) fn sticks(&self, count: i64) -> String {
        counted(count.unsigned_abs(), self.noun)
    }

    pub(super) fn picks_in_words(&self) -> String {
        self.rules.amounts.in_words()
    }

    pub(super) fn picks_at(&self, pile: i64) -> impl DoubleEndedIterator<Item = i64> + use<> {
        1..=self.most.min(pile)
    }

    pub(super) fn must_never_lose(&self) -> bool {
        self.opponent == Bot::Perfect
    }

    pub(super) fn winning_pick(&self, game: &Game) -> Option<i64> {
        self.solution.winning_moves(game.heaps()).next().map(|winning| winning.take as i64)
    }

    /// What the computer was meant to do, once that is known to have held.
    pub(super) fn strategy_in_words(&self) -> Option<String> {
        Some(match self.opponent {
            Bot::Perfect => "The computer never missed a win.".to_owned(),
            Bot::Textbook => "The computer left the last one whenever it could.".to_owned(),
            Bot::Random => return None,
            other => format!("The computer kept to the {other} rule."),
        })
    }

    /// Says what the computer should have done, if taking `take` was not that.
    pub(super) fn slip(&self, game: &Game, take: i64) -> Option<String> {
        let choice =
            |draw: u32| self.opponent.choose(game, &self.solution, |choices| draw % choices);
        let mut allowed: Vec<i64> =
            (0..self.most as u32).filter_map(choice).map(|chosen| chosen.take as i64).collect();
        allowed.dedup();
        let is_lost_anyway = self.must_never_lose() && self.winning_pick(game).is_none();
        let (pile, right) = (pile(game), *allowed.first()?);
        (!allowed.contains(&take) && !is_lost_anyway).then(|| {
            let (sticks, allowed) = (self.sticks(pile), list(&allowed, "or"));
            format!("With {sticks} left, the computer took {take}. It should take {allowed}, and leave you {}.", pile - right)
        })
    }
}

pub fn pile(game: &Game) -> i64 {
    game.heaps().total() as i64
}

pub fn taking(game: &Game, take: i64) -> Result<Game, Illegal> {
    game.after(Move { heap: 0, take: take.try_into().unwrap_or(0) })
}
