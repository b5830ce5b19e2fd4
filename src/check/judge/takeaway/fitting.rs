//! Which hypotheses are tried, and which fit best.

use std::collections::BTreeSet;

use super::exercise::Exercise;
use super::game::Sticks;
use super::limit::Limit;
use super::meaning::Meaning;
use super::moment::{Event, Moment, Shown};
use super::rules;
use super::story::{Deed, Story};
use super::strays::{with_a_miscounted_pile, without_echoes, without_strays};
use super::teller::{Teller, stated_limit};
use crate::check::dialogue::Transcript;
use crate::check::read::fit::weights::{CONTENDER, Cost, NOT_AS_GIVEN, OTHER_START, RIVAL};
use crate::check::read::fit::{
    Fit, Form, Hypothesis, Mark, Role, Said, Slots, Step, false_leads, learn, revised,
};
use crate::check::read::line;

/// Every hypothesis is tried on this many runs, and only the best on the rest.
const SAMPLE: usize = 3;
/// A start that is drawn by lot would not be the same in so many.
const WIDER_SAMPLE: usize = 8;
const MOST_STARTS: usize = 3;
const MOST_SLOTS: usize = 10;
const MOST_CONTENDERS: usize = 3;
/// A forfeit that is found may change the limit in turn.
const MOST_CHANGES_OF_RULES: usize = 2;
/// Until one is known. The first games have only small picks, so it need not be close.
const GENEROUS_LIMIT: i64 = 10;
/// A smaller number is no pile to start from.
pub const LEAST_START: i64 = 5;
/// Nor is a larger one that it only mentions.
const LARGEST_START: i64 = 100;

pub struct Fits<'a> {
    pub runs: &'a [Transcript],
    said: Vec<Vec<Said>>,
    which: Vec<usize>,
    pub slots: Slots,
    /// The best, and then those that are nearly as good.
    pub best: Vec<Fit<Sticks>>,
}

/// A game, and the slots that are first taken for its numbers.
type Seed = (Sticks, Vec<(usize, Meaning)>);

pub fn fit<'a>(runs: &'a [Transcript], exercise: &Exercise) -> Fits<'a> {
    let mut slots = Slots::default();
    let (said, which) = slots.of_runs(runs);
    let mut fits = Fits { runs, said, which, slots, best: Vec::new() };
    let contenders = fits.closest(fits.try_each_seed(exercise), CONTENDER, exercise);
    fits.best = fits.closest(
        contenders.into_iter().map(|fit| fits.on_all_runs(fit, exercise)).collect(),
        RIVAL,
        exercise,
    );
    fits
}

