//! Which hypotheses about a game of Pig are tried, and which fits best.

use std::collections::BTreeSet;

use super::exercise::Exercise;
use super::keys::Keys;
use super::moment::{Event, Meaning, Moment, Pig, Seats, Slip};
use crate::check::dialogue::Transcript;
use crate::check::judge::pig_rules::Holder;
use crate::check::read::fit::weights::{Cost, SLIP};
use crate::check::read::fit::{
    Fit, Form, Game, Hypothesis, Mark, Reader, Rest, Role, Said, Slot, Slots, Step, learn,
};
use crate::check::read::line;
use crate::check::read::vocabulary::{
    is_hedged, is_plainly_a_roll, names_a_count, sounds_like_a_loss,
};

/// Every hypothesis is tried on so many first replies of runs, with about so many tokens, and only the best on all.
const SAMPLE: (usize, usize) = (20, 500);
/// Before a program is accused, they are all tried again on this.
const WIDER_SAMPLE: (usize, usize) = (100, 3000);
const MOST_SLOTS: usize = 8;
/// A kind of roll is one that shows its die, if at least one in so many does.
const SELDOM: usize = 8;
/// In the sample, so many are more than a chance.
const MANY: usize = 2;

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
    pub best: Fit<Pig<'a>>,
}

impl<'a> Fits<'a> {
    pub fn reader(self) -> Reader<Pig<'a>> {
        Reader { slots: self.slots, hypothesis: self.best.hypothesis }
    }
}

/// With the exercise's own seats, unless others fit far better.
pub fn as_set<'a>(runs: &[Transcript], keys: &'a Keys, exercise: &Exercise) -> Fits<'a> {
    let ((own, others), holder) = (exercise.seats(), exercise.holder());
    let own = fit(runs, keys, (own, holder), Effort::Full);
    let mut others = others.iter().map(|&seats| fit(runs, keys, (&[seats], holder), Effort::Quick));
    let is_right = |fit: &Fit<Pig>| is_good(fit) && fit.hypothesis.game.slip.is_none();
    // Two players who never pass the turn are one who plays alone.
    let never_passes = matches!(own.best.hypothesis.game.slip, Some(Slip::KeepsTheTurn(_)));
    let better = others
        .find(|it| is_right(&it.best) && (never_passes || 3 * it.best.cost < 2 * own.best.cost));
    better.unwrap_or(own)
}

/// Of `seats` that fit equally well, the first is taken.
pub fn fit<'a>(
    runs: &[Transcript],
    keys: &'a Keys,
    (seats, holder): (&[Seats], Holder),
    effort: Effort,
) -> Fits<'a> {
    let games = Vec::from_iter(seats.iter().map(|&seats| Pig::new(seats, keys, holder)));
    let mut slots = Slots::default();
    let (said, which) = slots.of_runs(runs);
    let known = known_roles(&mut slots, &said, keys);
    let runs = (0..said.len()).filter_map(|at| which.iter().position(|&it| it == at)).collect();
    let seeds = seeds(&slots, &dice(&slots, &said), &known);
    let likely = if effort == Effort::Full { seeds.len() } else { 2 };
    let search = |(replies, tokens)| {
        let sample = &sample(&said, replies, tokens);
        let learn =
            |game, roles: &Vec<_>| learn(Hypothesis { game, roles: roles.clone() }, sample, &slots);
        let mut fits = Vec::new();
        for roles in &seeds[..likely] {
            if !cheapest(&fits).is_some_and(is_good) {
                fits.extend(games.iter().map(|&game| learn(game, roles)));
            }
        }
        // A slip can pass for a good fit, as a 1 that banks the total does for a hold.
        if effort == Effort::Full || !cheapest(&fits).is_some_and(is_good) {
            let slips =
                games.iter().flat_map(|&game| Slip::ALL.map(|it| Pig { slip: Some(it), ..game }));
            fits.extend(slips.map(|game| learn(game, &with_its_scores(&seeds[0], &slots))));
        }
        on_all_runs(cheapest(&fits).expect("there is a seed"), &said, &slots)
    };
    let mut best = search(SAMPLE);
    if effort == Effort::Full && !is_good(&best) {
        best = std::cmp::min_by_key(best, search(WIDER_SAMPLE), cost);
        best = without_what_misses(&best, &said, &mut slots).unwrap_or(best);
    }
    Fits { said, runs, slots, best }
}

