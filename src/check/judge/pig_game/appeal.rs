//! Looking harder for a reading in which a game of Pig adds up, before its program is accused.

use super::exercise::Exercise;
use super::fitting::Fits;
use super::game::Pig;
use super::judging::Hearing;
use super::meaning::Meaning;
use super::moment::Seats;
use super::revision::revision;
use super::weakness::{self, accuses};
use super::{scores, summaries};
use crate::check::dialogue::Transcript;
use crate::check::findings::Kind;
use crate::check::judge::charges::Case;
use crate::check::judge::pig_rules::Holder;
use crate::check::read::fit::{Game, Hypothesis, Role, Slot, learn};
use crate::check::read::vocabulary::{is_plainly_a_total, quoted};
use crate::games::rules::pig::Goal;

const MOST_REVISIONS: usize = 2;
/// A table of earlier turns may have so many numbers.
const MOST_DISMISSALS: usize = 6;
const COUNT: Role<Meaning> = Role::Tells(Meaning::Count);
const MORE_THAN_TWO: &str =
    "It seems to be for more than two players, and only a game for two can be checked.";

struct Appeal<'a> {
    fits: Fits<'a>,
    runs: &'a [Transcript],
    exercise: &'a Exercise,
}

/// The case that stands once no other reading is cheaper, and none is innocent.
pub fn case<'a>(fits: Fits<'a>, runs: &'a [Transcript], exercise: &'a Exercise) -> Case {
    let mut appeal = Appeal { fits, runs, exercise };
    let (mut case, mut goal) = appeal.hear();
    if !is_clear(&case) && appeal.fits.calls.are_for_more_than_two {
        return Case { doubt: Some(runs[0].finding_at(0, MORE_THAN_TWO)), ..Case::default() };
    }
    // A revision may lose what this needs of the first reading.
    let plainer = if is_clear(&case) { None } else { appeal.without_summaries(&case, goal) };
    if let Some(plainer) = plainer.clone().filter(is_clear) {
        return plainer;
    }
    for _ in 0..MOST_REVISIONS {
        if is_clear(&case) && !appeal.rolls_no_face()
            || appeal.fits.is_explained() && !case.has(Kind::TurnOrder)
        {
            break;
        }
        let better = revision(&appeal.fits, &case.charges, goal, exercise.seats().0);
        let earlier = std::mem::replace(&mut appeal.fits.best, better);
        (case, goal) = appeal.hear();
        if appeal.fits.best.hypothesis.roles == earlier.hypothesis.roles {
            break;
        }
    }
    let best = appeal.fits.best.clone();
    let case = weakness::weighed(case, appeal.hearing());
    if is_clear(&case) {
        let closer = scores::overlooks_a_score(&appeal.fits).then(|| appeal.by_its_scores());
        return closer.flatten().unwrap_or(case);
    }
    let plainer = appeal
        .without_summaries(&case, goal)
        .or(plainer)
        .or_else(|| appeal.as_a_series(&case, goal));
    if let Some(acquittal) =
        plainer.clone().filter(is_clear).or_else(|| appeal.acquittal(&case, goal)).or(plainer)
    {
        return acquittal;
    }
    appeal.fits.best = best;
    if appeal.fits.is_explained() && appeal.fits.shows_a_score() {
        case
    } else {
        appeal.by_its_scores().unwrap_or(case)
    }
}

fn is_clear(case: &Case) -> bool {
    case.doubt.is_none() && !accuses(case)
}

impl<'a> Appeal<'a> {
    fn hearing(&self) -> Hearing<'_, 'a> {
        Hearing::new(&self.fits, self.runs, self.exercise)
    }

    /// With the goal.
    fn hear(&self) -> (Case, i64) {
        let hearing = self.hearing();
        (hearing.case(), hearing.referee.goal)
    }

    fn rolls_no_face(&self) -> bool {
        self.fits.best.courses.iter().flatten().any(|step| step.moment.event.is_no_face())
    }

    /// The case in which only a summing computer's score is read.
    fn without_summaries(&mut self, accusation: &Case, goal: i64) -> Option<Case> {
        let plainer = summaries::without_them(&self.hearing())?;
        self.under(plainer, accusation, goal)
    }

    /// One game may follow another with no question between them, at a lower goal that it has named.
    fn as_a_series(&mut self, accusation: &Case, goal: i64) -> Option<Case> {
        let stated = self.hearing().stated.numbers;
        let usual = self.exercise.holder().goal.get() as i64;
        let lower = *stated.range(..=goal).next_back().filter(|&&it| it < usual)?;
        let holder = Holder { goal: Goal::clamped(lower as u64), ..self.exercise.holder() };
        let best = &self.fits.best.hypothesis;
        let series = best.with_the_game(best.game.afresh(holder));
        // One doubt is no better than another.
        self.under(series, accusation, goal).filter(|it| is_clear(it) || accuses(accusation))
    }

