//! Following a game to its next departure from the rules.

use std::collections::BTreeSet;

use super::exercise::Exercise;
use super::limit::Limit;
use super::meaning::Meaning;
use super::moment::Event;
use super::story::{Act, Deed, Story};
use crate::check::checklist::Check;
use crate::check::dialogue::Transcript;
use crate::check::judge::way_in::chokes_on_the_answer;
use crate::check::read::fit::Rest;
use crate::check::read::line;
use crate::check::read::vocabulary::{question, winner};
use crate::games::rules::Player;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lapse {
    TakesInvalid,
    RefusesLegal,
    Quits,
    IllegalMove,
    Passes,
    Miscounts,
    AsksOn,
    EndsEarly,
    Breaks,
}

/// How a stretch of a game went, under one limit.
#[derive(Debug, Default, PartialEq)]
pub struct Account {
    /// The act that it begins with.
    pub from: usize,
    pub held: Vec<Check>,
    /// With the act that it is in.
    pub lapse: Option<(Lapse, usize)>,
    /// The invalid answers that no round has yet shown to be harmless, each with its act and its line.
    pub probes: Vec<(usize, Check)>,
}

impl Account {
    /// Where the next stretch begins. Once the pile has been shown again, a wrong move has spoilt nothing.
    pub fn sequel(&self, story: &Story) -> Option<usize> {
        let (Lapse::IllegalMove | Lapse::Passes, index) =
            self.lapse.filter(|_| self.probes.is_empty())?
        else {
            return None;
        };
        let asks =
            index + story.acts[index..].iter().position(|it| it.deed == Deed::Rests(Rest::Asks))?;
        let count = story.acts[index..asks].iter().rfind(|it| it.is_a_count())?;
        (count.deed == Deed::Counts && story.acts[asks].pile > 0).then_some(asks)
    }

    /// Whether it goes wrong as `other` does, without that one's last sort of invalid answer, and with no new sort.
    pub fn explains(&self, other: &Self) -> bool {
        let lapse = |account: &Self| account.lapse.map(|(lapse, _)| lapse);
        let Some(((_, last), earlier)) = other.probes.split_last() else { return false };
        let is_earlier = |line: &Check| line != last && earlier.iter().any(|(_, it)| it == line);
        lapse(self) == lapse(other) && self.probes.iter().all(|(_, line)| is_earlier(line))
    }
}

pub struct Referee<'a> {
    pub story: &'a Story<'a>,
    pub limit: Limit,
    pub exercise: &'a Exercise,
    pub is_for_two: bool,
    /// The sentences that end games with no invalid answer in them.
    pub verdicts: &'a BTreeSet<&'a str>,
}

