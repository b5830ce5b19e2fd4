//! Which hypotheses about a game of Pig are tried, and which fits best.

use super::exercise::Exercise;
use super::keys::Keys;
use super::moment::{Event, Meaning, Moment, Pig, Seats, Slip};
use super::seeds::{MANY, dice, known_roles, other_faces, seeds, with_its_scores};
use crate::check::dialogue::Transcript;
use crate::check::judge::pig_rules::Holder;
use crate::check::read::fit::weights::{Cost, SLIP};
use crate::check::read::fit::{
    Fit, Form, Hypothesis, Mark, Reader, Rest, Role, Said, Slot, Slots, Step, learn,
    without_false_leads,
};
use crate::check::read::vocabulary::names_a_count;

/// Every hypothesis is tried on so many first replies of runs, with about so many tokens, and only the best on all.
const SAMPLE: (usize, usize) = (20, 500);
/// Before a program is accused, they are all tried again on this.
const WIDER_SAMPLE: (usize, usize) = (100, 3000);
const QUICK_SEEDS: usize = 3;
/// A kind of roll is one that shows its die, if at least one in so many does.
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
    pub best: Fit<Pig<'a>>,
}

impl<'a> Fits<'a> {
    pub fn shows_a_count(&self) -> bool {
        use Meaning::{Count, EarlierScore, Score, Stake, Total};
        let tells = |meaning| self.best.hypothesis.roles.contains(&Role::Tells(meaning));
        [Score, Stake, EarlierScore, Count, Total].into_iter().any(tells)
    }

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
    let dice = dice(&mut slots, &said);
    let seeds = seeds(&slots, &dice, &known);
    let likely = if effort == Effort::Full { seeds.len() } else { QUICK_SEEDS };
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
        best = without_false_leads(best, &said, &slots);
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
        let game = Pig {
            shows: shown_rolls(fit, least),
            opens_unasked: opens_unasked(fit),
            ..fit.hypothesis.game
        };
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

fn opens_unasked(fit: &Fit<Pig>) -> bool {
    let steps =
        || fit.courses.iter().flatten().filter(|step| step.moment.event == Event::TurnBegins);
    let turns = steps().filter(|step| {
        step.mark == Mark::Happens && fit.hypothesis.game.seats.is_a_person(step.moment.mover)
    });
    steps().filter(|step| step.mark == Mark::Rests(Rest::Asks)).count() * SELDOM < turns.count()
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
