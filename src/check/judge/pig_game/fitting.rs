//! Which hypotheses about a game of Pig are tried, and which fits best.

use std::cmp::Reverse;

use super::calls::Calls;
use super::exercise::{Exercise, Variant};
use super::game::Pig;
use super::keys::Keys;
use super::meaning::Meaning;
use super::moment::{Event, Moment, Seats, Shown, Slip, Stage};
use super::seeds::{MANY, dice, known_roles, other_faces, seeds, with_its_scores};
use crate::check::dialogue::Transcript;
use crate::check::judge::pig_rules::Holder;
use crate::check::read::fit::weights::{Cost, SLIP};
use crate::check::read::fit::{
    Aligner, Fit, Form, Hypothesis, Mark, Reader, Rest, Role, Said, Slot, Slots, Step, learn,
};
use crate::games::rules::Player;

/// Every hypothesis is tried on so many first replies of runs, with about so many tokens, and only the best on all.
const SAMPLE: (usize, usize) = (20, 500);
/// If that is not a good fit, they are all tried again on this, from other runs.
const WIDER_SAMPLE: (usize, usize) = (100, 1200);
const QUICK_SEEDS: usize = 3;
/// What happens less than once in so many times is no habit of the program's.
const SELDOM: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Enough to tell whether it is a game of Pig.
    Quick,
    Full,
}

pub struct Fits<'a> {
    /// The runs that differ, and the first of the transcripts that each is.
    pub said: Vec<Vec<Said>>,
    pub runs: Vec<usize>,
    pub slots: Slots,
    pub calls: Calls,
    pub best: Fit<Pig<'a>>,
}

impl<'a> Fits<'a> {
    pub fn shows_a_count(&self) -> bool {
        self.slots_that_tell(Meaning::is_a_count).next().is_some()
    }

    pub fn shows_a_score(&self) -> bool {
        tells_a_score(&self.best)
    }

    pub fn is_faultless(&self) -> bool {
        is_good(&self.best) && self.best.hypothesis.game.slip.is_none()
    }

    /// A slip that accounts for every number is no misreading.
    pub fn is_explained(&self) -> bool {
        self.best.hypothesis.game.slip.is_some() && self.miscounting().is_empty()
    }

    pub fn slots_that_tell(&self, is_it: fn(Meaning) -> bool) -> impl Iterator<Item = &Slot> {
        self.slots_in(move |role| role.tells(is_it))
    }

    pub fn noise(&self) -> impl Iterator<Item = &Slot> {
        self.slots_in(|role| role == Role::Noise)
    }

    /// The numbers that change, and were given no meaning.
    pub fn unread(&self) -> impl Iterator<Item = &Slot> {
        self.noise().filter(|slot| slot.form == Form::Number && slot.varies())
    }

    fn slots_in(&self, is_it: impl Fn(Role<Meaning>) -> bool) -> impl Iterator<Item = &Slot> {
        let slots = self.slots.all.iter().zip(&self.best.hypothesis.roles);
        slots.filter(move |(_, role)| is_it(**role)).map(|(slot, _)| slot)
    }

    /// The slots that are taken for counts and are sometimes wrong, the most often wrong first.
    pub fn miscounting(&self) -> Vec<usize> {
        let mut misses = vec![0; self.slots.all.len()];
        for (slot, step) in self.best.tellings(&self.said).filter(|it| !it.1.moment.is_a_rematch) {
            let is_a_count = self.best.hypothesis.roles[slot].tells(Meaning::is_a_count);
            misses[slot] += usize::from(is_a_count && matches!(step.mark, Mark::Mistold(_)));
        }
        let mut slots = Vec::from_iter((0..misses.len()).filter(|&at| misses[at] > 0));
        slots.sort_by_key(|&at| Reverse(misses[at]));
        slots
    }

    pub fn reader(self) -> Reader<Pig<'a>> {
        Reader { slots: self.slots, hypothesis: self.best.hypothesis }
    }
}