    /// The case under another reading, unless that accuses it too.
    fn under(&mut self, other: Hypothesis<Pig<'a>>, accusation: &Case, goal: i64) -> Option<Case> {
        let other = learn(other, &self.fits.said, &self.fits.slots);
        let earlier = std::mem::replace(&mut self.fits.best, other);
        let (case, is_innocent) = self.retrial(accusation, goal);
        self.fits.best = earlier;
        (is_innocent || case.doubt.is_some() && !accuses(&case)).then_some(case)
    }

    /// Claims less and less of its numbers, until its games add up.
    fn acquittal(&mut self, accusation: &Case, goal: i64) -> Option<Case> {
        let (is_explained, mut notes) = (self.fits.is_explained(), Vec::new());
        for _ in (0..MOST_DISMISSALS).filter(|_| !is_explained) {
            self.fits.best = learn(self.looser(&mut notes)?, &self.fits.said, &self.fits.slots);
            if let (mut case, true) = self.retrial(accusation, goal) {
                case.notes.extend(notes.into_iter().take(1));
                return Some(case);
            }
        }
        None
    }

    /// With whether its games now add up, and nothing was made up to that end.
    fn retrial(&self, accusation: &Case, goal: i64) -> (Case, bool) {
        let hearing = self.hearing();
        let (case, its_goal) = (hearing.case(), hearing.referee.goal);
        // A turn that never was can be made up for with a 1 that never was.
        let skips_a_turn = hearing.referee.seats == Seats::AgainstTheComputer
            && match summaries::gains(&hearing.stories) {
                [false, false] => accusation.has(Kind::TurnOrder),
                gains => gains.contains(&false),
            };
        let invents_dice = skips_a_turn || !accusation.has(Kind::Dice) && case.has(Kind::Dice);
        // With no score to show it, a program that counts double would pass for one with half the goal.
        let keeps_the_goal = its_goal == goal
            || hearing.stated.numbers.contains(&its_goal)
            || self.fits.shows_a_score();
        let is_innocent = hearing.adds_up() && !accuses(&case) && !invents_dice && keeps_the_goal;
        (case, is_innocent)
    }

    /// A number that is plainly a count may be now one and now another. Any other may be something else.
    fn looser(&self, notes: &mut Vec<String>) -> Option<Hypothesis<Pig<'a>>> {
        let (best, slots) = (&self.fits.best.hypothesis, &self.fits.slots.all);
        // The goal, too, was learnt from the reading that is in doubt.
        let game = best.game.afresh(self.exercise.holder());
        let mut looser = best.with_the_game(game);
        // Where two people draw lots, the same words are the starter's in one game and the other's in the next.
        let has_lots = game.seats == Seats::TwoPeople;
        for (at, &role) in best.roles.iter().enumerate() {
            match role {
                Role::Tells(Meaning::Total(Some(_))) if has_lots => looser.pin(at, Role::Noise),
                Role::Tells(it) if it != it.of_either() && (it.is_a_score() || has_lots) => {
                    looser.pin(at, Role::Tells(it.of_either()))
                }
                _ => {}
            }
        }
        if looser.roles == best.roles && best.game.slip.is_none() {
            let is_open = |&at: &usize| !is_named(&slots[at]) || best.roles[at] != COUNT;
            let at = self.fits.miscounting().into_iter().find(is_open)?;
            if is_named(&slots[at]) {
                looser.pin(at, COUNT);
            } else {
                let example = quoted(&slots[at].example);
                notes.push(format!(
                    "Its game adds up, but a number in lines like {example} was not understood."
                ));
                looser.pin(at, Role::Noise);
            }
        }
        Some(looser)
    }

    /// The numbers that decide its games are its scores, however seldom they follow from its dice.
    fn by_its_scores(&mut self) -> Option<Case> {
        self.fits.best = scores::with_every_score(&self.fits, self.exercise);
        let hearing = self.hearing();
        let has_a_slip = self.fits.best.hypothesis.game.slip.is_some();
        let is_a_score =
            |&at: &usize| self.fits.best.hypothesis.roles[at].tells(Meaning::is_a_score);
        let is_sound = (has_a_slip || self.fits.miscounting().iter().all(is_a_score))
            && hearing.ends_at_the_goal();
        let case = weakness::weighed(hearing.case(), hearing);
        let is_in_order = self.fits.is_explained() || !case.has(Kind::TurnOrder);
        (is_sound && is_in_order && case.doubt.is_none()).then_some(case)
    }
}

fn is_named(slot: &Slot) -> bool {
    Pig::suggested(slot).is_some() || is_plainly_a_total(&slot.before, &slot.after)
}
