//! Looking harder for a reading in which a game of Pig adds up, before its program is accused.

use std::cmp::Reverse;

use super::exercise::Exercise;
use super::fitting::Fits;
use super::game::Pig;
use super::judging::Hearing;
use super::meaning::Meaning;
use super::moment::Seats;
use super::revision::revision;
use crate::check::checklist::Check;
use crate::check::dialogue::Transcript;
use crate::check::findings::Kind;
use crate::check::judge::charges::{Case, Charge};
use crate::check::read::fit::{Form, Game, Hypothesis, Mark, Role, Slot, learn};
use crate::check::read::line;
use crate::check::read::vocabulary::{is_plainly_a_total, quoted};

const MOST_REVISIONS: usize = 2;
/// A table of earlier turns may have so many numbers.
const MOST_DISMISSALS: usize = 6;

const BARE_NUMBERS: &str =
    "Some numbers with no words beside them do not add up. Say in words what each number is.";
const ONLY_ONCE: &str =
    "One game could not be followed from here, and no other went wrong in that way.";
const UNSEEN_TURNS: &str = "Its turns could not be followed, since a number that may be a score was not understood. Print each side's rolls.";

/// The case that stands once no other reading is cheaper, and none is innocent.
pub fn case(mut fits: Fits, runs: &[Transcript], exercise: &Exercise) -> Case {
    let hear = |fits: &Fits| {
        let hearing = Hearing::new(fits, runs, exercise);
        (hearing.case(), hearing.referee.goal)
    };
    let (mut case, mut goal) = hear(&fits);
    for _ in 0..MOST_REVISIONS {
        if is_clear(&case) && !rolls_no_face(&fits)
            || is_explained(&fits) && !case.has(Kind::TurnOrder)
        {
            break;
        }
        let better = revision(&fits, &case.charges, goal, exercise.seats().0);
        let earlier = std::mem::replace(&mut fits.best, better);
        (case, goal) = hear(&fits);
        if fits.best.hypothesis.roles == earlier.hypothesis.roles {
            break;
        }
    }
    let is_explained = is_explained(&fits);
    let has_fair_dice = !case.has(Kind::Dice);
    let (weakness, mut notes) = (weakness(&fits, &case), Vec::new());
    for _ in (0..MOST_DISMISSALS).filter(|_| !is_explained) {
        let Some(hypothesis) = looser(&fits, &mut notes).filter(|_| !is_clear(&case)) else {
            break;
        };
        fits.best = learn(hypothesis, &fits.said, &fits.slots);
        let hearing = Hearing::new(&fits, runs, exercise);
        let (mut other, its_goal) = (hearing.case(), hearing.referee.goal);
        // A turn that never was can be made up for with a 1 that never was.
        if has_fair_dice && other.has(Kind::Dice) {
            continue;
        }
        // With no score to show it, a program that counts double would pass for one with half the goal.
        let is_stated = line::numbers(&runs[0].printed(0)).iter().any(|it| it.value == its_goal);
        if hearing.adds_up()
            && !accuses(&other)
            && (its_goal == goal || is_stated || fits.shows_a_score())
        {
            other.notes.extend(notes.into_iter().take(1));
            return other;
        }
    }
    match weakness {
        Some(message) => as_a_doubt(case, message, runs),
        None => case,
    }
}

fn rests_on_the_reading(charge: &&Charge) -> bool {
    let kinds = [Kind::WrongCount, Kind::TurnOrder, Kind::WrongWinner, Kind::Rules];
    !charge.is_a_warning && kinds.contains(&charge.kind)
}

fn is_clear(case: &Case) -> bool {
    case.doubt.is_none() && !accuses(case)
}

fn accuses(case: &Case) -> bool {
    case.charges.iter().any(|charge| rests_on_the_reading(&charge))
}

/// A slip that accounts for every number is no misreading.
fn is_explained(fits: &Fits) -> bool {
    fits.best.hypothesis.game.slip.is_some() && missing(fits).is_empty()
}

