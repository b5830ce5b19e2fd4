//! One game, as a fit has it.

use super::meaning::Meaning;
use super::moment::{Event, Shown};
use crate::check::dialogue::{State, Transcript};
use crate::check::read::fit::Rest;
use crate::check::read::vocabulary::question;
use crate::check::read::{line, vocabulary};
use crate::check::replay::{PileReplay, Replay, Round};
use crate::games::rules::Player;

pub struct Story<'a> {
    pub run: usize,
    pub transcript: &'a Transcript,
    /// Whether it followed another game in the same run.
    pub is_a_rematch: bool,
    pub start: Option<i64>,
    pub first: Player,
    /// The limit that it gave before the first pick.
    pub stated: Option<i64>,
    pub acts: Vec<Act>,
    /// What it said at the end, and never says earlier in a game.
    pub closing: Vec<&'a str>,
    /// What was said to each side when it was asked, or of it when it moved.
    pub mentions: Vec<(Player, &'a str)>,
}

#[derive(Debug, Clone, Copy)]
pub struct Act {
    pub deed: Deed,
    /// The exchange that shows it.
    pub at: usize,
    /// As they were before it.
    pub pile: i64,
    pub mover: Player,
    /// Whether the pile was seen, or follows from what was.
    pub is_sure: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Does(Event),
    /// A count that is right.
    Counts,
    Miscounts(Meaning, i64),
    /// It says what it only says of invalid answers.
    Objects,
    /// After an invalid answer, it tells of the same move by the computer as before, which may be a new one.
    RepeatsATake,
    Rests(Rest),
}

impl Act {
    pub fn amount(self) -> Option<i64> {
        match self.deed {
            Deed::Does(Event::Picks(amount) | Event::Takes(amount, _)) => Some(amount),
            Deed::Does(Event::IsForced) => Some(1),
            _ => None,
        }
    }

    pub fn is_an_answer(self) -> bool {
        matches!(self.deed, Deed::Does(Event::Picks(_) | Event::Refuses(_)))
    }

    pub fn is_a_count(self) -> bool {
        matches!(self.deed, Deed::Counts | Deed::Miscounts(..))
    }

    pub fn is_hidden(self) -> bool {
        matches!(self.deed, Deed::Does(Event::Takes(_, Shown::Not)))
    }
}