/// With the exercise's own seats, unless others fit better.
pub fn as_set<'a>(runs: &[Transcript], keys: &'a Keys, exercise: &Exercise) -> Fits<'a> {
    let ((own, others), holder) = (exercise.seats(), exercise.holder());
    let own = fit(runs, keys, (own, holder), Effort::Full);
    let mut others = others.iter().map(|&seats| fit(runs, keys, (&[seats], holder), Effort::Quick));
    let is_better = |other: &Fit<Pig>| match own.best.hypothesis.game.slip {
        // Two players who never pass the turn are one who plays alone.
        Some(Slip::KeepsTheTurn(_)) => true,
        _ if exercise.variant == Variant::Game => 3 * other.cost < 2 * own.best.cost,
        _ => other.cost < own.best.cost,
    };
    let better = others.find(|it| it.is_faultless() && is_better(&it.best));
    better.unwrap_or(own)
}

/// Of `seats` that fit equally well, the first is taken.
pub fn fit<'a>(
    runs: &[Transcript],
    keys: &'a Keys,
    (seats, holder): (&[Seats], Holder),
    effort: Effort,
) -> Fits<'a> {
    let mut slots = Slots::default();
    let (said, which) = slots.of_runs(runs);
    let calls = Calls::of(&said, &slots, keys);
    let games = Vec::from_iter(calls.seats(seats).iter().map(|&it| Pig::new(it, keys, holder)));
    let known = known_roles(&mut slots, &said, keys);
    let runs = (0..said.len()).filter_map(|at| which.iter().position(|&it| it == at)).collect();
    let dice = dice(&mut slots, &said);
    let seeds = seeds(&slots, &dice, &known);
    let likely = if effort == Effort::Full { seeds.len() } else { QUICK_SEEDS };
    let search = |first: usize, (replies, tokens)| {
        let starts = said[first..].iter().map(|run| run[..run.len().min(replies)].to_vec());
        let sample = &up_to(tokens, starts);
        let learn =
            |game, roles: &Vec<_>| learn(Hypothesis::new(game, roles.clone()), sample, &slots);
        let mut fits = Vec::new();
        for roles in &seeds[..likely] {
            if !cheapest(&fits).is_some_and(is_good) {
                fits.extend(games.iter().map(|&game| learn(game, roles)));
            }
        }
        let slips = |game| calls.slips().map(move |it| Pig { slip: Some(it), ..game });
        let roles = with_its_scores(&seeds[0], &slots);
        let first_cost = |game| {
            let hypothesis = Hypothesis::new(game, roles.clone());
            sample
                .iter()
                .map(|run| Aligner::after_all(run, &hypothesis, &slots).cost())
                .sum::<Cost>()
        };
        let suspects = match cheapest(&fits).filter(|fit| is_good(fit)) {
            None => games.iter().copied().flat_map(slips).collect(),
            Some(_) if effort == Effort::Quick => Vec::new(),
            // A slip can pass for a good fit, as a 1 that banks the total does for a hold.
            Some(good) => {
                let (game, plain) = (good.hypothesis.game, first_cost(good.hypothesis.game));
                slips(game).filter(|&slip| first_cost(slip) < plain).collect()
            }
        };
        fits.extend(suspects.into_iter().map(|game| learn(game, &roles)));
        on_all_runs(cheapest(&fits).expect("there is a seed"), &said, &slots)
    };
    let mut best = search(0, SAMPLE);
    for first in [said.len() / 3, 2 * said.len() / 3] {
        if effort == Effort::Full && !is_good(&best) {
            best = std::cmp::min_by_key(best, search(first, WIDER_SAMPLE), cost);
        }
    }
    if effort == Effort::Full {
        best = without_a_vain_slip(best, &said, &slots);
    }
    Fits { said, runs, slots, calls, best }
}

