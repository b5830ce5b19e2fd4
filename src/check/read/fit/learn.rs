//! Improving a hypothesis until its slots' meanings and its courses agree.

use super::weights::{
    Cost, FIRST_MISS, IDLE_WORDS, MISCOUNT, MISS, NOISE_AGAINST_WORDS, PAUSE_AGAINST_WORDS, VAGUE,
};
use super::{Aligner, Form, Game, Hypothesis, Mark, Rest, Role, Said, Slots, Step};

const MOST_ROUNDS: usize = 5;

#[derive(Clone)]
pub struct Fit<G: Game> {
    pub hypothesis: Hypothesis<G>,
    /// One for each run.
    pub courses: Vec<Vec<Step<G::Moment>>>,
    pub cost: Cost,
}

impl<G: Game> Fit<G> {
    /// Each token that has a meaning: its slot, and the step that hears it.
    pub fn tellings<'a>(
        &'a self,
        runs: &'a [Vec<Said>],
    ) -> impl Iterator<Item = (usize, &'a Step<G::Moment>)> {
        self.courses.iter().zip(runs).flat_map(|(course, run)| {
            course
                .iter()
                .filter_map(|step| Some((run[step.reply].tokens[step.mark.token()?].slot, step)))
        })
    }
}

/// How a slot's tokens would fare under one meaning.
#[derive(Clone, Copy, Default)]
struct Tally {
    right: Cost,
    wrong: Cost,
    excused: Cost,
    /// The least and the most of the values that were right.
    right_for: Option<(i64, i64)>,
}

impl Tally {
    fn add_a_right(&mut self, value: i64) {
        let (least, most) = self.right_for.unwrap_or((value, value));
        (self.right, self.right_for) = (self.right + 1, Some((least.min(value), most.max(value))));
    }

    /// As a stopped clock is.
    fn is_right_by_chance(self) -> bool {
        self.wrong + self.excused > 0 && self.right_for.is_some_and(|(least, most)| least == most)
    }
}

/// What the courses say of one slot.
#[derive(Clone, Default)]
struct Evidence {
    count: Cost,
    /// One for each of the game's meanings.
    tallies: Vec<Tally>,
    /// How often a move followed it, and how often none did, if it is a question.
    asked: Cost,
    paused: Cost,
}

pub fn learn<G: Game>(mut hypothesis: Hypothesis<G>, runs: &[Vec<Said>], slots: &Slots) -> Fit<G> {
    let plain = Hypothesis::plain(hypothesis.game, slots);
    let meanings = Vec::from_iter(slots.all.iter().map(|slot| hypothesis.game.meanings(slot)));
    let mut fits: Vec<Fit<G>> = Vec::new();
    while fits.len() < MOST_ROUNDS && fits.iter().all(|fit| fit.hypothesis != hypothesis) {
        let aligners = runs.iter().map(|run| Aligner::after_all(run, &hypothesis, slots));
        let (courses, costs): (Vec<_>, Vec<Cost>) =
            aligners.map(|it| (it.course(), it.cost())).unzip();
        let evidence = evidence(&hypothesis, &courses, runs, &meanings);
        let learner = Learner {
            hypothesis: &hypothesis,
            plain: &plain,
            meanings: &meanings,
            evidence,
            slots,
        };
        let cost = costs.iter().sum::<Cost>() + learner.cost_of_the_roles();
        let roles = (0..slots.all.len()).map(|slot| learner.best_role(slot)).collect();
        let better = Hypothesis { roles, ..hypothesis.clone() };
        fits.push(Fit { hypothesis: std::mem::replace(&mut hypothesis, better), courses, cost });
    }
    // The first round leaves questions open, which excuses too much.
    fits.drain(usize::from(fits.len() > 1)..)
        .rev()
        .min_by_key(|fit| fit.cost)
        .expect("there is a first round")
}

fn evidence<G: Game>(
    Hypothesis { game, roles, .. }: &Hypothesis<G>,
    courses: &[Vec<Step<G::Moment>>],
    runs: &[Vec<Said>],
    meanings: &[Vec<G::Meaning>],
) -> Vec<Evidence> {
    let mut evidence = vec![Evidence::default(); meanings.len()];
    for (course, run) in courses.iter().zip(runs) {
        for steps in course.chunk_by(|a, b| a.reply == b.reply) {
            let said = &run[steps[0].reply];
            let is_answered = Cost::from(steps[0].reply + 1 < run.len());
            match steps[steps.len() - 1].mark {
                Mark::Rests(Rest::Asks) => evidence[said.question].asked += is_answered,
                _ => evidence[said.question].paused += is_answered,
            }
            for (at, token) in said.tokens.iter().enumerate() {
                // It was printed at some moment between the tokens on either side that have a meaning.
                let from =
                    steps.iter().rposition(|step| step.mark.token().is_some_and(|it| it < at));
                let to = steps.iter().position(|step| step.mark.token() > Some(at));
                let between = &steps[from.unwrap_or(0)..=to.unwrap_or(steps.len() - 1)];
                // A moment that was corrected to fit it says nothing for it.
                let miss = between.iter().position(|step| step.mark == Mark::Mistold(at));
                let (between, is_mistold) =
                    (&between[..miss.unwrap_or(between.len())], miss.is_some());
                let meanings = &meanings[token.slot];
                let Evidence { count, tallies, .. } = &mut evidence[token.slot];
                *count += 1;
                tallies.resize(meanings.len(), Tally::default());
                for (&meaning, tally) in meanings.iter().zip(tallies) {
                    let shown =
                        || between.iter().map(|step| game.shows(step.moment, meaning, token.value));
                    match () {
                        () if is_mistold && roles[token.slot] == Role::Tells(meaning) => {
                            tally.wrong += 1
                        }
                        () if shown().any(|shown| shown == Some(true)) => {
                            tally.add_a_right(token.value)
                        }
                        () if shown().any(|shown| shown.is_none()) => tally.excused += 1,
                        () => tally.wrong += 1,
                    }
                }
            }
        }
    }
    evidence
}

