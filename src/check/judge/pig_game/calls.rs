//! Who is called on to play. Where a program says so, that shows how its turns pass, however wrong its counts are.
//!
//! A call is one of some sentences that differ only in one word, which may be a name in any language.

use std::collections::{BTreeMap, BTreeSet};

use super::keys::Keys;
use super::moment::{Seats, Slip, Stage};
use crate::check::read::fit::{Form, Said, Slots};
use crate::check::read::line;
use crate::check::read::vocabulary::names_one_person;

const MOST_WORDS: usize = 20;
/// An answer that calls nobody else cancels so many that do.
const EXCEPTION: i64 = 3;
/// Words that come by the toss of a coin get so far less than once in 1,000 checks.
const LEAST_PASSES: i64 = 10;
/// Where they are known to be names.
const LEAST_PASSES_BY_NAME: i64 = 3;
/// Two rounds of three players.
const LEAST_TURNS: usize = 6;

#[derive(Debug, Clone, Copy)]
pub struct Calls {
    /// Whether another person is asked after each hold.
    pub pass_on_a_hold: bool,
    /// The same for a roll, with a run and a reply in which that was no 1.
    pub pass_on_a_roll: Option<(usize, usize)>,
    pub are_for_more_than_two: bool,
}

/// A choice, and who had last been called when it was asked for and when the next one was.
struct Choice<'a> {
    /// Its run, and the reply to it.
    at: (usize, usize),
    reply: &'a Said,
    called: [Option<usize>; 2],
}

struct Callers<'a> {
    /// The slots of the calls.
    names: Vec<usize>,
    runs: &'a [Vec<Said>],
    slots: &'a Slots,
    keys: &'a Keys,
    /// The questions that ask for a choice.
    asks: &'a BTreeSet<usize>,
}

impl Calls {
    pub fn of(runs: &[Vec<Said>], slots: &Slots, keys: &Keys) -> Self {
        let asks = &BTreeSet::from_iter(
            (0..slots.all.len()).filter(|&at| keys.are_asked_in(&slots.all[at])),
        );
        let all =
            Vec::from_iter(alike(slots).map(|names| Callers { names, runs, slots, keys, asks }));
        let ones = |it: &Choice| it.reply.tokens.iter().filter(|token| token.value == 1).count();
        let rolls = all.iter().flat_map(|it| it.passes(&keys.roll));
        Self {
            pass_on_a_hold: all.iter().any(|it| !it.passes(&keys.hold).is_empty()),
            pass_on_a_roll: rolls.min_by_key(ones).map(|it| it.at),
            are_for_more_than_two: all.iter().any(Callers::goes_round_three),
        }
    }

    /// Those that it may have, of the ones that are in question.
    pub fn seats(self, seats: &[Seats]) -> &[Seats] {
        if self.pass_on_a_hold { &[Seats::TwoPeople] } else { seats }
    }

    /// Those that it may make.
    pub fn slips(self) -> impl Iterator<Item = Slip> {
        Slip::USUAL.into_iter().filter(move |slip| {
            !self.pass_on_a_hold || !matches!(slip, Slip::KeepsTheTurn(None | Some(Stage::Banked)))
        })
    }
}

/// Each set of sentences that differ in one word.
fn alike(slots: &Slots) -> impl Iterator<Item = Vec<usize>> {
    let mut alike: BTreeMap<Vec<String>, Vec<usize>> = BTreeMap::new();
    for (at, slot) in slots.all.iter().enumerate().filter(|(_, it)| it.form == Form::Sentence) {
        let words = line::words(&slot.example);
        for name in (0..words.len())
            .filter(|_| (2..=MOST_WORDS).contains(&words.len()) || slot.heads_a_turn)
        {
            let mut rest = words.clone();
            rest[name].clear();
            alike.entry(rest).or_default().push(at);
        }
    }
    alike.into_values().filter(|names| names.len() > 1)
}

impl<'a> Callers<'a> {
    fn least(&self) -> i64 {
        let is_a_name = |&at: &usize| names_one_person(&self.slots.all[at].example);
        if self.names.iter().all(is_a_name) { LEAST_PASSES_BY_NAME } else { LEAST_PASSES }
    }

    fn choices(&self) -> Vec<Choice<'a>> {
        let mut choices = Vec::new();
        for (run, replies) in self.runs.iter().enumerate() {
            let (mut called, mut asked) = (None, None);
            for (at, reply) in replies.iter().enumerate() {
                let mut slots = reply.tokens.iter().map(|token| token.slot);
                called = slots.rfind(|slot| self.names.contains(slot)).or(called);
                if self.asks.contains(&reply.question)
                    && let Some((last, earlier)) = asked.replace((at, called))
                {
                    let (at, reply) = ((run, last + 1), &replies[last + 1]);
                    choices.push(Choice { at, reply, called: [earlier, called] });
                }
            }
        }
        choices
    }

    /// The choices that pass the turn, if that answer nearly always does. Other questions after a roll may be the turn's own.
    fn passes(&self, key: &str) -> Vec<Choice<'a>> {
        let choices = self.choices().into_iter();
        let (passes, others): (Vec<_>, Vec<_>) = choices
            .filter(|it| it.reply.answer.as_deref() == Some(key) && it.called[0].is_some())
            .partition(|it| {
                it.called[0] != it.called[1]
                    && (key == self.keys.hold || self.asks.contains(&it.reply.question))
            });
        let called = BTreeSet::from_iter(passes.iter().map(|it| it.called[1]));
        let lead = passes.len() as i64 - EXCEPTION * others.len() as i64;
        if lead >= self.least() && called.len() > 1 { passes } else { Vec::new() }
    }

    /// Whether three or more are called in a fixed order, and something is played between them.
    fn goes_round_three(&self) -> bool {
        let is_verbatim = self.names.iter().all(|&at| self.slots.all[at].is_verbatim);
        if self.names.len() < 3 || !is_verbatim {
            return false;
        }
        let (mut next, mut turns) = (BTreeMap::new(), 0);
        for run in self.runs {
            let (mut last, mut has_played) = (None, false);
            for reply in run {
                has_played |=
                    [&self.keys.roll, &self.keys.hold].map(Some).contains(&reply.answer.as_ref());
                for token in reply.tokens.iter() {
                    let slot = token.slot;
                    has_played |= (1..=6).contains(&token.value) && self.slots.all[slot].varies();
                    if !self.names.contains(&slot) || last == Some(slot) {
                        continue;
                    }
                    if last.is_some_and(|last| {
                        !has_played || *next.entry(last).or_insert(slot) != slot
                    }) {
                        return false;
                    }
                    (last, has_played, turns) = (Some(slot), false, turns + 1);
                }
            }
        }
        let is_a_pair = next.iter().any(|(first, second)| next.get(second) == Some(first));
        next.len() > 2 && turns >= LEAST_TURNS && !is_a_pair
    }
}