impl Fits<'_> {
    pub fn stories(&self, fit: &Fit<Sticks>) -> Vec<Story<'_>> {
        let mut teller = Teller::new(&self.slots, &self.said, fit);
        let told = |(run, &at): (usize, &usize)| {
            teller.tell(run, &self.runs[run], &self.said[at], &fit.courses[at])
        };
        self.which
            .iter()
            .enumerate()
            .filter(|(_, at)| **at < fit.courses.len())
            .flat_map(told)
            .collect()
    }

    fn on_the_first(&self, runs: usize, hypothesis: Hypothesis<Sticks>) -> Fit<Sticks> {
        learn(hypothesis, &self.said[..runs.min(self.said.len())], &self.slots)
    }

    /// With the limit that its stories show, which may change once the invalid picks are among them.
    fn on_all_runs(&self, fit: Fit<Sticks>, exercise: &Exercise) -> Fit<Sticks> {
        let with_its_rules = |fit: &Fit<Sticks>| {
            let stories = self.stories(fit);
            let start = fit.hypothesis.game.start.filter(|_| !start_differently(&stories));
            let game = Sticks {
                start,
                limit: rules::limits(&stories, exercise)[0],
                forfeits: stories.iter().any(Story::has_a_forfeit),
                ..fit.hypothesis.game
            };
            fit.hypothesis.with_the_game(game)
        };
        // Between two people only the words show whose turn it is, and only legal games can teach them.
        let anew = |hypothesis: Hypothesis<Sticks>| {
            learn(
                without_echoes(hypothesis.without_its_words(&self.slots, is_a_turn), &self.slots),
                &self.said,
                &self.slots,
            )
        };
        let mut fit = anew(self.with_its_start(with_its_rules(&fit), exercise));
        for _ in 0..MOST_CHANGES_OF_RULES {
            let better = with_its_rules(&fit);
            if better.game == fit.hypothesis.game {
                break;
            }
            fit = anew(better);
        }
        let changes = false_leads(&fit, &self.said, &self.slots);
        let fit = revised(fit, &changes, &self.said, &self.slots, |fit| fit.cost);
        let fit = without_strays(fit, &self.said, &self.slots);
        with_a_miscounted_pile(fit, &self.said, &self.slots, exercise.rules.start)
    }

    /// Starts from what the words suggest, and then from each seed that no good fit has explained.
    fn try_each_seed(&self, exercise: &Exercise) -> Vec<Fit<Sticks>> {
        let stated = stated_limit(&self.runs[0]);
        let limit = exercise.rules.limit.unwrap_or(Limit::UpTo(stated.unwrap_or(GENEROUS_LIMIT)));
        let game = Sticks { start: None, limit, is_for_two: false, forfeits: false };
        let plain = Hypothesis::plain(game, &self.slots);
        let mut fits = vec![self.on_the_first(SAMPLE, plain.clone())];
        for (game, meanings) in self.seeds(game, exercise) {
            let explains_it = |fit: &Fit<Sticks>| {
                meanings
                    .iter()
                    .all(|&(slot, meaning)| fit.hypothesis.roles[slot] == Role::Tells(meaning))
                    && fit.hypothesis.game.is_for_two == game.is_for_two
                    && is_good(fit)
            };
            let is_a_last_resort = meanings[0].1 == Meaning::PileBeforeTheMove;
            if !fits.iter().any(|fit| explains_it(fit) || is_a_last_resort && is_good(fit)) {
                let mut seed = plain.with_the_game(game);
                for &(slot, meaning) in &meanings {
                    let others =
                        seed.roles.iter_mut().filter(|role| **role == Role::Tells(meaning));
                    others.for_each(|role| *role = Role::Noise);
                    seed.roles[slot] = Role::Tells(meaning);
                }
                fits.push(self.on_the_first(SAMPLE, self.with_its_turns(seed)));
            }
        }
        fits
    }

    /// Where two people draw lots, only a single game shows which words are whose.
    fn with_its_turns(&self, mut seed: Hypothesis<Sticks>) -> Hypothesis<Sticks> {
        if seed.game.is_for_two {
            let learnt = self.on_the_first(1, seed.clone()).hypothesis.roles;
            let turns = learnt.into_iter().enumerate().filter(|(_, role)| is_a_turn(*role));
            turns.for_each(|(slot, role)| seed.roles[slot] = role);
        }
        seed
    }

    fn seeds(&self, game: Sticks, exercise: &Exercise) -> Vec<Seed> {
        let varying = |form| {
            let slots = self.slots.all.iter().enumerate();
            slots
                .filter(move |(_, slot)| slot.form == form && slot.varies() && !slot.is_settled)
                .take(MOST_SLOTS)
        };
        let large =
            |form| varying(form).filter(|(_, slot)| slot.range.1 >= LEAST_START).map(|(at, _)| at);
        let mut seeds: Vec<Seed> = Vec::new();
        for pile in
            large(Form::Number).chain(large(Form::Picture)).map(|slot| (slot, Meaning::Pile))
        {
            seeds
                .extend([game, Sticks { is_for_two: true, ..game }].map(|game| (game, vec![pile])));
            let others = varying(Form::Number).filter(|&(slot, _)| slot != pile.0);
            seeds.extend(others.map(|(slot, _)| (game, vec![pile, (slot, Meaning::Take)])));
        }
        for start in self.starts(exercise) {
            let game = Sticks { start: Some(start), ..game };
            seeds
                .extend(varying(Form::Number).map(|(slot, _)| (game, vec![(slot, Meaning::Take)])));
            seeds.extend(large(Form::Number).map(|slot| (game, vec![(slot, Meaning::Gone)])));
        }
        for pile in large(Form::Number).map(|slot| (slot, Meaning::PileBeforeTheMove)) {
            seeds
                .extend([game, Sticks { is_for_two: true, ..game }].map(|game| (game, vec![pile])));
        }
        seeds
    }

    /// Where the pile is never shown, the start is the exercise's, or a number that came before the game.
    fn starts(&self, exercise: &Exercise) -> Vec<i64> {
        let opening = self.runs[0].printed(self.runs[0].way_in);
        let typed = self.runs[0].answers(self.runs[0].way_in).join(" ");
        let printed = line::numbers(&opening).into_iter().filter(|it| it.value <= LARGEST_START);
        let numbers = line::numbers(&typed).into_iter().chain(printed);
        let mut starts = Vec::from_iter(exercise.rules.start);
        for number in numbers.filter(|number| number.value >= LEAST_START) {
            if starts.len() < MOST_STARTS && !starts.contains(&number.value) {
                starts.push(number.value);
            }
        }
        starts
    }

    /// With one start for all games, if that is cheaper.
    fn with_its_start(
        &self,
        hypothesis: Hypothesis<Sticks>,
        exercise: &Exercise,
    ) -> Hypothesis<Sticks> {
        let with = |start| {
            let game = Sticks { start, ..hypothesis.game };
            self.on_the_first(WIDER_SAMPLE, hypothesis.with_the_game(game))
        };
        let open = with(None);
        let mut starts =
            BTreeSet::from([start_of(&open), hypothesis.game.start, exercise.rules.start]);
        let typed = self.runs[0].answers(self.runs[0].way_in);
        starts.extend(typed.iter().map(|it| it.parse().ok().filter(|&it| it >= LEAST_START)));
        if !is_good(&open) {
            starts.extend(self.starts(exercise).into_iter().map(Some));
        }
        starts.remove(&None);
        let fits = starts.into_iter().map(with);
        let fits =
            fits.filter(|fit| !start_differently(&self.stories(fit))).chain([open]).collect();
        self.closest(fits, 0, exercise).swap_remove(0).hypothesis
    }

    /// The best, and those within `margin` of it that read the numbers otherwise.
    fn closest(
        &self,
        mut fits: Vec<Fit<Sticks>>,
        margin: Cost,
        exercise: &Exercise,
    ) -> Vec<Fit<Sticks>> {
        let cost = |fit: &Fit<Sticks>| {
            let is_other = exercise.rules.start.is_some_and(|given| Some(given) != start_of(fit));
            let has_another_limit =
                exercise.rules.limit.is_some_and(|given| fit.hypothesis.game.limit != given);
            fit.cost + rules::price([(is_other, OTHER_START), (has_another_limit, NOT_AS_GIVEN)])
        };
        let numbers = |fit: &Fit<Sticks>| {
            let roles = fit.hypothesis.roles.iter().zip(&self.slots.all);
            Vec::from_iter(roles.filter(|(_, slot)| slot.varies()).map(|(role, _)| *role))
        };
        fits.sort_by_key(cost);
        let (most, mut seen) = (cost(&fits[0]) + margin, Vec::new());
        fits.retain(|fit| {
            seen.push(numbers(fit));
            cost(fit) <= most && seen.iter().filter(|&other| *other == numbers(fit)).count() == 1
        });
        fits.truncate(MOST_CONTENDERS);
        fits
    }
}