struct Learner<'a, G: Game> {
    hypothesis: &'a Hypothesis<G>,
    /// The roles that the words suggest.
    plain: &'a Hypothesis<G>,
    /// Those that each slot could have.
    meanings: &'a [Vec<G::Meaning>],
    evidence: Vec<Evidence>,
    slots: &'a Slots,
}

impl<G: Game> Learner<'_, G> {
    fn tallies(&self, slot: usize) -> impl Iterator<Item = (Role<G::Meaning>, Tally)> {
        let roles = self.meanings[slot].iter().map(|&meaning| Role::Tells(meaning));
        roles.zip(self.evidence[slot].tallies.iter().copied())
    }

    /// Whether its words name something that no other slot tells.
    fn is_needed(&self, slot: usize) -> bool {
        let suggested = self.plain.roles[slot];
        let tells_it = |other: usize| {
            let is_right =
                |(role, tally): (_, Tally)| role == suggested && tally.right > tally.wrong;
            other != slot
                && self.hypothesis.roles[other] == suggested
                && self.slots.all[other].varies()
                && self.tallies(other).any(is_right)
        };
        self.slots.all[slot].form == Form::Number
            && suggested
                .tells(|it| !G::needs_one_slot(it) || !(0..self.slots.all.len()).any(tells_it))
    }

    fn cost_as_noise(&self, slot: usize) -> Cost {
        let each = match self.slots.all[slot].varies() {
            _ if self.is_needed(slot) => NOISE_AGAINST_WORDS,
            true => self.slots.all[slot].form.cost_as_noise(),
            false if self.slots.all[slot].form == Form::Sentence => IDLE_WORDS,
            false => 0,
        };
        each * self.evidence[slot].count
    }

    /// The words of one count may give another, but those of an event give nothing else.
    fn cost_against_words(&self, slot: usize, role: Role<G::Meaning>) -> Cost {
        let (plain, meaning) = match (self.plain.roles[slot], role) {
            (Role::Tells(plain), Role::Tells(meaning)) => (plain, meaning),
            (Role::Ends(Rest::Asks), Role::Ends(Rest::Pauses)) => {
                return PAUSE_AGAINST_WORDS * self.evidence[slot].paused;
            }
            _ => return 0,
        };
        let differs = !G::bears_out(meaning, plain) && (G::is_news(plain) || G::is_news(meaning));
        if differs && self.is_needed(slot) { self.cost_as_noise(slot) } else { 0 }
    }

    /// What the courses' own costs leave out.
    fn cost_of_the_roles(&self) -> Cost {
        let cost = |(slot, &role): (usize, &Role<G::Meaning>)| match role {
            Role::Noise if self.slots.all[slot].form.has_a_value() => self.cost_as_noise(slot),
            _ => {
                let has_missed =
                    self.tallies(slot).any(|(it, tally)| it == role && tally.wrong > 0);
                Cost::from(has_missed) * FIRST_MISS + self.cost_against_words(slot, role)
            }
        };
        self.hypothesis.roles.iter().enumerate().map(cost).sum()
    }

    fn best_role(&self, slot: usize) -> Role<G::Meaning> {
        let (Evidence { asked, paused, count, .. }, form) =
            (&self.evidence[slot], self.slots.all[slot].form);
        let is_fixed = self.slots.all[slot].is_settled || self.hypothesis.is_pinned(slot);
        if count + asked + paused == 0 || is_fixed {
            return self.hypothesis.roles[slot];
        }
        if form == Form::Question {
            return Role::Ends(if asked >= paused { Rest::Asks } else { Rest::Pauses });
        }
        // A number that never changes matches only by chance, unless it tells of an event, as words do.
        let is_an_event = self.hypothesis.roles[slot].tells(G::is_told_once);
        let can_mean_something =
            form == Form::Sentence || self.slots.all[slot].varies() || is_an_event;
        let excuse = form.cost_as_noise();
        let cost = |(role, tally): (Role<G::Meaning>, Tally)| {
            let Tally { right, wrong, excused, .. } = tally;
            let is_a_count = form == Form::Number && role.tells(|it| !G::is_news(it));
            let is_vague = role.tells(G::is_vague) && self.slots.all[slot].varies();
            let cost = wrong * if is_a_count { MISCOUNT } else { MISS }
                + wrong.min(1) * FIRST_MISS
                + excused * excuse
                + right * Cost::from(is_vague) * VAGUE
                + self.cost_against_words(slot, role);
            let (least, most) = self.slots.all[slot].range;
            let is_stopped =
                (is_a_count || form == Form::Number && least < most) && tally.is_right_by_chance();
            // The bounds of two ranges may share their words, and each is right now and then.
            let is_a_bound = is_a_count && wrong > 0 && self.slots.all[slot].has_two_values;
            let is_borne_out = 3 * right > excused && !is_stopped && !is_a_bound;
            (is_borne_out && can_mean_something || role == self.plain.roles[slot])
                .then_some((role, cost))
        };
        let as_words = Cost::from(is_an_event) * count * IDLE_WORDS;
        let noise = [(Role::Noise, self.cost_as_noise(slot).max(as_words))];
        let roles = self.tallies(slot).filter_map(cost).chain(noise);
        roles.min_by_key(|(_, cost)| *cost).map_or(Role::Noise, |(role, _)| role)
    }
}