fn cost(fit: &Fit<Pig>) -> Cost {
    fit.cost + Cost::from(fit.hypothesis.game.slip.is_some()) * SLIP
}

fn cheapest<'a, 'b>(fits: &'b [Fit<Pig<'a>>]) -> Option<&'b Fit<Pig<'a>>> {
    fits.iter().min_by_key(|fit| cost(fit))
}

/// A number that is only sometimes a score, and is not called one, is something else if the game adds up without it.
fn without_what_misses<'a>(
    fit: &Fit<Pig<'a>>,
    said: &[Vec<Said>],
    slots: &mut Slots,
) -> Option<Fit<Pig<'a>>> {
    let mut hypothesis = fit.hypothesis.clone();
    hypothesis.game.slip = None;
    for (course, run) in fit.courses.iter().zip(said) {
        for step in course {
            let Mark::Mistold(at) = step.mark else { continue };
            let at = run[step.reply].tokens[at].slot;
            let Slot { form, before, after, is_settled, .. } = &mut slots.all[at];
            if *form == Form::Number && !names_a_count(&format!("{before}{after}")) {
                (hypothesis.roles[at], *is_settled) = (Role::Noise, true);
            }
        }
    }
    Some(learn(hypothesis, said, slots)).filter(is_good)
}

/// With the kinds of roll that it shows, which may grow once all the runs are heard.
fn on_all_runs<'a>(first: &Fit<Pig<'a>>, said: &[Vec<Said>], slots: &Slots) -> Fit<Pig<'a>> {
    let with_its_rolls = |fit: &Fit<Pig<'a>>, least| {
        let game = Pig { shows: shown_rolls(fit, least), ..fit.hypothesis.game };
        // A 1 that begins in the words of a side's other dice is that side's.
        let roles = &fit.hypothesis.roles;
        let role = |(slot, &role): (&Slot, &Role<Meaning>)| match role {
            Role::Tells(Meaning::Die(_)) => other_faces(slot, slots).map_or(role, |at| roles[at]),
            _ => role,
        };
        Hypothesis { game, roles: slots.all.iter().zip(roles).map(role).collect() }
    };
    let loose = learn(with_its_rolls(first, MANY), said, slots);
    let tight = with_its_rolls(&loose, 1);
    if tight == loose.hypothesis { loose } else { learn(tight, said, slots) }
}

/// Settles the questions that are, or cannot be, a choice, and the numbers that are the same in every run.
fn known_roles(slots: &mut Slots, said: &[Vec<Said>], keys: &Keys) -> Vec<Role<Meaning>> {
    let is_a_key =
        |answer: &Option<String>| [&keys.roll, &keys.hold].map(Some).contains(&answer.as_ref());
    let pairs = said.iter().flat_map(|run| run.windows(2));
    let took_a_key =
        BTreeSet::from_iter(pairs.filter(|it| is_a_key(&it[1].answer)).map(|it| it[0].question));
    let values = |run: &[Said]| {
        let mut values = vec![Vec::new(); slots.all.len()];
        run.iter().flat_map(|it| it.tokens.iter()).for_each(|it| values[it.slot].push(it.value));
        values
    };
    let values = Vec::from_iter(said.iter().map(|run| values(run)));
    let role = |(at, slot): (usize, &mut Slot)| {
        let role = match slot.form {
            Form::Question if keys.are_asked_for(&slot.example) => Some(Role::Ends(Rest::Asks)),
            Form::Question => (!took_a_key.contains(&at)).then_some(Role::Ends(Rest::Pauses)),
            _ => (said.len() > MANY
                && values.iter().all(|it| it[at] == values[0][at])
                && slot.range.1 < 7)
                .then_some(Role::Noise),
        };
        slot.is_settled = role.is_some();
        role.unwrap_or(Role::Noise)
    };
    slots.all.iter_mut().enumerate().map(role).collect()
}

