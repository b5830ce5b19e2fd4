//! Which hypotheses about a game of Pig are tried, and which fits best.

use strum::VariantArray;

use super::keys::Keys;
use super::moment::{Event, Meaning, OnAOne, Pig, Seats};
use crate::check::dialogue::Transcript;
use crate::check::read::fit::{
    Fit, Form, Game, Hypothesis, Mark, Reader, Rest, Role, Said, Slot, Slots, learn,
};
use crate::check::read::vocabulary::{is_hedged, is_plainly_a_roll};

/// Every hypothesis is tried on the first replies of runs with about so many tokens, and only the best on all.
const SAMPLE: usize = 500;
const FIRST_REPLIES: usize = 20;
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

/// Of `seats` that fit equally well, the first is taken.
pub fn fit<'a>(runs: &[Transcript], keys: &'a Keys, seats: &[Seats], effort: Effort) -> Fits<'a> {
    let mut slots = Slots::default();
    let (said, which) = slots.of_runs(runs);
    for slot in &mut slots.all {
        slot.is_settled = slot.form == Form::Question && keys.are_asked_for(&slot.example);
    }
    let runs = (0..said.len()).filter_map(|at| which.iter().position(|&it| it == at)).collect();
    let sample = &sample(&said);
    let mut fits: Vec<Fit<Pig>> = Vec::new();
    let is_done = |fits: &[Fit<Pig>]| fits.iter().min_by_key(|fit| fit.cost).is_some_and(is_good);
    let seeds = seeds(&slots, &dice(&slots, &said));
    let tries =
        seeds.iter().enumerate().map(|(index, roles)| (OnAOne::LosesTheTotal, roles, index < 2));
    let slips = OnAOne::VARIANTS[1..].iter().map(|&one| (one, &seeds[0], true));
    for (one, roles, is_likely) in tries.chain(slips) {
        if !is_done(&fits) && (is_likely || effort == Effort::Full) {
            let games = seats.iter().map(|&seats| Pig { one, ..Pig::new(seats, keys) });
            fits.extend(
                games.map(|game| learn(Hypothesis { game, roles: roles.clone() }, sample, &slots)),
            );
        }
    }
    let best = fits.into_iter().min_by_key(|fit| fit.cost).expect("there is a seed");
    let best = Fit {
        hypothesis: Hypothesis {
            game: Pig { shows: shown_rolls(&best, MANY), ..best.hypothesis.game },
            ..best.hypothesis
        },
        ..best
    };
    let loose = learn(best.hypothesis, &said, &slots);
    let game = Pig { shows: shown_rolls(&loose, 1), ..loose.hypothesis.game };
    let best = if game == loose.hypothesis.game {
        loose
    } else {
        learn(Hypothesis { game, ..loose.hypothesis }, &said, &slots)
    };
    Fits { said, runs, slots, best }
}

fn sample(said: &[Vec<Said>]) -> Vec<Vec<Said>> {
    let mut tokens = 0;
    let starts = said.iter().map(|run| run[..run.len().min(FIRST_REPLIES)].to_vec());
    let is_wanted = |run: &Vec<Said>| {
        let before = tokens;
        tokens += run.iter().map(|said| said.tokens.len()).sum::<usize>();
        before < SAMPLE
    };
    starts.take_while(is_wanted).collect()
}

/// The numbers that look like dice, with all of the larger ones as counts, with none, and with each as a score.
fn seeds(slots: &Slots, dice: &[usize]) -> Vec<Vec<Role<Meaning>>> {
    let is_large = |slot: &Slot| slot.form == Form::Number && slot.varies() && slot.range.1 > 7;
    let with = |large: &dyn Fn(usize, Role<Meaning>) -> Role<Meaning>| {
        let role = |(at, slot): (usize, &Slot)| match Pig::suggested(slot).unwrap_or(Role::Noise) {
            _ if slot.is_settled => Role::Ends(Rest::Asks),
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
    let looks_like_one = |(slot, &count): (&Slot, &usize)| {
        let is_a_roll = is_plainly_a_roll(&slot.before) && !is_hedged(&slot.example);
        match slot.range {
            // What comes once in every run is a rule.
            (1, 1) => is_a_roll && count != said.len(),
            (least, most) => {
                let is_in_range = (4..=7).contains(&most) || is_a_roll && most <= 12;
                slot.form.has_a_value() && slot.varies() && least >= 0 && is_in_range
            }
        }
    };
    let is_a_die = Vec::from_iter(slots.all.iter().zip(&counts).map(looks_like_one));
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

/// Whether it follows the score, with no miscount and no turn out of order.
fn is_good(fit: &Fit<Pig>) -> bool {
    let is_odd = |mark, event| matches!(mark, Mark::Mistold(_)) || event == Event::TurnBeginsAgain;
    let follows = [Meaning::Score, Meaning::Stake]
        .iter()
        .any(|&it| fit.hypothesis.roles.contains(&Role::Tells(it)));
    follows && !fit.courses.iter().flatten().any(|step| is_odd(step.mark, step.moment.event))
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