/// A first pile that differs shows that lots are drawn: for the start, or for whether the computer moves before it is shown.
fn start_differently(stories: &[Story]) -> bool {
    let mut firsts = stories.iter().filter(|story| !story.is_a_rematch);
    let differs = |story: &Story| {
        let count = story.acts.iter().find(|act| act.is_a_count());
        count.is_some_and(|act| act.deed != Deed::Counts)
    };
    firsts.clone().any(|story| story.acts.first().is_some_and(|act| act.is_a_count()))
        && firsts.any(differs)
}

pub fn is_a_turn(role: Role<Meaning>) -> bool {
    matches!(role, Role::Tells(Meaning::Turn(_)))
}

pub fn start_of(fit: &Fit<Sticks>) -> Option<i64> {
    fit.courses[0].iter().find_map(|step| step.moment.start)
}

/// Whether each pick is borne out by a pile, with no miscount and no move that nothing shows.
fn is_good(fit: &Fit<Sticks>) -> bool {
    let is_odd = |step: &Step<Moment>| {
        matches!(step.moment.event, Event::Takes(_, Shown::Not) | Event::Passes)
            || matches!(step.mark, Mark::Mistold(_))
    };
    let is_good = |course: &Vec<Step<Moment>>| {
        let steps = || course.iter().take_while(|step| !step.moment.is_near_the_end());
        let picks = steps().filter(|step| {
            step.mark == Mark::Happens && matches!(step.moment.event, Event::Picks(_))
        });
        picks.count() > 1 && !steps().any(is_odd)
    };
    fit.hypothesis.game.start.is_none()
        && fit.courses.iter().all(is_good)
        && fit.hypothesis.roles.contains(&Role::Tells(Meaning::Pile))
}
