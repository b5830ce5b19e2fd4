//! The goal that a game of Pig is played to, and how sure that is.

use std::collections::BTreeSet;

use super::judging::Hearing;
use super::lapse::{Account, Referee};
use super::moment::Seats;
use super::story::Story;
use crate::check::findings::Kind;
use crate::check::read::fit::weights::{Cost, ODD_GOAL, UNUSUAL_GOAL};
use crate::check::read::{line, vocabulary};
use crate::games::rules::Player;
use crate::games::rules::pig::USUAL_GOAL;

/// What a program says before its first die.
pub struct Stated {
    /// Those that could be its goal.
    pub numbers: BTreeSet<i64>,
    /// If its words plainly give one, and no other.
    goal: Option<i64>,
}

impl Stated {
    pub fn of(story: &Story) -> Self {
        let begins = story.acts.iter().find(|act| act.die().is_some());
        let at = begins.map_or(0, |act| act.at);
        let lines = story.transcript.screen(at, begins.and_then(|act| act.line));
        let numbers = lines.iter().flat_map(|it| line::numbers(it)).map(|it| it.value);
        let sentences = lines.iter().flat_map(|it| line::sentences(it));
        let goals = BTreeSet::from_iter(sentences.filter_map(vocabulary::stated_goal));
        Self {
            numbers: numbers.filter(|it| (10..=1000).contains(it)).collect(),
            goal: goals.first().copied().filter(|_| goals.len() == 1),
        }
    }
}

impl Hearing<'_, '_> {
    /// Where games go astray they say little of it, so it must be given, stated or the largest number named, or be the usual one and end a game.
    pub fn is_sure_of_the_goal(&self) -> bool {
        let goal = self.referee.goal;
        let mut ends = self.stories.iter().filter_map(Story::best_at_the_end);
        self.exercise.goal.is_some()
            || self.stated.goal.or(self.stated.numbers.last().copied()) == Some(goal)
            || goal == USUAL_GOAL.get() as i64
                && ends.any(|best| (goal..goal + goal / 10).contains(&best))
    }

    /// The one that the fewest games depart from. One above a goal that is known is a slip, and no goal.
    pub fn goal(&self) -> i64 {
        let given = self.exercise.goal.map(|goal| goal.get() as i64);
        let stated = &self.stated.numbers;
        let mut ends = Vec::from_iter(self.stories.iter().filter_map(Story::best_at_the_end));
        ends.sort_unstable();
        // The least may be of a game that was misread.
        let candidates =
            [0, ends.len() / 3].into_iter().filter_map(|at| ends.get(at)).flat_map(|&least| {
                [least, (least - 1) / 50 * 50 + 1, least / 5 * 5, least / 10 * 10, least / 50 * 50]
            });
        let usual = given.unwrap_or(USUAL_GOAL.get() as i64);
        let cost = |&goal: &i64| {
            let prior = match goal {
                _ if goal == usual || given.is_none() && stated.contains(&goal) => 0,
                _ if goal % 5 == 0 => UNUSUAL_GOAL,
                _ if goal % 50 == 1 => 3 * UNUSUAL_GOAL,
                _ => ODD_GOAL,
            };
            // Games that have gone astray still show by their ends that the goal is no higher.
            let is_too_high = !stated.contains(&goal)
                && ends.get(ends.len() / 2).is_some_and(|&best| best < goal);
            let departures = |story: &Story| {
                let Account { lapse, last_turn, .. } =
                    Referee { goal, ..self.referee }.account(story);
                let is_astray = lapse.as_ref().is_some_and(|it| it.kind != Kind::WrongWinner);
                // Where most games run on, a higher goal would save one or two by chance.
                let is_no_better = lapse.is_some() && !is_astray && prior > 0 && goal > usual;
                2 * Cost::from(lapse.is_some())
                    + Cost::from(is_no_better)
                    + Cost::from(last_turn.is_some())
                    + Cost::from(is_astray && is_too_high)
            };
            self.stories.iter().map(departures).sum::<Cost>() + prior
        };
        let is_a_slip = |goal: i64| goal - 1 == usual || stated.contains(&(goal - 1));
        let others =
            stated.iter().copied().chain(candidates.filter(|&goal| !is_a_slip(goal) && goal >= 10));
        let others = others.filter(|_| self.referee.seats != Seats::OneTurn);
        let played = [usual].into_iter().chain(others).min_by_key(cost).unwrap_or(usual);
        // A program is held to its word, unless it has named that number too.
        let is_bound = given.is_none()
            && !stated.contains(&played)
            && (self.fits.shows_a_score() || ends.is_empty());
        self.stated.goal.filter(|_| is_bound).unwrap_or(played)
    }

    /// Whether its goal is only a guess, which many of its games do not bear out.
    pub fn has_an_odd_goal(&self) -> bool {
        let goal = self.referee.goal;
        let accounts = self.stories.iter().map(|story| self.referee.account(story));
        let (mistimed, others): (Vec<_>, Vec<_>) = accounts
            .partition(|it| it.lapse.as_ref().is_some_and(|it| it.kind == Kind::WrongWinner));
        // One side's wins are enough, where only the other's go unheeded.
        let is_borne_out_by = |side: Player| {
            let wins = |it: &Account, side| it.winner.is_some_and(|(winner, _)| winner == side);
            mistimed.iter().all(|it| wins(it, side.other()))
                && 4 * others.iter().filter(|it| wins(it, side)).count() > self.stories.len()
        };
        goal != self.exercise.holder().goal.get() as i64
            && !self.stated.numbers.contains(&goal)
            && 3 * mistimed.len() > self.stories.len()
            && !Player::BOTH.into_iter().any(is_borne_out_by)
    }

    /// Whether nearly all the games that end do so with a score at the goal.
    pub fn ends_at_the_goal(&self) -> bool {
        let ends = Vec::from_iter(self.stories.iter().filter_map(Story::best_at_the_end));
        5 * ends.iter().filter(|&&best| best < self.referee.goal).count() <= ends.len()
    }
}
