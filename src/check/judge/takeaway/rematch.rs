//! Judging what follows a game's end.

use std::collections::{BTreeSet, HashMap};

use super::story::{Deed, Story};
use crate::check::checklist::Check;
use crate::check::dialogue::{State, Transcript};
use crate::check::findings::Kind;
use crate::check::judge::charges::{Case, Charge};
use crate::check::judge::rematch::{self, UNHEARD, names_its_answers};
use crate::check::judge::way_in::choices;
use crate::check::read::fit::Rest;
use crate::check::read::vocabulary::question;
use crate::check::read::vocabulary::winner::tells_an_outcome;
use crate::check::read::{line, vocabulary};

/// `is_fresh` says whether a game that follows another was played as a first one is.
pub fn judge(stories: &[Story], is_fresh: impl Fn(&Story) -> bool, case: &mut Case) {
    // Not every way of saying yes may have been tried.
    if case.has(Kind::Hang) || case.has(Kind::Crash) {
        return;
    }
    let (mut stale, mut offers, mut has_exited) = (None, HashMap::new(), false);
    let mut is_guessed = false;
    for (index, story) in stories.iter().enumerate().filter(|(_, story)| !story.is_a_rematch) {
        let (Some(end), run) = (story.end(), story.transcript) else { continue };
        let next = stories.get(index + 1).filter(|next| next.is_a_rematch);
        let next = next.filter(|next| next.acts.iter().any(|act| act.is_an_answer()));
        // One answer that works is enough, since not all that were tried mean yes.
        if next.is_some_and(&is_fresh) {
            return case.started_afresh(story.run, end.at);
        }
        let mut is_an_offer = |at: &usize| {
            let text = &run.exchanges[*at].reply.text;
            let is_its_menu = |(first, _): (&str, &str)| {
                [first, text].iter().all(|it| !choices(it).is_empty())
                    && question::is_asked_again(text, first)
            };
            let is_one = || {
                line::last_lines(text, 3).lines().any(vocabulary::offers_another_at_the_end)
                    || run.answered().take(run.way_in).any(is_its_menu)
            };
            *offers.entry(text).or_insert_with(is_one)
        };
        let is_stuck = next.is_none() && run.last().waits() && !is_an_offer(&run.end());
        let charge = |at, message| Some(Charge::new(Kind::Rematch, (story.run, at), message));
        match (end.at..=run.end()).find(is_an_offer) {
            Some(at) if at < run.end() && asks_something_new(run, at) && !is_stuck => {
                is_guessed |= may_be_a_yes(run, at)
            }
            Some(at)
                if at + 1 == run.end()
                    && next.is_none()
                    && !names_its_answers(&run.exchanges[at].reply.text) => {}
            Some(at) if at < run.end() && !is_stuck => {
                stale = stale.or(charge(run.end().min(at + 2), rematch::stale("the pile")))
            }
            Some(at) if run.last().state == State::Exits => {
                stale = stale.or(charge(at, UNHEARD.to_owned()))
            }
            Some(_) => {}
            None => {
                let again = ends_again(story, end.at).filter(|_| next.is_none());
                stale = stale.or(again.and_then(|at| charge(at, rematch::stale("the pile"))));
                has_exited |= end.at == run.end()
                    && story.acts.iter().any(|act| act.deed == Deed::Rests(Rest::Exits))
            }
        }
    }
    match stale {
        _ if is_guessed => {}
        Some(charge) => case.charges.push(charge),
        None if has_exited => case.held(Check::Rematch),
        None => {}
    }
}

/// Where its opening comes again, and then a verdict with no pick between, another game was offered in whatever words.
fn ends_again(Story { transcript: run, .. }: &Story, end: usize) -> Option<usize> {
    let text = |at: usize| &run.exchanges[at].reply.text;
    let shapes = |from, to| BTreeSet::from_iter((from..=to).flat_map(|at| line::shapes(text(at))));
    let opening = &shapes(0, run.way_in) - &shapes(run.way_in + 1, end);
    let begins = (end + 1..=run.end()).find(|&at| !shapes(at, at).is_disjoint(&opening))?;
    (begins..=run.end().min(begins + run.way_in)).find(|&at| {
        let mut sentences = text(at).lines().flat_map(line::sentences);
        line::question(text(at)) == line::question(text(end))
            && sentences.any(|it| tells_an_outcome(it) && !opening.contains(&line::shape(it)))
    })
}

/// The answer to a question that the first game never asked was a guess, and may have spoilt the second.
fn asks_something_new(run: &Transcript, offer: usize) -> bool {
    let questions =
        Vec::from_iter(run.exchanges[..run.end()].iter().map(|it| line::question(&it.reply.text)));
    let (known, later) = questions.split_at(offer + 1);
    later.iter().any(|question| !known.contains(question))
}

/// What follows an answer that was not among those offered is only a refusal.
fn may_be_a_yes(run: &Transcript, offer: usize) -> bool {
    let offered = question::offered(&run.exchanges[offer].reply.text);
    let answer = run.exchanges[offer + 1].answer.as_deref().unwrap_or_default();
    offered.len() < 2 || offered.iter().any(|it| *it == answer || it.to_lowercase() == answer)
}