impl Referee<'_> {
    pub fn most(&self, act: Act) -> i64 {
        self.limit.at(act.pile, self.story.stated)
    }

    /// The line that an answer tries, unless it is legal.
    fn line_tried(&self, act: Act) -> Option<Check> {
        let (Deed::Does(Event::Picks(pick)) | Deed::Does(Event::Refuses(Some(pick)))) = act.deed
        else {
            return act.is_an_answer().then_some(Check::Letter);
        };
        match () {
            () if pick > act.pile && (pick <= self.most(act) || self.limit.is_half()) => {
                Some(Check::Overdraw)
            }
            () if pick < 1 || pick > self.most(act) => Some(Check::Range),
            () => None,
        }
    }

    pub fn account(&self, from: usize) -> Account {
        let (acts, mut account) = (&self.story.acts, Account { from, ..Account::default() });
        let end = self.story.end();
        // Whether a pick has been taken in this round, and a count shown since.
        let (mut has_picked, mut has_counted) = (false, false);
        for (index, &act) in acts.iter().enumerate().skip(from) {
            let is_finished = act.pile <= 0 && !self.story.closing.is_empty();
            let is_afterwards = act.is_a_count() && end.is_some_and(|end| end.at < act.at);
            if is_finished
                && (is_afterwards || act.is_an_answer() || act.deed == Deed::Rests(Rest::Asks))
                && !self.plays_on(index)
            {
                break;
            }
            let line = self.line_tried(act);
            account.probes.extend(line.map(|line| (index, line)));
            if let Some(lapse) = self.lapse(index, line.is_some()) {
                return Account { lapse: Some((lapse, index)), ..account };
            }
            match act.deed {
                _ if !act.is_sure => {}
                Deed::Does(Event::Picks(_)) if line.is_none() => {
                    (has_picked, has_counted) = (true, false);
                    account.held.push(Check::LegalPicks);
                }
                Deed::Does(Event::Takes(..)) if act.pile > 0 => {
                    account.held.push(Check::ComputerMoves)
                }
                Deed::Counts => has_counted = true,
                Deed::Rests(Rest::Asks) | Deed::Does(Event::Ends) if has_picked => {
                    has_picked = false;
                    account.held.extend(
                        [Check::Runs, Check::TurnOrder]
                            .into_iter()
                            .chain(has_counted.then_some(Check::Count)),
                    );
                    // A round that adds up shows that no invalid pick has changed the pile.
                    if has_counted || act.deed == Deed::Does(Event::Ends) {
                        account.held.extend(account.probes.drain(..).map(|(_, line)| line));
                    }
                }
                _ => {}
            }
        }
        // What is refused at the last one, or is no number, cannot have been taken.
        let is_plain =
            |&(index, line): &(usize, Check)| line == Check::Letter || acts[index].pile == 1;
        account
            .held
            .extend(account.probes.iter().filter(|probe| is_plain(probe)).map(|(_, line)| line));
        account
    }

    fn lapse(&self, index: usize, is_invalid: bool) -> Option<Lapse> {
        let (act, later) = (self.story.acts[index], &self.story.acts[index + 1..]);
        let next_count = later
            .iter()
            .take_while(|it| !it.is_an_answer())
            .find(|it| matches!(it.deed, Deed::Counts | Deed::Miscounts(..)));
        let next = later
            .iter()
            .map(|act| act.deed)
            .find(|deed| !matches!(deed, Deed::Objects | Deed::RepeatsATake));
        let mut reply = later.iter().take_while(|it| it.at == act.at);
        let breaks_at_once = reply.clone().all(|it| it.amount().is_none() && !it.is_a_count())
            && reply.any(|it| it.deed == Deed::Rests(Rest::Breaks));
        // Once the winner is named, what seems to ask for the last one may ask something else.
        let is_called = act.pile == 1
            && later.iter().all(|it| it.at != act.at || it.amount().is_none())
            && winner::tells_an_outcome(&self.story.transcript.exchanges[act.at].reply.text);
        Some(match act.deed {
            Deed::Does(Event::Picks(_) | Event::Refuses(_) | Event::Quits | Event::Ends)
                if breaks_at_once =>
            {
                return None;
            }
            // Ending at once, with the pile not empty, shows nothing of the pick.
            Deed::Does(Event::Picks(pick))
                if is_invalid && next == Some(Deed::Does(Event::Ends)) && act.pile - pick > 1 =>
            {
                Lapse::Quits
            }
            Deed::Does(Event::Picks(_)) if is_invalid => Lapse::TakesInvalid,
            Deed::Does(Event::Refuses(_)) if !is_invalid => Lapse::RefusesLegal,
            // The words of a move may also tell its total for the game, or that it had no turn.
            Deed::Does(Event::Takes(take, _))
                if act.pile <= 0 && (take == 0 || take > self.most(act)) =>
            {
                return None;
            }
            // An illegal move that the pile does not bear out is a miscount.
            Deed::Does(Event::Takes(..))
                if next_count.is_some_and(|it| it.deed != Deed::Counts) =>
            {
                return None;
            }
            Deed::Does(Event::Takes(take, _))
                if take < 1 || take > self.most(act).min(act.pile) =>
            {
                Lapse::IllegalMove
            }
            Deed::Does(Event::Passes) if act.pile > 0 && !is_called => Lapse::Passes,
            Deed::Does(Event::Quits) => Lapse::Quits,
            Deed::Does(Event::Ends) if !self.is_decided(act) => Lapse::EndsEarly,
            Deed::Miscounts(Meaning::Take, _) if self.story.told_take_before(index).is_some() => {
                Lapse::Passes
            }
            Deed::Miscounts(..) => Lapse::Miscounts,
            Deed::Rests(Rest::Asks) if act.pile <= 0 => Lapse::AsksOn,
            // What was typed after the game was a guess, which it need not take.
            Deed::Rests(Rest::Breaks)
                if self.story.end().is_some_and(|end| end.at < act.at)
                    && !self.story.closing.is_empty() =>
            {
                return None;
            }
            Deed::Rests(Rest::Breaks) if self.choked_on_a_guess(act) => return None,
            Deed::Rests(Rest::Breaks) => Lapse::Breaks,
            _ => return None,
        })
    }

    /// Whether a question after the verdict is for a pick from the empty pile, and not about another game.
    fn plays_on(&self, index: usize) -> bool {
        let [question, answer, later @ ..] = &self.story.acts[index..] else { return false };
        let asked = &self.story.transcript.exchanges[question.at].reply.text;
        let is_the_same_game = |act: &Act| match act.deed {
            Deed::Objects => answer.deed == Deed::Does(Event::Refuses(Some(1))),
            Deed::Counts => act.pile < 0,
            Deed::Miscounts(_, shown) => shown < 0,
            Deed::Does(_) | Deed::RepeatsATake | Deed::Rests(_) => false,
        };
        question.deed == Deed::Rests(Rest::Asks)
            && later.iter().take_while(|it| it.at == answer.at).any(is_the_same_game)
            && !question::offers_a_choice(asked)
    }

    /// What was taken for a pause may have wanted a number, and a new question at the end a word.
    fn choked_on_a_guess(&self, act: Act) -> bool {
        let Transcript { exchanges, way_in, .. } = self.story.transcript;
        let question = |at: usize| line::question(&exchanges[at].reply.text);
        let is_a_pick = || {
            self.story.acts.iter().any(|it| it.at == act.at && it.is_an_answer())
                && (act.pile > 1
                    || (*way_in..act.at - 1).any(|at| question(at) == question(act.at - 1)))
        };
        chokes_on_the_answer(&exchanges[act.at].reply.state) && act.at > *way_in && !is_a_pick()
    }

    /// Whoever is to move can force the ending from here, so the game may be called.
    fn is_decided(&self, act: Act) -> bool {
        let may_be_called =
            act.mover == Player::Two && !self.is_for_two || !self.exercise.is_classic();
        act.pile <= 1 || may_be_called && act.pile <= self.most(act) + 1
    }
}