/// A slip that a sample favoured must account for the rest too, or it would be named as a cause that it is not.
pub fn without_a_vain_slip<'a>(
    fit: Fit<Pig<'a>>,
    said: &[Vec<Said>],
    slots: &Slots,
) -> Fit<Pig<'a>> {
    let (game, games) = (fit.hypothesis.game, fit.courses.len());
    let Some(slip) = game.slip else { return fit };
    let misses = |course: &&Vec<Step<Moment>>| {
        course.iter().any(|step| matches!(step.mark, Mark::Mistold(_)) && !step.moment.is_a_rematch)
    };
    let is_of_the_count = !matches!(slip, Slip::KeepsTheTurn(_) | Slip::SixLosesTheTurn);
    let is_vain = !is_a_habit(slip, &fit)
        || is_of_the_count && 2 * fit.courses.iter().filter(misses).count() > games;
    // Holds that go to the other side are also right ones, with the sides' scores exchanged.
    let plain = of_either_side(&fit.hypothesis).with_the_game(Pig { slip: None, ..game });
    let plain = learn(plain, said, slots);
    if is_vain || plain.cost <= cost(&fit) { plain } else { fit }
}

/// For another game, in which what it has learnt of whose each number is may not hold.
pub fn of_either_side<'a>(hypothesis: &Hypothesis<Pig<'a>>) -> Hypothesis<Pig<'a>> {
    let mut either = hypothesis.clone();
    for slot in 0..either.roles.len() {
        if let Role::Tells(meaning) = either.roles[slot]
            && !either.is_pinned(slot)
        {
            either.roles[slot] = Role::Tells(meaning.of_either());
        }
    }
    either
}

/// Whether in most games a side makes a slip nearly whenever it could. An unshown 1 or a second game looks like one now and then.
fn is_a_habit(slip: Slip, fit: &Fit<Pig>) -> bool {
    let in_a_game = |course: &[Step<Moment>], stage| {
        let of_a_side = |side| {
            let events = course.windows(2).filter(|pair| {
                (pair[1].mark, pair[0].moment.mover, pair[1].moment.stage)
                    == (Mark::Happens, side, stage)
            });
            let chances = events.filter_map(|pair| slip.is_made(pair[0].moment, pair[1].moment));
            let (made, avoided): (Vec<_>, Vec<_>) = chances.partition(|&is_made| is_made);
            (made.len() + avoided.len() > 0).then_some(made.len() > SELDOM * avoided.len())
        };
        Player::BOTH.into_iter().filter_map(of_a_side).max()
    };
    [Stage::Lost, Stage::Banked, Stage::Rolling].into_iter().any(|stage| {
        let games = fit.courses.iter().filter_map(|course| in_a_game(course, stage));
        let (with_it, without): (Vec<_>, Vec<_>) = games.partition(|&has_it| has_it);
        with_it.len() > without.len()
    })
}

pub fn cost(fit: &Fit<Pig>) -> Cost {
    fit.cost + Cost::from(fit.hypothesis.game.slip.is_some()) * SLIP
}

fn cheapest<'a, 'b>(fits: &'b [Fit<Pig<'a>>]) -> Option<&'b Fit<Pig<'a>>> {
    fits.iter().min_by_key(|fit| cost(fit))
}

/// With the kinds of roll that it shows, which may grow once all the runs are heard.
pub fn on_all_runs<'a>(first: &Fit<Pig<'a>>, said: &[Vec<Said>], slots: &Slots) -> Fit<Pig<'a>> {
    let with_its_rolls = |fit: &Fit<Pig<'a>>, least| {
        let game = Pig {
            shows: shown_rolls(fit, least),
            opens_unasked: opens_unasked(fit),
            ..fit.hypothesis.game
        };
        // A face that begins in the words of a side's other dice is that side's.
        let roles = &fit.hypothesis.roles;
        let role = |(slot, &role): (&Slot, &Role<Meaning>)| {
            let of_the_others =
                other_faces(slot, slots).filter(|_| !slot.is_settled).map(|at| roles[at]);
            of_the_others.filter(|it| matches!(it, Role::Tells(Meaning::Die(_)))).unwrap_or(role)
        };
        let mut hypothesis = fit.hypothesis.with_the_game(game);
        hypothesis.roles = slots.all.iter().zip(roles).map(role).collect();
        hypothesis
    };
    let loose = learn(with_its_rolls(first, MANY), said, slots);
    let tight = with_its_rolls(&loose, 1);
    if tight == loose.hypothesis { loose } else { learn(tight, said, slots) }
}