fn rolls_no_face(fits: &Fits) -> bool {
    fits.best.courses.iter().flatten().any(|step| step.moment.event.is_no_face())
}

/// The slots that are taken for counts and are sometimes wrong, the most often wrong first.
fn missing(Fits { said, best, slots, .. }: &Fits) -> Vec<usize> {
    let mut misses = vec![0; slots.all.len()];
    for (slot, step, _) in best.tellings(said).filter(|(_, step, _)| !step.moment.is_a_rematch) {
        misses[slot] += usize::from(matches!(step.mark, Mark::Mistold(_)));
    }
    let is_a_count =
        |at: usize| matches!(best.hypothesis.roles[at], Role::Tells(it) if it.is_a_count());
    let mut missing =
        Vec::from_iter((0..misses.len()).filter(|&at| misses[at] > 0 && is_a_count(at)));
    missing.sort_by_key(|&at| Reverse(misses[at]));
    missing
}

/// One that claims less. A number that is only sometimes a count, and is not plainly called one, may be something else.
fn looser<'a>(fits: &Fits<'a>, notes: &mut Vec<String>) -> Option<Hypothesis<Pig<'a>>> {
    let best = &fits.best.hypothesis;
    // The goal, too, was learnt from the reading that is in doubt.
    let game = Pig { slip: None, is_goal_known: false, is_thorough: false, ..best.game };
    let mut looser = best.with_the_game(game);
    // Where two people draw lots, the same words are the starter's in one game and the other's in the next.
    for (at, role) in best.roles.iter().enumerate().filter(|_| best.game.seats == Seats::TwoPeople)
    {
        match role {
            Role::Tells(Meaning::Die(Some(_))) => looser.pin(at, Role::Tells(Meaning::Die(None))),
            Role::Tells(Meaning::Loss(Some(_))) => looser.pin(at, Role::Tells(Meaning::Loss(None))),
            _ => {}
        }
    }
    if looser.roles == best.roles && best.game.slip.is_none() {
        let at = missing(fits).into_iter().find(|&at| !is_named(&fits.slots.all[at]))?;
        let example = quoted(&fits.slots.all[at].example);
        notes.push(format!(
            "Its game adds up, but a number in lines like {example} was not understood."
        ));
        looser.pin(at, Role::Noise);
    }
    Some(looser)
}

fn is_named(slot: &Slot) -> bool {
    Pig::suggested(slot).is_some() || is_plainly_a_total(&slot.before)
}

/// Why a reading is too weak to fail a program on.
fn weakness(fits: &Fits, case: &Case) -> Option<&'static str> {
    let count = |kind| case.charges.iter().filter(|it| it.kind == kind).count();
    let is_a_stray_score = |(slot, &role): (&Slot, &Role<Meaning>)| {
        role == Role::Noise
            && slot.form == Form::Number
            && slot.varies()
            && slot.range.0 == 0
            && slot.range.1 > 30
    };
    let mut slots = fits.slots.all.iter().zip(&fits.best.hypothesis.roles);
    match () {
        () if missing(fits).first().is_some_and(|&at| fits.slots.all[at].is_bare()) => {
            Some(BARE_NUMBERS)
        }
        () if case.has(Kind::TurnOrder) && slots.any(is_a_stray_score) => Some(UNSEEN_TURNS),
        () if count(Kind::TurnOrder) + count(Kind::WrongCount) == 1 && fits.said.len() > 8 => {
            Some(ONLY_ONCE)
        }
        () => None,
    }
}

fn as_a_doubt(mut case: Case, message: &str, runs: &[Transcript]) -> Case {
    let first = case.charges.iter().filter(rests_on_the_reading).min_by_key(|charge| charge.at);
    if let Some(&Charge { run, at, .. }) = first {
        case.doubt = Some(runs[run].finding_at(at, message));
        case.charges.retain(|charge| !rests_on_the_reading(&charge));
        case.notes.clear();
        [Check::Count, Check::TurnOrder].into_iter().for_each(|line| case.unsure(line));
    }
    case
}