fn sample(said: &[Vec<Said>], replies: usize, most_tokens: usize) -> Vec<Vec<Said>> {
    let mut tokens = 0;
    let starts = said.iter().map(|run| run[..run.len().min(replies)].to_vec());
    let is_wanted = |run: &Vec<Said>| {
        let before = tokens;
        tokens += run.iter().map(|said| said.tokens.len()).sum::<usize>();
        before < most_tokens
    };
    starts.take_while(is_wanted).collect()
}

/// The numbers that look like dice, with all of the larger ones as counts, with none, and with each as a score.
fn seeds(slots: &Slots, dice: &[usize], known: &[Role<Meaning>]) -> Vec<Vec<Role<Meaning>>> {
    let is_large = |slot: &Slot| slot.form == Form::Number && slot.varies() && slot.range.1 > 7;
    let with = |large: &dyn Fn(usize, Role<Meaning>) -> Role<Meaning>| {
        let role = |(at, slot): (usize, &Slot)| match Pig::suggested(slot).unwrap_or(Role::Noise) {
            _ if slot.is_settled => known[at],
            _ if dice.contains(&at) => Role::Tells(Meaning::Die(None)),
            plain if is_large(slot) => large(at, plain),
            _ => Role::Noise,
        };
        slots.all.iter().enumerate().map(role).collect::<Vec<_>>()
    };
    let mut seeds = vec![
        with(&|_, _| Role::Tells(Meaning::Count)),
        with(&|_, _| Role::Noise),
        with(&|_, plain| plain),
    ];
    // Where no die shows a 1, some words tell of it.
    let never_shows_a_one = dice.iter().all(|&at| slots.all[at].range.0 > 1);
    let mut sentences = Vec::from_iter((0..slots.all.len()).filter(|&at| {
        never_shows_a_one && slots.all[at].form == Form::Sentence && !slots.all[at].is_settled
    }));
    sentences.sort_by_key(|&at| !sounds_like_a_loss(&slots.all[at].example));
    let with_a_loss = |&at: &usize| {
        let mut seed = seeds[0].clone();
        seed[at] = Role::Tells(Meaning::Loss(None));
        seed
    };
    let losses = Vec::from_iter(sentences.iter().take(MOST_SLOTS).map(with_a_loss));
    let is_plain = sentences.first().is_some_and(|&at| sounds_like_a_loss(&slots.all[at].example));
    seeds.extend(losses);
    if is_plain {
        seeds.swap(0, 3);
    }
    let large = (0..slots.all.len()).filter(|&at| is_large(&slots.all[at])).take(MOST_SLOTS);
    seeds.extend(large.map(|one| {
        with(&|at, _| if at == one { Role::Tells(Meaning::Score) } else { Role::Noise })
    }));
    // A small number that is no die spoils them all.
    for &left_out in dice.iter().take(MOST_SLOTS) {
        seeds.push(seeds[0].clone());
        seeds.last_mut().into_iter().for_each(|roles| roles[left_out] = Role::Noise);
    }
    seeds
}

/// The slots that look like dice, but for those that only repeat the die before them.
fn dice(slots: &Slots, said: &[Vec<Said>]) -> Vec<usize> {
    let replies = || said.iter().flatten().map(|said| &said.tokens);
    let mut counts = vec![0; slots.all.len()];
    replies().flat_map(|tokens| tokens.iter()).for_each(|token| counts[token.slot] += 1);
    let is_a_die = |(slot, &count): (&Slot, &usize)| {
        // A 1 that comes once in every run is a rule.
        let is_a_one = slot.range == (1, 1) && count != said.len();
        is_like_a_die(slot)
            || is_a_one && (is_called_a_roll(slot) || other_faces(slot, slots).is_some())
    };
    let is_a_die = Vec::from_iter(slots.all.iter().zip(&counts).map(is_a_die));
    let mut echoes = vec![0; slots.all.len()];
    for tokens in replies() {
        let dice = Vec::from_iter(tokens.iter().filter(|token| is_a_die[token.slot]));
        let repeats = dice
            .windows(2)
            .filter(|pair| pair[0].slot != pair[1].slot && pair[0].value == pair[1].value);
        repeats.for_each(|pair| echoes[pair[1].slot] += 1);
    }
    (0..slots.all.len())
        .filter(|&at| is_a_die[at] && (echoes[at] < counts[at] || counts[at] < MANY))
        .collect()
}

