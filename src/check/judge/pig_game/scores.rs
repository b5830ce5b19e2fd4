//! Finding the scores of a game of Pig by how they grow, where they are wrong too often for a fit to keep them.

use super::exercise::Exercise;
use super::fitting::{Fits, cost, of_either_side, on_all_runs, up_to, without_a_vain_slip};
use super::game::Pig;
use super::meaning::Meaning;
use super::moment::{Moment, Shown};
use super::naming::label;
use super::seeds::LARGE_TOTAL;
use crate::check::read::fit::weights::{Cost, MISS};
use crate::check::read::fit::{
    Fit, Form, Hypothesis, Mark, Role, Said, Slot, Step, Trend, learn, revised,
};
use crate::check::read::vocabulary::winner::{Names, owners_name};
use crate::check::read::vocabulary::{is_plainly_a_score, names_one_person};
use crate::games::rules::Player;
use crate::games::rules::pig::USUAL_GOAL;

/// Each slip is tried on so many first replies of runs, with about so many tokens.
const REPLIES: usize = 60;
const TOKENS: usize = 1000;

/// The best fit in which each number that could be a score is one, with or without a slip.
pub fn with_every_score<'a>(fits: &Fits<'a>, exercise: &Exercise) -> Fit<Pig<'a>> {
    let Fits { said, slots, best, calls, .. } = fits;
    let scores = unread_scores(fits);
    let roles = of_either_side(&best.hypothesis).roles;
    let sample = up_to(TOKENS, said.iter().map(|run| run[..run.len().min(REPLIES)].to_vec()));
    let fit = |game| {
        let mut hypothesis = Hypothesis::new(game, roles.clone());
        for &(at, side) in &scores {
            hypothesis.pin(at, Role::Tells(Meaning::Score(side)));
        }
        learn(hypothesis, &sample, slots)
    };
    let game =
        Pig { shows: [[Shown::Not; 4]; 2], ..best.hypothesis.game.afresh(exercise.holder()) };
    let (set, seen) = (exercise.seats().0, [game.seats]);
    // The other side's score has then shown who plays.
    let is_settled = !set.contains(&game.seats) || overlooks_a_score(fits) && fits.shows_a_score();
    let seats = calls.seats(if is_settled { &seen } else { set });
    let slips = || [None].into_iter().chain(calls.slips().map(Some));
    let games =
        seats.iter().flat_map(|&seats| slips().map(move |slip| Pig { seats, slip, ..game }));
    let cheapest = games.map(fit).min_by_key(price).expect("an exercise has seats");
    let as_stakes =
        Vec::from_iter(scores.iter().map(|&(at, side)| (at, Role::Tells(Meaning::Stake(side)))));
    let fit = revised(cheapest, &as_stakes, &sample, slots, cost);
    without_a_vain_slip(on_all_runs(&fit, said, slots), said, slots)
}

/// A computer whose dice are not shown can gain whatever a miscount has added, so here that must cost as much.
fn price(fit: &Fit<Pig>) -> Cost {
    let is_a_sum =
        |step: &&Step<Moment>| step.mark == Mark::Happens && step.moment.event.is_a_sum();
    cost(fit) + fit.courses.iter().flatten().filter(is_a_sum).count() as Cost * MISS
}

/// Whether it is at least half as large again in the second half of a game as in the first.
pub fn grows(slot: usize, runs: &[Vec<Said>]) -> bool {
    let Trend { early, late, pairs } = Trend::of_its_values(slot, runs);
    pairs >= runs.len() as i64 && 2 * late > 3 * early && late > LARGE_TOTAL * pairs
}

/// The slots that are scores by their looks, and not by the fit. Each has its side, if that can be told.
fn unread_scores(fits: &Fits) -> Vec<(usize, Option<Player>)> {
    let (roles, missing) = (&fits.best.hypothesis.roles, missing_sides(fits));
    let is_one = |&at: &usize| {
        let slot = &fits.slots.all[at];
        // One that is wiped or replaced does not grow, and passes for its side's turn total.
        let is_a_total = roles[at].tells(|it| matches!(it, Meaning::Total(Some(_))));
        let may_be_missing = slot.range == (0, 0)
            || is_a_total
            || is_plainly_a_score(&slot.before, &slot.after)
            || is_named(slot, fits);
        let reaches_the_goal =
            roles[at].tells(Meaning::is_a_count) && slot.range.1 >= USUAL_GOAL.get() as i64;
        slot.form == Form::Number
            && !roles[at].tells(|it| it.is_a_score() || it == Meaning::EarlierScore)
            && (slot.varies() && (grows(at, &fits.said) || reaches_the_goal)
                || !missing.is_empty() && may_be_missing && is_on_the_board(at, fits))
    };
    let unread = Vec::from_iter((0..roles.len()).filter(is_one));
    let side = |nth: usize| match missing[..] {
        [only] if is_on_the_board(unread[nth], fits) => Some(only),
        _ => missing.get(nth).copied().filter(|_| missing.len() == unread.len()),
    };
    unread.iter().enumerate().map(|(nth, &at)| (at, side(nth))).collect()
}

/// A fit that has taken a side's score for something else works that score out for itself, and so adds up.
pub fn overlooks_a_score(fits: &Fits) -> bool {
    !missing_sides(fits).is_empty()
        && unread_scores(fits).into_iter().any(|(at, _)| {
            let slot @ Slot { before, after, range, .. } = &fits.slots.all[at];
            // Only one that stays at 0 cannot be the turn total.
            let is_plain = is_plainly_a_score(before, after) && *range == (0, 0);
            is_plain || is_named(slot, fits)
        })
}

/// The sides whose scores no number was found to be.
fn missing_sides(fits: &Fits) -> Vec<Player> {
    let Hypothesis { game, roles, .. } = &fits.best.hypothesis;
    let is_missing = |side: &Player| {
        let is_its = |it: Meaning| it.is_a_score() && it.side() != Some(side.other());
        !roles.iter().any(|role| role.tells(is_its))
    };
    Player::BOTH.into_iter().filter(|it| game.seats.has_two() && is_missing(it)).collect()
}

/// Whether it starts at 0, and follows most of a side's holds.
fn is_on_the_board(at: usize, fits: &Fits) -> bool {
    let slot = &fits.slots.all[at];
    let hold = Some(&fits.best.hypothesis.game.keys.hold);
    let holds = fits.said.iter().flatten().filter(|said| said.answer.as_ref() == hold);
    let shown = holds.clone().filter(|said| said.values(at).count() > 0);
    slot.range.0 == 0
        && (slot.range.1 == 0 || slot.range.1 > 6 && slot.varies() && !slot.is_settled)
        && 5 * shown.count() > 2 * holds.count()
}

/// Whether it has a side's name, in the sentence that has a score.
fn is_named(slot: &Slot, fits: &Fits) -> bool {
    let label = label(slot);
    let has_a_name = Names::default().owner(label).is_some()
        || names_one_person(label) && owners_name(label).is_some();
    has_a_name && fits.slots_that_tell(Meaning::is_a_score).any(|it| it.example == slot.example)
}