impl Story<'_> {
    /// After a move that nothing shows, the pile is only known if it is shown before the next such move.
    pub fn doubt_what_was_not_shown(&mut self) {
        let mut is_sure = true;
        for at in 0..self.acts.len() {
            if self.acts[at].is_hidden() {
                let next =
                    self.acts[at + 1..].iter().find(|act| act.is_hidden() || act.is_a_count());
                is_sure &= next.is_some_and(|act| act.deed == Deed::Counts);
            }
            is_sure |= self.acts[at].deed == Deed::Counts;
            self.acts[at].is_sure &= is_sure;
        }
    }

    /// A turn that never passes gives no words to the other side, so no fit can see it. Only a name can.
    pub fn pass_where_one_is_asked_twice(&mut self, call: impl Fn(usize) -> Option<usize>) {
        let is_a_question = |&at: &usize| self.acts[at].deed == Deed::Rests(Rest::Asks);
        let questions = Vec::from_iter((0..self.acts.len()).filter(is_a_question));
        let is_the_same_person = |pair: &&[usize]| {
            let [last, next] = [self.acts[pair[0]], self.acts[pair[1]]];
            last.mover != next.mover && call(last.at).is_some() && call(last.at) == call(next.at)
        };
        if let Some(&[_, at]) = questions.windows(2).find(is_the_same_person) {
            self.acts.insert(at, Act { deed: Deed::Does(Event::Passes), ..self.acts[at] });
        }
    }

    /// One that falls silent after its last words is only keeping its window open.
    pub fn end_if_it_lingers(&mut self) {
        let is_silent = self.transcript.last().state == State::Hangs && !self.closing.is_empty();
        let has_ended = self.acts.iter().any(|act| act.deed == Deed::Does(Event::Ends));
        let deed = if has_ended { Deed::Rests(Rest::Exits) } else { Deed::Does(Event::Ends) };
        let last =
            self.acts.last_mut().filter(|act| is_silent && act.deed == Deed::Rests(Rest::Breaks));
        last.into_iter().for_each(|act| act.deed = deed);
    }

    /// The first act at which the game is over.
    pub fn end(&self) -> Option<&Act> {
        let is_empty = |act: &Act| act.is_sure && act.pile <= 0 && act.amount().is_none();
        self.acts.iter().find(|act| act.deed == Deed::Does(Event::Ends) || is_empty(act))
    }

    pub fn objects_at(&self, at: usize) -> bool {
        self.acts.iter().any(|act| (act.at, act.deed) == (at, Deed::Objects))
    }

    /// Whether it has no last words, and waits after that exchange as if the game went on.
    pub fn is_speechless_at(&self, at: usize) -> bool {
        let reply = &self.transcript.exchanges[at].reply;
        self.closing.is_empty() && reply.waits() && !question::offers_a_choice(&reply.text)
    }

    /// The words up to the first pick, which name whoever starts.
    pub fn opening(&self) -> Vec<String> {
        line::shapes(&vocabulary::in_digits(
            &self.transcript.exchanges[self.transcript.way_in].reply.text,
        ))
    }

    /// Whether a refusal cost the turn, as a count then bears out.
    pub fn has_a_forfeit(&self) -> bool {
        (0..self.acts.len()).any(|at| {
            let mut later = self.acts[at + 1..].iter().map(|act| act.deed);
            matches!(self.acts[at].deed, Deed::Does(Event::Refuses(_)))
                && later.clone().any(|deed| deed == Deed::Counts)
                && later.find(|deed| matches!(deed, Deed::Does(_)))
                    == Some(Deed::Does(Event::Passes))
        })
    }

    /// The computer's move that has been told in the same reply as an act, and before it.
    pub fn told_take_before(&self, index: usize) -> Option<i64> {
        let reply = self.acts[..index].iter().filter(|act| act.at == self.acts[index].at);
        reply.rev().find_map(|act| match act.deed {
            Deed::Does(Event::Takes(amount, Shown::InWords)) => Some(amount),
            _ => None,
        })
    }

    /// The limit that it gives for the first pick, before that or in refusing it, and the pile.
    pub fn first_limit(&self) -> Option<(i64, i64)> {
        let first = self.acts.iter().find(|act| act.is_an_answer())?;
        let in_the_refusal = || {
            let reply = &self.transcript.exchanges[first.at].reply;
            vocabulary::stated_limit(&reply.text)
                .filter(|_| reply.waits() && first.amount().is_none())
        };
        Some((self.stated.or_else(in_the_refusal)?, first.pile))
    }

    pub fn takes_the_first_answer(&self) -> bool {
        self.acts.iter().find(|act| act.is_an_answer()).is_some_and(|act| act.amount().is_some())
    }

    pub fn picks(&self) -> usize {
        self.acts.iter().filter(|act| matches!(act.deed, Deed::Does(Event::Picks(_)))).count()
    }

    /// The moves of both sides before the act `end`.
    pub fn moves(&self, end: usize) -> Vec<i64> {
        self.acts[..end].iter().filter_map(|act| act.amount()).collect()
    }

    /// The game up to the exchange `at`, if it has a round.
    pub fn replay(&self, at: usize) -> Option<Replay> {
        let exchanges = &self.transcript.exchanges;
        let answers =
            self.acts.iter().enumerate().filter(|(_, act)| act.is_an_answer() && act.at <= at);
        let round = |(index, act): (usize, &Act)| {
            let replies = self.acts[index + 1..].iter().take_while(|next| !next.is_an_answer());
            let take = replies.filter(|next| next.is_sure).find_map(|next| next.amount());
            let typed = exchanges[act.at].answer.clone().unwrap_or_default();
            Round {
                earlier: self.moves(index),
                typed,
                printed: exchanges[act.at].reply.excerpt(),
                take,
            }
        };
        let rounds: Vec<Round> = answers.map(round).collect();
        let opening = exchanges[self.acts.first()?.at].reply.excerpt();
        let replay = PileReplay { start: self.start?, first: self.first, opening, rounds };
        (!replay.rounds.is_empty()).then_some(Replay::Pile(replay))
    }
}