/// The first of these runs, with about so many tokens in all.
pub fn up_to(most_tokens: usize, runs: impl Iterator<Item = Vec<Said>>) -> Vec<Vec<Said>> {
    let mut tokens = 0;
    let is_wanted = |run: &Vec<Said>| {
        let before = tokens;
        tokens += run.iter().map(|said| said.tokens.len()).sum::<usize>();
        before < most_tokens
    };
    runs.take_while(is_wanted).collect()
}

/// Whether it follows the score, with no miscount and no turn out of order.
fn is_good(fit: &Fit<Pig>) -> bool {
    let is_odd = |steps: &[Step<Moment>]| match (steps[1].mark, steps[1].moment.event) {
        _ if steps[1].moment.is_a_rematch => false,
        (Mark::Mistold(_), _) => true,
        (_, Event::TurnBeginsAgain) => {
            !matches!(fit.hypothesis.game.slip, Some(Slip::KeepsTheTurn(_)))
        }
        // One who is stopped has won, and a person is told of a 1.
        (Mark::Happens, Event::TurnBegins) => {
            let Step { mark, moment, .. } = steps[0];
            let is_untold = mark == Mark::Happens && moment.event.is_a_one_without_a_die();
            moment.event == Event::IsStopped
                || is_untold && fit.hypothesis.game.seats.is_a_person(moment.mover)
        }
        _ => false,
    };
    let Hypothesis { game, roles, .. } = &fit.hypothesis;
    let tells = |meaning| roles.contains(&Role::Tells(meaning));
    let follows = tells_a_score(fit)
        || game.seats == Seats::OneTurn && (tells(Meaning::Total(None)) || tells(Meaning::Count));
    follows && !fit.courses.iter().flat_map(|course| course.windows(2)).any(is_odd)
}

fn tells_a_score(fit: &Fit<Pig>) -> bool {
    fit.hypothesis.roles.iter().any(|role| role.tells(Meaning::is_a_score))
}

fn opens_unasked(fit: &Fit<Pig>) -> bool {
    let steps =
        || fit.courses.iter().flatten().filter(|step| step.moment.event == Event::TurnBegins);
    let turns = steps().filter(|step| {
        step.mark == Mark::Happens && fit.hypothesis.game.seats.is_a_person(step.moment.mover)
    });
    steps().filter(|step| step.mark == Mark::Rests(Rest::Asks)).count() * SELDOM < turns.count()
}

fn shown_rolls(fit: &Fit<Pig>, least: usize) -> [[Shown; 4]; 2] {
    let mut counts = [[[0; 3]; 4]; 2];
    for steps in fit.courses.iter().flat_map(|course| course.windows(3)) {
        // What nothing at all tells of is no sign of how it is told.
        if let (Mark::Happens, Event::Rolls(die, shown), Mark::Told(_)) =
            (steps[1].mark, steps[1].moment.event, steps[2].mark)
        {
            let before = steps[0].moment;
            counts[before.mover as usize][before.kind_of_roll(die)][shown as usize] += 1;
        }
    }
    let usual = |counts: [usize; 3]| {
        let is_usual = |&shown: &Shown| {
            counts[shown as usize] >= least && counts[shown as usize] * SELDOM > counts.iter().sum()
        };
        [Shown::ByTheDie, Shown::InWords].into_iter().find(is_usual).unwrap_or(Shown::Not)
    };
    counts.map(|side| match side.map(usual) {
        // A side that tells of its later 1s, and shows its other first dice, tells of a first 1 too.
        [later, later_one, first @ Shown::ByTheDie, first_one] => {
            [later, later_one, first, first_one.max(later_one)]
        }
        shows => shows,
    })
}
