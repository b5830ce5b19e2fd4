//! Slots that a fit of one pile takes for what they are not, and how each is known.

use std::collections::{BTreeMap, BTreeSet};

use super::fitting::{LEAST_START, start_of};
use super::game::Sticks;
use super::meaning::Meaning;
use super::moment::{Event, Moment};
use crate::check::read::fit::{
    Fit, Form, Game, Hypothesis, Mark, Rest, Role, Said, Slot, Slots, Step, learn,
};
use crate::check::read::{line, vocabulary};

/// When one is taken for noise, another number in its list may take its place.
const MOST_ROUNDS: usize = 3;
const SELDOM: usize = 8;
const PILE: Role<Meaning> = Role::Tells(Meaning::Pile);
const TAKE: Role<Meaning> = Role::Tells(Meaning::Take);
const MOVES: [Role<Meaning>; 2] = [TAKE, Role::Tells(Meaning::Move)];

/// Some slots, and how each fared.
type Told = Vec<(usize, Mark)>;

pub fn without_strays(mut fit: Fit<Sticks>, runs: &[Vec<Said>], slots: &Slots) -> Fit<Sticks> {
    for _ in 0..MOST_ROUNDS {
        let mut hypothesis = fit.hypothesis.clone();
        let mut tellings: BTreeMap<usize, Vec<&Step<Moment>>> = BTreeMap::new();
        for (slot, step) in fit.tellings(runs) {
            if slots.all[slot].form == Form::Number && Sticks::suggested(&slots.all[slot]).is_none()
            {
                tellings.entry(slot).or_default().push(step);
            }
        }
        let roles = &fit.hypothesis.roles;
        let in_rounds = slots_in_rounds(&fit, runs);
        let idle = tellings.iter().filter(|&(&at, its)| {
            is_an_afterword(&slots.all[at], its)
                || is_unreliable(at, roles, its)
                || is_left_from_debugging(at, &fit, runs, slots)
                || MOVES.contains(&roles[at]) && !in_rounds.contains(&at)
        });
        let spare = tellings.iter().filter(|&(&at, _)| is_spare(at, &fit, runs));
        let spare = spare.max_by_key(|(_, its)| 100 * untold(its) / its.len());
        idle.chain(spare).for_each(|(&at, _)| hypothesis.pin(at, Role::Noise));
        let start = start_of(&fit);
        let is_behind =
            |&at: &usize| is_stale(at, &fit, runs, slots) || is_stuck(&slots.all[at], start);
        let stale = (0..roles.len()).filter(is_behind);
        stale.for_each(|at| hypothesis.pin(at, PILE));
        if hypothesis == fit.hypothesis {
            break;
        }
        fit = learn(hypothesis, runs, slots);
    }
    fit
}

/// Those that come with no refusal. A number that comes only with one gives a rule, and no move.
fn slots_in_rounds(fit: &Fit<Sticks>, runs: &[Vec<Said>]) -> BTreeSet<usize> {
    let replies = fit.courses.iter().zip(runs).flat_map(|(course, run)| {
        let replies = course.chunk_by(|a, b| a.reply == b.reply);
        let rounds = replies.filter(|steps| !matches!(steps[0].moment.event, Event::Refuses(_)));
        rounds.map(|steps| &run[steps[0].reply])
    });
    replies.flat_map(|said| said.tokens.iter().map(|token| token.slot)).collect()
}

/// It comes at the end, and is in a list or does not always fit, as a record of the moves or a tally of games.
fn is_an_afterword(slot: &Slot, tellings: &[&Step<Moment>]) -> bool {
    let steps = tellings.iter().copied();
    let steps = Vec::from_iter(steps.filter(|step| !matches!(step.mark, Mark::Excused(_))));
    let is_in_a_list = slot.is_bare() && !slot.before.is_empty();
    let is_odd = |Step { moment, mark, .. }: &&Step<Moment>| {
        matches!(mark, Mark::Mistold(_)) || moment.has_taken_from_nothing()
    };
    // Its own meaning may have kept a few games from their end.
    let late = steps.iter().filter(|step| step.moment.is_near_the_end()).count();
    3 * late > 2 * steps.len() && steps.iter().any(|step| is_in_a_list || is_odd(step))
}

