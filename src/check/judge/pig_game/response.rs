//! How a program took a pair of keys: whether the one rolled, and the other held.

use super::exercise::Exercise;
use super::fitting::{self, Effort};
use super::keys::Keys;
use super::moment::{Event, Seats};
use super::story::{self, Act, Deed};
use crate::check::dialogue::Transcript;
use crate::check::findings::{Kind, Problem};
use crate::check::read::fit::Rest;

/// The share of each choice that must be seen to be obeyed.
const LEAST_OBEYED: f64 = 0.6;
const PASSES: &str =
    "After a roll other than 1, it asked the other player. Only a 1 or a hold should end the turn.";

#[derive(Clone, Copy, Default)]
struct Tally {
    obeyed: u32,
    not: u32,
    /// Those that showed nothing either way.
    unseen: u32,
}

pub struct Response {
    pub seats: Seats,
    pub has_more_than_two: bool,
    /// Whether the second side was seen to score.
    pub has_a_rival: bool,
    /// Whether each game ended by its first hold, as when the number of players was taken for the goal.
    pub ends_at_once: bool,
    rolls: Tally,
    holds: Tally,
    miscounts: u32,
    has_a_slip: bool,
    /// With no count to bear them out, any keys seem to be obeyed.
    has_a_count: bool,
    /// A run and an exchange, if another person is asked after every roll.
    passes_on_a_roll: Option<(usize, usize)>,
    passes_on_a_hold: bool,
}

impl Response {
    pub fn to(keys: &Keys, runs: &[Transcript], exercise: &Exercise, effort: Effort) -> Self {
        let fits = fitting::fit(
            runs,
            keys,
            (&[Seats::AgainstTheComputer, Seats::TwoPeople], exercise.holder()),
            effort,
        );
        let (stories, seats) = (story::tell(&fits, runs), fits.best.hypothesis.game.seats);
        let choices = stories.iter().flat_map(|story| {
            let replies = story.acts.chunk_by(|a, b| a.at == b.at).filter(|acts| acts[0].at > 0);
            replies.map(|acts| (&story.transcript.exchanges[acts[0].at - 1..=acts[0].at], acts))
        });
        let choices =
            Vec::from_iter(choices.filter(|(pair, _)| keys.are_asked_for(&pair[0].reply.text)));
        let mut response = Self {
            seats,
            has_more_than_two: false,
            has_a_rival: stories
                .iter()
                .flat_map(|story| &story.acts)
                .any(|act| act.after.scores[1] > 0),
            ends_at_once: stories.iter().all(|story| {
                let is_a_gain = |act: &&Act| act.after.scores != act.before.scores;
                story.best_at_the_end().is_some() && story.acts.iter().filter(is_a_gain).count() < 2
            }),
            rolls: Tally::default(),
            holds: Tally::default(),
            miscounts: 0,
            has_a_slip: fits.best.hypothesis.game.slip.is_some(),
            has_a_count: fits.shows_a_count(),
            passes_on_a_roll: fits.calls.pass_on_a_roll.map(|(run, at)| (fits.runs[run], at)),
            passes_on_a_hold: fits.calls.pass_on_a_hold,
        };
        for (pair, acts) in choices {
            let is_orderly = !acts.iter().any(|act| is_out_of_order(act, acts, seats));
            let has = |deed: fn(Deed) -> bool| acts.iter().any(|act| deed(act.deed));
            if pair[1].answer.as_ref() == Some(&keys.roll) {
                // A 1 that nothing shows can be made to fit any answer.
                let next = acts[1..].iter().find(|act| matches!(act.deed, Deed::Does(_)));
                let is_seen =
                    next.is_none_or(|act| matches!(act.deed, Deed::Does(Event::Rolls(0 | 2.., _))));
                response
                    .rolls
                    .add(is_orderly && acts[0].deed == Deed::Does(Event::AsksToRoll), is_seen);
            } else if acts[0].before.total > 0 {
                // A key that ends the game may be for quitting, unless it is offered as the hold.
                let goes_on = keys.names_the_hold()
                    || !has(|deed| matches!(deed, Deed::Rests(Rest::Exits | Rest::Breaks)));
                response.holds.add(is_orderly && acts[0].deed == Deed::Does(Event::Holds), goes_on);
            }
            response.miscounts += u32::from(has(|deed| {
                matches!(deed, Deed::Miscounts(..) | Deed::Does(Event::TurnBeginsAgain))
            }));
        }
        response.has_more_than_two = !response.is_faultless() && fits.calls.are_for_more_than_two;
        response
    }

