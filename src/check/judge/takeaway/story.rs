//! One game, as a fit has it.

use std::collections::{BTreeSet, HashMap};

use super::game::Sticks;
use super::meaning::Meaning;
use super::moment::{Event, Moment, Phase, Shown};
use crate::check::dialogue::{State, Transcript};
use crate::check::read::fit::{
    Fit, Form, Hypothesis, Mark, Rest, Role, Said, Slot, Slots, Step, Token,
};
use crate::check::read::vocabulary::question;
use crate::check::read::{line, vocabulary};
use crate::check::replay::{PileReplay, Replay, Round};
use crate::games::rules::Player;

/// A verdict seems to come before the end less than one time in so many.
const SELDOM: i64 = 3;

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

pub struct Teller<'a, 'b> {
    slots: &'a Slots,
    roles: &'b [Role<Meaning>],
    is_for_two: bool,
    /// The slots that can hold a verdict: those sentences that come at a game's end.
    verdicts: BTreeSet<usize>,
    /// By the text that came before the first pick.
    stated: HashMap<String, Option<i64>>,
}

impl<'a, 'b> Teller<'a, 'b> {
    pub fn new(slots: &'a Slots, said: &[Vec<Said>], fit: &'b Fit<Sticks>) -> Self {
        // One game that is misread must not take a verdict from all the others.
        let mut lateness = vec![0; slots.all.len()];
        for (said, course) in said.iter().zip(&fit.courses) {
            let early = course.iter().take_while(|step| !step.moment.is_near_the_end());
            let waiting =
                early.filter(|step| matches!(step.mark, Mark::Rests(Rest::Asks | Rest::Pauses)));
            let tokens = |reply: usize| said[reply].tokens.iter();
            (0..said.len()).flat_map(tokens).for_each(|token| lateness[token.slot] += 1);
            waiting
                .flat_map(|step| tokens(step.reply))
                .for_each(|token| lateness[token.slot] -= SELDOM);
        }
        let is_a_verdict = |&at: &usize| {
            let Slot { form, example, is_on_the_way_in, .. } = &slots.all[at];
            *form == Form::Sentence
                && lateness[at] > 0
                && !is_on_the_way_in
                && fit.hypothesis.roles[at] != Role::Tells(Meaning::Refusal)
                && !vocabulary::is_farewell(example)
        };
        let verdicts = (0..slots.all.len()).filter(is_a_verdict).collect();
        let Hypothesis { game, roles, .. } = &fit.hypothesis;
        Self { slots, roles, is_for_two: game.is_for_two, verdicts, stated: HashMap::new() }
    }