/// It is taken for a reminder, and often is not one. Games would be invented to excuse it.
fn is_unreliable(slot: usize, roles: &[Role<Meaning>], tellings: &[&Step<Moment>]) -> bool {
    let is_idle =
        |it: Meaning| it.is_a_reminder() || it == Meaning::AllButOne && roles.contains(&PILE);
    roles[slot].tells(is_idle) && SELDOM * untold(tellings) > tellings.len()
}

fn untold(tellings: &[&Step<Moment>]) -> usize {
    tellings.iter().filter(|step| !matches!(step.mark, Mark::Told(_))).count()
}

/// It is sometimes wrong, and another slot then tells the same thing, as beside a remainder or a price.
/// If it is seldom wrong, the other may come anywhere in the reply.
fn is_spare(slot: usize, fit: &Fit<Sticks>, runs: &[Vec<Said>]) -> bool {
    let roles = &fit.hypothesis.roles;
    let is_a_miss =
        |told: &Told| told.iter().any(|it| matches!(*it, (at, Mark::Mistold(_)) if at == slot));
    let has_another =
        |told: Told| told.iter().any(|&(other, _)| other != slot && roles[other] == roles[slot]);
    let in_replies = || told_together(fit, runs, |last, next| last.reply == next.reply);
    let (misses, all) = (in_replies().filter(is_a_miss).count(), times_told(slot, fit, runs));
    [TAKE, PILE].contains(&roles[slot])
        && misses > 0
        && match 4 * misses < all {
            true => in_replies().filter(is_a_miss).all(has_another),
            false => told_together(fit, runs, is_one_moment).filter(is_a_miss).all(has_another),
        }
}

/// It has no words, and another slot that has some tells the same thing about as often.
fn is_left_from_debugging(
    slot: usize,
    fit: &Fit<Sticks>,
    runs: &[Vec<Said>],
    slots: &Slots,
) -> bool {
    let roles = &fit.hypothesis.roles;
    let tells_it = |other: usize| {
        roles[other] == TAKE
            && !slots.all[other].is_bare()
            && 2 * times_told(other, fit, runs) > times_told(slot, fit, runs)
    };
    roles[slot] == TAKE && slots.all[slot].is_bare() && (0..roles.len()).any(tells_it)
}

fn times_told(slot: usize, fit: &Fit<Sticks>, runs: &[Vec<Said>]) -> usize {
    fit.tellings(runs).filter(|&(at, _)| at == slot).count()
}

/// It is a move behind, and neither its sentence nor a later number says so.
fn is_stale(slot: usize, fit: &Fit<Sticks>, runs: &[Vec<Said>], slots: &Slots) -> bool {
    let (roles, example) = (&fit.hypothesis.roles, &slots.all[slot].example);
    let is_followed = |told: Told| {
        let mut later = told.into_iter().skip_while(|&(at, _)| at != slot).skip(1);
        later.any(|(at, _)| slots.all[at].form.has_a_value())
    };
    roles[slot] == Role::Tells(Meaning::PileBeforeTheMove)
        && line::numbers(example).len() == 1
        && !vocabulary::is_of_the_past(example)
        && !told_together(fit, runs, is_one_moment).any(is_followed)
}

/// It draws the whole of the starting pile as sticks, round after round.
fn is_stuck(slot: &Slot, start: Option<i64>) -> bool {
    slot.form == Form::Picture
        && slot.recurs
        && start.is_some_and(|start| slot.range == (start, start))
        && line::marks(&slot.example) == "|"
}

