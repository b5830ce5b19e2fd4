//! Finding the scores of a game of Pig by how they grow, where they are wrong too often for a fit to keep them.

use super::exercise::Exercise;
use super::fitting::{Fits, cost, on_all_runs, up_to, without_a_vain_slip};
use super::game::Pig;
use super::meaning::Meaning;
use super::moment::{Moment, Shown, Slip};
use super::seeds::LARGE_TOTAL;
use crate::check::read::fit::weights::{Cost, MISS};
use crate::check::read::fit::{
    Fit, Form, Hypothesis, Mark, Role, Said, Slot, Step, Trend, learn, revised,
};
use crate::check::read::line;
use crate::check::read::vocabulary::winner::{Names, names_a_side, owners_name};
use crate::check::read::vocabulary::{is_plainly_a_score, names_one_person, without_names};
use crate::games::rules::Player;

/// Each slip is tried on so many first replies of runs, with about so many tokens.
const REPLIES: usize = 60;
const TOKENS: usize = 1000;

/// The best fit in which each number that grows through a game is a score, with or without a slip.
pub fn with_every_score<'a>(fits: &Fits<'a>, exercise: &Exercise) -> Fit<Pig<'a>> {
    let Fits { said, slots, best, .. } = fits;
    let is_a_score = |at: usize| {
        best.hypothesis.roles[at].tells(|it| it.is_a_score() || it == Meaning::EarlierScore)
    };
    // A score that is often wiped does not grow, and is often the turn total too.
    let is_a_large_count = |at: usize| {
        best.hypothesis.roles[at].tells(|it| matches!(it, Meaning::Count | Meaning::Total(_)))
            && slots.all[at].range.1 >= exercise.holder().goal.get() as i64
    };
    let is_unread = |&at: &usize| {
        slots.all[at].form == Form::Number
            && !is_a_score(at)
            && (slots.all[at].varies() && (grows(at, said) || is_a_large_count(at))
                || is_the_only_score(at, fits)
                || missing_side(at, fits).is_some()
                || (0..slots.all.len()).any(|other| {
                    (is_a_score(other) || grows(other, said))
                        && are_twins(&slots.all[at], &slots.all[other])
                }))
    };
    let unread = Vec::from_iter((0..slots.all.len()).filter(is_unread));
    let as_stakes = Vec::from_iter(
        unread.iter().map(|&at| (at, Role::Tells(Meaning::Stake(missing_side(at, fits))))),
    );
    // Whose a die is was learnt with the other seats.
    let either = |&role: &Role<Meaning>| {
        if let Role::Tells(it) = role { Role::Tells(it.of_either()) } else { role }
    };
    let roles = Vec::from_iter(best.hypothesis.roles.iter().map(either));
    let sample = up_to(TOKENS, said.iter().map(|run| run[..run.len().min(REPLIES)].to_vec()));
    let fit = |(seats, slip)| {
        let game = Pig {
            seats,
            slip,
            shows: [[Shown::Not; 4]; 2],
            ..best.hypothesis.game.afresh(exercise.holder())
        };
        let mut hypothesis = Hypothesis::new(game, roles.clone());
        unread.iter().for_each(|&at| {
            hypothesis.pin(at, Role::Tells(Meaning::Score(missing_side(at, fits))))
        });
        learn(hypothesis, &sample, slots)
    };
    let is_stuck = has_a_stuck_score(fits);
    let slips = match is_stuck {
        true => vec![Some(Slip::HoldBanksNothing)],
        false => [None].into_iter().chain(Slip::USUAL.map(Some)).collect(),
    };
    let (set, seen) = (exercise.seats().0, [best.hypothesis.game.seats]);
    // The other side's score has then shown who plays.
    let seats =
        if set.contains(&seen[0]) && !(is_stuck && fits.shows_a_score()) { set } else { &seen };
    let games = seats.iter().flat_map(|&seats| slips.iter().map(move |&slip| (seats, slip)));
    let cheapest = games.map(fit).min_by_key(price).expect("an exercise has seats");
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

/// A number that never changes is noise to a fit, which then works that side's score out for itself.
pub fn has_a_stuck_score(fits: &Fits) -> bool {
    (0..fits.slots.all.len()).any(|at| {
        fits.slots.all[at].range == (0, 0)
            && (is_the_only_score(at, fits) || missing_side(at, fits).is_some())
    })
}

/// Whether it is called a score and follows every hold, and no other number was found to be that one.
fn is_the_only_score(at: usize, fits: &Fits) -> bool {
    let Slot { before, after, range, .. } = &fits.slots.all[at];
    // Only one that stays at 0 cannot be the turn total.
    let is_found = match range {
        (0, 0) => {
            fits.slots_that_tell(|it| it.is_a_score() && it.side() != Some(Player::Two)).count() > 0
        }
        _ => fits.shows_a_score(),
    };
    let hold = Some(&fits.best.hypothesis.game.keys.hold);
    let holds = fits.said.iter().flatten().filter(|said| said.answer.as_ref() == hold);
    let shown = holds.clone().filter(|said| said.values(at).count() > 0);
    is_plainly_a_score(before, after) && !is_found && 10 * shown.count() > 9 * holds.count()
}

/// The side whose score is nowhere, if this starts at 0 after a name, in the sentence that has the other's.
fn missing_side(at: usize, fits: &Fits) -> Option<Player> {
    let (slot, role) = (&fits.slots.all[at], fits.best.hypothesis.roles[at]);
    let scores = || {
        let all = fits.slots.all.iter().zip(&fits.best.hypothesis.roles);
        all.filter(|(_, role)| role.tells(Meaning::is_a_score))
    };
    let is_only_of = |side| scores().all(|(_, role)| role.tells(|it| it.side() == Some(side)));
    // What comes before an `and` belongs to the number before.
    let label = slot.before.rsplit(" and ").next().unwrap_or_default();
    let is_named = Names::default().owner(label).is_some()
        || names_one_person(label) && owners_name(label).is_some();
    let is_open = matches!(role, Role::Noise | Role::Tells(Meaning::Total(Some(_))))
        && (!slot.is_settled || slot.range.1 == 0);
    let is_a_score = is_open
        && is_named
        && slot.range.0 == 0
        && scores().any(|(score, _)| score.example == slot.example);
    Player::BOTH.into_iter().find(|side| is_a_score && is_only_of(side.other()))
}

/// Whether they have the same words, but for the side that these name.
fn are_twins(one: &Slot, other: &Slot) -> bool {
    let words = |slot: &Slot| {
        line::stems(&without_names(&slot.example))
            .into_iter()
            .filter(|it| !names_a_side(it))
            .collect::<Vec<_>>()
    };
    let last_word = |slot: &Slot| line::stems(&slot.before).pop();
    one.example != other.example
        && one.form == other.form
        && words(one) == words(other)
        && last_word(one) == last_word(other)
}