    /// Whether another run could not show much more.
    pub fn is_clear(&self, keys: &Keys) -> bool {
        let Self { rolls, holds, .. } = self;
        // One short game is easily misread.
        let patience = if keys.are_offered() { 3 } else { 1 };
        let is_obeyed = rolls.obeyed > 7 && holds.obeyed > 3 && self.is_passable();
        is_obeyed || rolls.not > 5 * patience || holds.not > 2 * patience
    }

    fn obeyed(&self) -> f64 {
        self.rolls.share().min(self.holds.share())
    }

    pub fn is_passable(&self) -> bool {
        // One roll in six is a 1, but a hold that is taken for a roll is nearly always read as one.
        let has_dice = self.rolls.obeyed > 2 * self.rolls.unseen.max(1) + 1;
        self.obeyed() >= LEAST_OBEYED
            && self.holds.obeyed > 1
            && has_dice
            && self.passes_on_a_roll.is_none()
    }

    /// No fit can follow a game whose turns never last. Either key may be the one that rolls, so both must pass the turn.
    pub fn unless_a_turn_lasts(&self, runs: &[Transcript]) -> Result<(), Problem> {
        let Some((run, at)) = self.passes_on_a_roll.filter(|_| self.passes_on_a_hold) else {
            return Ok(());
        };
        Err(Problem::Fault(Kind::TurnOrder, runs[run].finding_at(at, PASSES)).by_chance())
    }

    pub fn is_faultless(&self) -> bool {
        self.obeyed() == 1.0 && self.has_a_count && self.miscounts == 0 && !self.has_a_slip
    }

    /// The earlier keys are the likelier, so it must be by a margin.
    pub fn is_better_than(&self, earlier: &Self) -> bool {
        let merit = |it: &Self| {
            let is_weak = it.has_a_slip || !it.has_a_count;
            let doubt = if is_weak { 0.2 } else { (f64::from(it.miscounts) / 30.0).min(0.2) };
            it.obeyed() - if it.passes_on_a_hold { 0.0 } else { doubt }
        };
        merit(self) > merit(earlier) + 0.1
    }
}

impl Tally {
    fn add(&mut self, is_obeyed: bool, is_telling: bool) {
        self.obeyed += u32::from(is_obeyed && is_telling);
        self.unseen += u32::from(is_obeyed && !is_telling);
        self.not += u32::from(!is_obeyed);
    }

    fn share(self) -> f64 {
        f64::from(self.obeyed) / f64::from((self.obeyed + self.not).max(1))
    }
}

fn is_out_of_order(act: &Act, reply: &[Act], seats: Seats) -> bool {
    match act.deed {
        Deed::Does(Event::Rolls(..)) => act.before.would_roll_unasked(seats),
        Deed::Does(Event::Ignores(_)) => true,
        Deed::Does(Event::IsStopped) => reply.iter().any(|act| act.deed == Deed::Rests(Rest::Asks)),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_no_count_bears_out_do_not_displace_earlier_ones() {
        let response = |not, has_a_count| Response {
            seats: Seats::TwoPeople,
            has_more_than_two: false,
            has_a_rival: true,
            ends_at_once: false,
            rolls: Tally { obeyed: 27, not: 0, unseen: 4 },
            holds: Tally { obeyed: 7, not, unseen: 0 },
            miscounts: 0,
            has_a_slip: false,
            has_a_count,
            passes_on_a_roll: None,
            passes_on_a_hold: false,
        };
        assert!(response(0, true).is_better_than(&response(1, true)));
        assert!(!response(0, false).is_better_than(&response(1, true)));
    }
}