    /// The games of one run.
    pub fn tell(
        &mut self,
        run: usize,
        transcript: &'a Transcript,
        said: &[Said],
        course: &[Step<Moment>],
    ) -> Vec<Story<'a>> {
        let begins =
            |step: &Step<Moment>| step.mark == Mark::Happens && step.moment.event == Event::Begins;
        let games = course.chunk_by(|_, next| !begins(next)).filter(|steps| begins(&steps[0]));
        let opening = transcript.printed(transcript.way_in);
        let stated = *self.stated.entry(opening).or_insert_with(|| stated_limit(transcript));
        let story = |(index, steps): (usize, &[Step<Moment>])| {
            let moment = steps[0].moment;
            let mut story = Story {
                run,
                transcript,
                is_a_rematch: index > 0,
                start: moment.start,
                first: if moment.phase == Phase::Moves(Player::Two) {
                    Player::Two
                } else {
                    Player::One
                },
                stated,
                acts: Vec::new(),
                closing: self.closing(said, steps),
                mentions: Vec::new(),
            };
            for pair in steps.windows(2).filter(|pair| pair[0].moment.phase != Phase::Between) {
                self.add(&mut story, pair[0].moment, pair[1], &said[pair[1].reply]);
            }
            if self.is_for_two {
                story.pass_where_one_is_asked_twice(|at| self.call(&said[at - transcript.way_in]));
            }
            story.doubt_what_was_not_shown();
            story.end_if_it_lingers();
            story
        };
        games.enumerate().map(story).collect()
    }

    fn add(&self, story: &mut Story<'a>, before: Moment, step: Step<Moment>, said: &Said) {
        let mover = match before.phase {
            Phase::Moves(mover) => mover,
            _ => story.acts.last().map_or(story.first, |act| act.mover),
        };
        let slot = |at: usize| &self.slots.all[said.tokens[at].slot];
        let role = step.mark.token().map(|at| self.roles[said.tokens[at].slot]);
        let deed = match (step.mark, role) {
            (Mark::Happens, _) => Deed::Does(step.moment.event),
            (Mark::Rests(rest), _) => {
                let words = [said.question].into_iter().chain(self.heading(said, step.reply));
                let mentions = words.map(|slot| (mover, self.slots.all[slot].example.as_str()));
                story.mentions.extend(mentions.filter(|_| rest == Rest::Asks));
                Deed::Rests(rest)
            }
            (
                Mark::Told(_),
                Some(Role::Tells(Meaning::Pile | Meaning::PileBeforeTheMove | Meaning::Gone)),
            ) => Deed::Counts,
            (Mark::Told(_), Some(Role::Tells(Meaning::Refusal))) => Deed::Objects,
            (Mark::Excused(at), Some(Role::Tells(Meaning::Take)))
                if matches!(before.event, Event::Refuses(_)) && said.tokens[at].value > 0 =>
            {
                Deed::RepeatsATake
            }
            (Mark::Told(at), Some(Role::Tells(meaning @ (Meaning::Take | Meaning::Pick)))) => {
                // A number on a line of its own belongs to the sentence above it.
                let is_bare = at > 0 && !slot(at).example.contains(line::is_letter);
                let words = if is_bare { &slot(at - 1).example } else { &slot(at).before };
                let last = story.acts.iter().rfind(|act| act.is_an_answer()).map(|act| act.mover);
                let side = if meaning == Meaning::Take { Some(Player::Two) } else { last };
                // The name that was asked for may have been the computer's.
                let name = slot(at).example.starts_with(question::NAME).then_some(question::NAME);
                let heading = self
                    .heading_since_a_move(&said.tokens[..at])
                    .filter(|_| meaning == Meaning::Take);
                let heading = heading.map(|slot| self.slots.all[slot].example.as_str());
                let mentions = name.into_iter().chain(heading).chain([words.as_str()]);
                return story.mentions.extend(mentions.filter_map(|words| Some((side?, words))));
            }
            (Mark::Mistold(at), Some(Role::Tells(meaning)))
                if slot(at).form.has_a_value()
                    && !meaning.is_a_reminder()
                    && meaning != Meaning::Move =>
            {
                Deed::Miscounts(meaning, said.tokens[at].value)
            }
            _ => return,
        };
        let (at, pile) = (story.transcript.way_in + step.reply, before.pile());
        story.acts.push(Act { deed, at, pile: pile.unwrap_or(0), mover, is_sure: pile.is_some() });
    }

    /// Where a question names nobody, a sentence before it may. An opening may greet them both.
    fn heading(&self, said: &Said, reply: usize) -> Option<usize> {
        let slots = said.tokens.iter().rev().map(|token| token.slot);
        let mut last = slots.filter(|&slot| self.slots.all[slot].form == Form::Sentence).take(4);
        let turn =
            last.clone().find(|&slot| matches!(self.roles[slot], Role::Tells(Meaning::Turn(_))));
        let before = match self.is_for_two {
            true => last.nth(1),
            // Before a move that is not told, a heading may be the computer's.
            false
                if !said
                    .tokens
                    .iter()
                    .any(|it| self.roles[it.slot] == Role::Tells(Meaning::Take)) =>
            {
                None
            }
            false => self.heading_since_a_move(&said.tokens),
        };
        turn.or(before).filter(|_| reply > 0)
    }

    fn heading_since_a_move(&self, tokens: &[Token]) -> Option<usize> {
        let is_a_move = |it| matches!(it, Meaning::Take | Meaning::Pick | Meaning::Move);
        let slots = tokens.iter().rev().map(|token| token.slot);
        let mut since = slots.take_while(|&slot| !self.roles[slot].tells(is_a_move));
        let is_a_heading = |slot: &Slot| slot.form == Form::Sentence && slot.heads_a_turn;
        since.find(|&slot| is_a_heading(&self.slots.all[slot]))
    }

    /// The slot of the words that call on one person by name: the question, or a heading just above it.
    fn call(&self, said: &Said) -> Option<usize> {
        let words = |slot: usize| self.slots.all[slot].example.as_str();
        let slots = said.tokens.iter().rev().map(|token| token.slot);
        let sentences = slots.filter(|&slot| self.slots.all[slot].form == Form::Sentence);
        let is_a_heading = |&slot: &usize| self.slots.all[slot].heads_a_turn;
        let mut calls = [said.question].into_iter().chain(sentences.take(4).filter(is_a_heading));
        calls.find(|&slot| vocabulary::names_one_person(words(slot)))
    }

    /// The verdict may come before the last pick, or after a pause.
    fn closing(&self, said: &[Said], steps: &[Step<Moment>]) -> Vec<&'a str> {
        let mut closing = Vec::new();
        for reply in steps.chunk_by(|a, b| a.reply == b.reply) {
            let last = reply[reply.len() - 1];
            let tokens = said[last.reply].tokens.iter().filter(|_| last.moment.is_near_the_end());
            let verdicts = tokens.filter(|token| self.verdicts.contains(&token.slot));
            closing.extend(verdicts.map(|token| self.slots.sentence(token)));
            if !closing.is_empty() && last.mark != Mark::Rests(Rest::Asks) {
                break;
            }
        }
        closing.dedup();
        closing
    }
}

/// The limit that is given before the first pick. The choices that an earlier question offers are none.
pub fn stated_limit(transcript: &Transcript) -> Option<i64> {
    let replies = transcript.exchanges[..=transcript.way_in]
        .iter()
        .rev()
        .map(|exchange| exchange.reply.text.trim_end());
    let typed = transcript.answered().take(transcript.way_in);
    let typed = typed.filter(|(asked, _)| question::asks_for_the_limit(asked));
    let stated = replies.enumerate().find_map(|(back, text)| match back {
        0 => vocabulary::stated_limit(text),
        _ => vocabulary::stated_limit(text.rsplit_once('\n')?.0).filter(|&most| most > 2),
    });
    stated.or_else(|| {
        typed.filter_map(|(_, most)| most.parse().ok()).last().filter(|&most| most < 20)
    })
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
    fn doubt_what_was_not_shown(&mut self) {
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
    fn pass_where_one_is_asked_twice(&mut self, call: impl Fn(usize) -> Option<usize>) {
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
    fn end_if_it_lingers(&mut self) {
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