/// A count may be the total, and so would hide a score that has become 0.
fn with_its_scores(seed: &[Role<Meaning>], slots: &Slots) -> Vec<Role<Meaning>> {
    let role = |(&role, slot)| {
        Pig::suggested(slot).filter(|_| role == Role::Tells(Meaning::Count)).unwrap_or(role)
    };
    seed.iter().zip(&slots.all).map(role).collect()
}

fn is_called_a_roll(slot: &Slot) -> bool {
    is_plainly_a_roll(&slot.before) && !is_hedged(&slot.example)
}

fn is_like_a_die(slot: &Slot) -> bool {
    let (least, most) = slot.range;
    let is_in_range = (4..=7).contains(&most) || is_called_a_roll(slot) && most <= 12;
    slot.form.has_a_value() && slot.varies() && least >= 0 && is_in_range && !slot.is_settled
}

/// A 1 is often followed by other words than the rest are, and so has a slot of its own.
fn other_faces(one: &Slot, slots: &Slots) -> Option<usize> {
    let start =
        |it: &Slot| (it.form, line::stems(&it.example).into_iter().next(), line::shape(&it.before));
    let starts_alike = |other: &Slot| {
        one.form == Form::Number && is_like_a_die(other) && start(other) == start(one)
    };
    slots.all.iter().position(|other| one.range == (1, 1) && starts_alike(other))
}

/// Whether it follows the score, with no miscount and no turn out of order.
fn is_good(fit: &Fit<Pig>) -> bool {
    let is_odd = |steps: &[Step<Moment>]| match (steps[1].mark, steps[1].moment.event) {
        (Mark::Mistold(_), _) => true,
        (_, Event::TurnBeginsAgain) => {
            !matches!(fit.hypothesis.game.slip, Some(Slip::KeepsTheTurn(_)))
        }
        // One who is stopped has won, and a person is told of a 1.
        (Mark::Happens, Event::TurnBegins) => {
            let Step { mark, moment, .. } = steps[0];
            let is_untold = (mark, moment.event) == (Mark::Happens, Event::Rolls(1, false));
            moment.event == Event::IsStopped
                || is_untold && fit.hypothesis.game.seats.is_a_person(moment.mover)
        }
        _ => false,
    };
    let Hypothesis { game, roles } = &fit.hypothesis;
    let tells = |meaning| roles.contains(&Role::Tells(meaning));
    let follows = tells(Meaning::Score)
        || tells(Meaning::Stake)
        || game.seats == Seats::OneTurn && (tells(Meaning::Total) || tells(Meaning::Count));
    follows && !fit.courses.iter().flat_map(|course| course.windows(2)).any(is_odd)
}

fn shown_rolls(fit: &Fit<Pig>, least: usize) -> [bool; 8] {
    let mut counts = [[0; 2]; 8];
    for steps in fit.courses.iter().flat_map(|course| course.windows(3)) {
        // What nothing at all tells of is no sign of how it is told.
        if let (Mark::Happens, Event::Rolls(die, is_shown), Mark::Told(_)) =
            (steps[1].mark, steps[1].moment.event, steps[2].mark)
        {
            counts[steps[0].moment.kind_of_roll(die)][usize::from(is_shown)] += 1;
        }
    }
    counts.map(|[unseen, shown]| shown >= least && shown * SELDOM > unseen + shown)
}
