//! From a fit's course through a run to the stories of its games.

use super::game::Sticks;
use super::meaning::Meaning;
use super::moment::{Event, Moment, Phase};
use super::story::{Act, Deed, Story};
use crate::check::dialogue::Transcript;
use crate::check::read::fit::{
    Fit, Form, Hypothesis, Mark, Rest, Role, Said, Slot, Slots, Step, Token,
};
use crate::check::read::vocabulary::question;
use crate::check::read::{line, vocabulary};
use crate::games::rules::Player;
use std::collections::{BTreeSet, HashMap};

/// A verdict seems to come before the end less than one time in so many.
const SELDOM: i64 = 3;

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