fn is_one_moment(_: &Step<Moment>, next: &Step<Moment>) -> bool {
    next.mark.token().is_some()
}

/// What is told in each stretch of a game. After an invalid pick, any may go wrong.
fn told_together<'a>(
    fit: &'a Fit<Sticks>,
    runs: &'a [Vec<Said>],
    are_together: fn(&Step<Moment>, &Step<Moment>) -> bool,
) -> impl Iterator<Item = Told> {
    fit.courses.iter().zip(runs).flat_map(move |(course, run)| {
        let is_invalid = |pair: &[Step<Moment>]| match (pair[1].mark, pair[1].moment.event) {
            (Mark::Happens, Event::Picks(pick)) => {
                !(1..=fit.hypothesis.game.most(pair[0].moment)).contains(&pick)
            }
            (_, event) => matches!(event, Event::Refuses(_)),
        };
        let sound = course.windows(2).position(is_invalid).map_or(course.len(), |at| at + 1);
        let moments = course[..sound].chunk_by(are_together);
        moments.map(|steps| {
            let told = |step: &Step<Moment>| {
                Some((run[step.reply].tokens[step.mark.token()?].slot, step.mark))
            };
            Vec::from_iter(steps.iter().filter_map(told))
        })
    })
}

/// Where most games go wrong by their moves alone, the count that falls in every round is the pile, and is miscounted.
/// So is one that begins at the `given` start, whichever way it goes.
pub fn with_a_miscounted_pile(
    fit: Fit<Sticks>,
    runs: &[Vec<Said>],
    slots: &Slots,
    given: Option<i64>,
) -> Fit<Sticks> {
    let is_odd = |step: &Step<Moment>| {
        matches!(
            (step.mark, step.moment.event),
            (Mark::Mistold(_) | Mark::Rests(Rest::Breaks), _)
                | (Mark::Happens, Event::Passes | Event::Nothing)
        ) || step.mark == Mark::Rests(Rest::Asks) && step.moment.has_just_emptied()
    };
    let odd = fit.courses.iter().filter(|course| course.iter().any(is_odd)).count();
    let mut roles = fit.hypothesis.roles.iter().zip(&slots.all);
    let adds_up = 2 * odd <= runs.len() && start_of(&fit).is_some();
    if adds_up || roles.any(|(&role, slot)| role == PILE && slot.varies()) {
        return fit;
    }
    let values = |slot| Vec::from_iter(runs[0].iter().flat_map(|said| said.values(slot)));
    let is_the_pile = |&slot: &usize| {
        let values = values(slot);
        let falls = 2 * odd > runs.len() && values.is_sorted_by(|earlier, later| earlier > later);
        slots.all[slot].form.has_a_value()
            && values.len() > 2
            && values[0] >= LEAST_START
            && (falls || Some(values[0]) == given && slots.all[slot].varies())
    };
    let Some(pile) = (0..slots.all.len()).find(is_the_pile) else { return fit };
    let mut hypothesis = fit.hypothesis.clone();
    hypothesis.game.start = given.filter(|&it| it == values(pile)[0]).or(hypothesis.game.start);
    hypothesis.pin(pile, PILE);
    learn(hypothesis, runs, slots)
}

/// A sentence that repeats a pick also follows a refused one, and so does not say whose turn it is.
pub fn without_echoes(mut hypothesis: Hypothesis<Sticks>, slots: &Slots) -> Hypothesis<Sticks> {
    let roles = hypothesis.roles.clone();
    let picks =
        slots.all.iter().zip(&roles).filter(|(_, role)| **role == Role::Tells(Meaning::Pick));
    for (at, slot) in slots.all.iter().enumerate() {
        let is_a_turn = matches!(roles[at], Role::Tells(Meaning::Turn(_)));
        if is_a_turn && picks.clone().any(|(pick, _)| pick.example == slot.example) {
            hypothesis.pin(at, Role::Noise);
        }
    }
    hypothesis
}
