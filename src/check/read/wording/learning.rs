//! Learning a program's wording from its first rounds, by arithmetic.
//!
//! A large number that falls with every pick is the pile. A small one that explains how far the pile
//! falls is the computer's move. Words decide only where the numbers cannot.

use std::collections::{BTreeMap, BTreeSet};

use super::{Drawing, Opening, Said, Slot, Start, Wording, sentences};
use crate::check::read::line::{self, Context};
use crate::check::read::reading::Reading;
use crate::check::read::vocabulary::winner::Pronouns;
use crate::check::read::vocabulary::{
    is_plainly_a_take, means_you, offers_another, sounds_like_a_take, tells_what_is_left,
};

/// No game that is followed lets a move take more.
const LARGEST_TAKE: i64 = 30;

/// The first rounds of one game.
#[derive(Debug, Clone)]
pub struct Transcript {
    pub opening: String,
    /// Each pick, and the reply to it.
    pub rounds: Vec<(i64, String)>,
}

/// A transcript's numbers.
struct Numbers {
    opening: Vec<Said>,
    rounds: Vec<(i64, Vec<Said>)>,
}

/// One slot's value in one round.
#[derive(Clone, Copy)]
struct Sighting {
    game: usize,
    round: usize,
    pick: i64,
    value: i64,
}

type Sightings = BTreeMap<Slot, Vec<Sighting>>;

/// How one round fits a wording.
#[derive(Clone, Copy)]
struct Fit {
    adds_up: bool,
    /// Whether it also shows the pile after the computer's move.
    is_proved: bool,
    /// Whether it shows the pile between the two moves, which bears out the one before them.
    shows_halfway: bool,
    is_announced: bool,
    after: i64,
}

impl Wording {
    /// `expected` is the start that the exercise asks for, or that was typed.
    pub fn learn(transcripts: &[Transcript], expected: Option<i64>) -> Self {
        let in_numbers = Self::learn_with(None, transcripts, expected);
        if in_numbers.shows_the_pile() {
            return in_numbers;
        }
        let [wrapped, in_one_row] = [Drawing::Wrapped, Drawing::InOneRow]
            .map(|drawing| Self::learn_with(Some(drawing), transcripts, expected));
        // Where both readings add up, the wrapped one may be a multiple of the pile.
        if wrapped.rounds_that_add_up(transcripts) > in_one_row.rounds_that_add_up(transcripts) {
            wrapped
        } else {
            in_one_row
        }
    }

    fn rounds_that_add_up(&self, transcripts: &[Transcript]) -> usize {
        let games = self.numbers(transcripts);
        games.iter().flat_map(|game| self.fits(game)).filter(|fit| fit.adds_up).count()
    }

    fn learn_with(
        drawing: Option<Drawing>,
        transcripts: &[Transcript],
        expected: Option<i64>,
    ) -> Self {
        let mut wording = Self { drawing, ..Self::default() };
        wording.learn_shapes(transcripts, |_, _| true);
        let games = wording.learn_piles(transcripts, expected);
        let sightings = sightings(&games);
        wording.learn_takes(&games, &sightings, expected);
        wording.start = wording.best_start(&games, expected);
        wording.learn_the_rest(transcripts, &games, &sightings);
        // A small pile may run out within the transcript, and its closing words are no routine.
        let fits: Vec<Vec<Fit>> = games.iter().map(|game| wording.fits(game)).collect();
        wording.learn_shapes(transcripts, |game, round| {
            round == 0 || fits[game].get(round).is_some_and(|fit| fit.adds_up && fit.after > 1)
        });
        wording
    }

    fn learn_shapes(
        &mut self,
        transcripts: &[Transcript],
        is_ordinary: impl Fn(usize, usize) -> bool,
    ) {
        (self.routine, self.questions) = Default::default();
        for (game, Transcript { opening, rounds }) in transcripts.iter().enumerate() {
            let shapes = line::shapes(opening);
            self.opening.extend(shapes.iter().filter(|_| game == 0).cloned());
            self.opening.retain(|shape| shapes.contains(shape));
            self.questions.insert(line::question(opening));
            for (round, (_, reply)) in rounds.iter().enumerate() {
                if is_ordinary(game, round) && (round == 0 || !offers_another(reply)) {
                    self.routine.extend(line::shapes(reply));
                    self.questions.insert(line::question(reply));
                }
            }
        }
    }

    fn numbers(&self, transcripts: &[Transcript]) -> Vec<Numbers> {
        let of = |game: &Transcript| Numbers {
            opening: self.said(&game.opening),
            rounds: game.rounds.iter().map(|(pick, reply)| (*pick, self.said(reply))).collect(),
        };
        transcripts.iter().map(of).collect()
    }

    fn learn_piles(&mut self, transcripts: &[Transcript], expected: Option<i64>) -> Vec<Numbers> {
        let opening = &transcripts[0].opening;
        let named_start = sentences(opening)
            .iter()
            .filter(|sentence| tells_what_is_left(sentence))
            .flat_map(|sentence| line::numbers(sentence))
            .find(|number| Some(number.value) == expected);
        // Such a number is the pile even if it never falls, or falls below 0 at once.
        let is_named =
            |context: &Context| named_start.as_ref().is_some_and(|start| start.context == *context);
        for ((context, count), seen) in sightings(&self.numbers(transcripts)) {
            if seen.iter().all(|at| at.value < 0) && !is_named(&context) {
                self.dashed.insert(context.clone());
            }
            self.repeats.insert(context, count);
        }
        let games = self.numbers(transcripts);
        // A pile that is miscounted may not fall, but it starts out near the full one.
        let stays_near = |seen: &[Sighting]| {
            let mut first_rounds = seen.iter().filter(|at| at.round == 0).peekable();
            let is_near =
                |at: &Sighting| expected.is_some_and(|start| 2 * (at.value - start).abs() < start);
            varies(seen)
                && first_rounds.peek().is_some()
                && first_rounds.all(is_near)
                && expected > Some(12)
        };
        let mut piles = sightings(&games);
        let named: Vec<Slot> = piles.keys().filter(|slot| is_named(&slot.0)).cloned().collect();
        piles.retain(|slot, seen| {
            !is_plainly_a_take(&slot.0) && (falls(slot, seen, &games) || stays_near(seen))
        });
        let highest = |seen: &[Sighting]| seen.iter().map(|at| at.value).max().unwrap_or(0);
        let top = piles.values().map(|seen| highest(seen)).max().unwrap_or(0);
        self.piles = piles
            .into_iter()
            .filter(|(_, seen)| 2 * highest(seen) > top)
            .map(|(slot, _)| slot)
            .chain(named)
            .collect();
        games
    }

    fn learn_takes(&mut self, games: &[Numbers], sightings: &Sightings, expected: Option<i64>) {
        let rounds: usize = games.iter().map(|game| game.rounds.len()).sum();
        let is_small = |seen: &[Sighting]| seen.iter().all(|at| at.value.abs() <= LARGEST_TAKE);
        let possible = sightings.iter().filter(|(slot, seen)| {
            !self.piles.contains(slot) && (is_small(seen) || is_plainly_a_take(&slot.0))
        });
        let (worded, others): (Vec<_>, Vec<_>) =
            possible.partition(|(slot, _)| sounds_like_a_take(&slot.0));
        let lively = others.into_iter().filter(|(slot, seen)| {
            (varies(seen) && !is_echo(seen) || self.stands_between_the_piles(slot, games))
                && 2 * seen.len() > rounds
        });
        let slots = |found: &[(&Slot, _)]| -> BTreeSet<Slot> {
            found.iter().map(|(slot, _)| (*slot).clone()).collect()
        };
        let lively: Vec<_> = lively.collect();
        self.is_for_two = worded.is_empty() && self.falls_by_just_the_pick(games);
        if self.is_for_two {
            return;
        }
        let explains_the_drop = |(slot, seen): &&(&Slot, &Vec<Sighting>)| {
            let mut trial = Self { takes: BTreeSet::from([(*slot).clone()]), ..self.clone() };
            trial.start = trial.best_start(games, expected);
            // After a misfit the pile is taken as shown, and then only a pile after the move proves it.
            let explained_in = |game| {
                let fits = trial.fits(game);
                let unbroken = fits.iter().take_while(|fit| fit.adds_up).count();
                fits.iter()
                    .enumerate()
                    .filter(|(round, fit)| fit.is_announced && (*round < unbroken || fit.is_proved))
                    .count()
            };
            let explained: usize = games.iter().map(explained_in).sum();
            explained == seen.len() || 5 * explained > 3 * seen.len() && !counts_up(seen)
        };
        let explaining: Vec<_> =
            worded.iter().chain(&lively).filter(explains_the_drop).copied().collect();
        // One that never changes may be a rule, which the opening would state too.
        let is_told_as_a_move = |(slot, seen): &(&Slot, &Vec<Sighting>)| match varies(seen) {
            true => !is_small(seen) || !counts_up(seen),
            false => {
                is_plainly_a_take(&slot.0)
                    && games[0].opening.iter().all(|said| said.slot != **slot)
            }
        };
        self.takes = match self.shows_the_pile() {
            true if !explaining.is_empty() => slots(&explaining),
            // Where it miscounts, nothing explains the drop.
            true => slots(&worded.into_iter().filter(is_told_as_a_move).collect::<Vec<_>>()),
            false if worded.is_empty() => {
                slots(&lively.into_iter().filter(|(_, seen)| !counts_up(seen)).collect::<Vec<_>>())
            }
            false => slots(&worded),
        };
    }

    /// Such a number may be the computer's move though it never changes, or repeats the pick. One
    /// from the prompt for a pick is not, and shows itself by coming last before the first pick.
    fn stands_between_the_piles(&self, slot: &Slot, games: &[Numbers]) -> bool {
        let piles_around = |said: &[Said]| {
            let (before, after) = said.split_at(said.iter().rposition(|said| said.slot == *slot)?);
            Some((self.piles_in(before).pop(), self.piles_in(after).first().copied()))
        };
        games.iter().all(|game| {
            matches!(piles_around(&game.rounds[0].1), Some((Some(left), Some(after))) if left > after)
                && !matches!(piles_around(&game.opening), Some((_, None)))
        })
    }

    fn falls_by_just_the_pick(&self, games: &[Numbers]) -> bool {
        let pile = |said: &[Said]| self.piles_in(said).last().copied();
        let pairs = games.iter().flat_map(|game| game.rounds.windows(2));
        let steps =
            pairs.filter_map(|pair| Some(pile(&pair[0].1)? - pile(&pair[1].1)? == pair[1].0));
        steps.reduce(|all, this| all && this).unwrap_or(false)
    }

    /// Of the ways to find the first pile, the one from which most rounds add up. Of equals, the plainest.
    fn best_start(&self, games: &[Numbers], expected: Option<i64>) -> Start {
        let opening = &games[0].opening;
        let mut stated: Vec<&Said> = opening.iter().filter(|said| said.value > 4).collect();
        stated.sort_by_key(|said| (Some(said.value) != expected, -said.value));
        let given = expected.map(|start| Start::Unsaid(Reading::Seen(start)));
        if !self.shows_the_pile() {
            let largest = stated.first().map(|said| Start::Unsaid(Reading::Inferred(said.value)));
            return given.or(largest).unwrap_or_default();
        }
        if games.iter().all(|game| !self.piles_in(&game.opening).is_empty()) {
            // It may show the pile only in the games that the computer opens.
            let is_its_start = |slot: &Slot, game: &Numbers| {
                let start = self.opening_of(&game.opening).map(Opening::start);
                game.opening.iter().any(|said| said.slot == *slot && Some(said.value) == start)
            };
            let named = stated.iter().find(|said| {
                Some(said.value) == expected
                    || games.iter().all(|game| is_its_start(&said.slot, game))
            });
            return named.map_or(Start::Nowhere, |said| Start::At(said.slot.clone()));
        }
        let (pick, reply) = &games[0].rounds[0];
        let (shown, take) = (self.piles_in(reply), self.takes_in(reply).first().copied());
        let opened_with = self.takes_in(opening).last().copied().unwrap_or(0);
        let worked_out =
            [take, (take.is_some() || shown.len() > 1).then_some(0)].into_iter().flatten();
        let worked_out = worked_out.filter_map(|take| {
            Some(Start::Unsaid(Reading::Seen(shown.first()? + pick + take + opened_with)))
        });
        let stated = stated.into_iter().map(|said| Start::At(said.slot.clone()));
        let mut trial = self.clone();
        let scored = stated.chain(given).chain(worked_out).filter_map(|start| {
            trial.start = start.clone();
            let openings: Vec<_> =
                games.iter().map(|game| trial.opening_of(&game.opening)).collect::<Option<_>>()?;
            let fits: Vec<Vec<Fit>> = games.iter().map(|game| trial.fits(game)).collect();
            let firsts = fits.iter().filter_map(|fits| fits.first());
            let first_rounds = firsts.filter(|fit| fit.adds_up || fit.shows_halfway).count();
            let rounds = fits.iter().flatten().filter(|fit| fit.adds_up).count();
            let is_plain = Some(openings[0].start()) == expected;
            (first_rounds == games.len() || is_plain)
                .then_some((start, (first_rounds, is_plain, rounds)))
        });
        scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).unwrap_or_default().0
    }

    /// Follows a game for as long as each round has a move or a new pile.
    fn fits(&self, game: &Numbers) -> Vec<Fit> {
        let Some(opening) = self.opening_of(&game.opening) else { return Vec::new() };
        let follow = |pile: &mut i64, (pick, said): &(i64, Vec<Said>)| {
            let (left, shown, told) =
                (*pile - pick, self.piles_in(said), self.takes_in(said).first().copied());
            let after = told.map(|take| left - take).or(shown.last().copied())?;
            let is_a_move =
                told.is_some() || (1..=LARGEST_TAKE.min(left / 2 + 4)).contains(&(left - after));
            let adds_up = is_a_move && shown.iter().all(|size| [*pile, left, after].contains(size));
            let adds_up = adds_up && shown.is_empty() != self.shows_the_pile();
            *pile = if adds_up { after } else { shown.last().copied().unwrap_or(after) };
            Some(Fit {
                adds_up,
                is_proved: adds_up && shown.contains(&after),
                shows_halfway: shown.len() > 1 && shown[0] == left,
                is_announced: told.is_some(),
                after,
            })
        };
        game.rounds.iter().scan(opening.pile.guess(), follow).collect()
    }

    fn learn_the_rest(
        &mut self,
        transcripts: &[Transcript],
        games: &[Numbers],
        sightings: &Sightings,
    ) {
        let rounds: usize = games.iter().map(|game| game.rounds.len()).sum();
        let usual = sightings.iter().filter(|(_, seen)| 2 * seen.len() > rounds);
        self.noise = usual.map(|(slot, _)| slot.clone()).collect();
        let says = |(context, _): &Slot, is_meant: fn(&str) -> bool| {
            context.before.iter().any(|word| is_meant(word))
        };
        self.pronouns = Pronouns {
            you_is_unsure: self
                .takes
                .iter()
                .any(|slot| says(slot, means_you) && !sounds_like_a_take(&slot.0)),
            i_is_unsure: sightings
                .iter()
                .any(|(slot, seen)| is_echo(seen) && says(slot, |word| word == "i")),
        };
        let example = |slots: &BTreeSet<Slot>| {
            let said = games[0].rounds[0].1.iter().find(|said| slots.contains(&said.slot))?;
            sentences(&transcripts[0].rounds[0].1).into_iter().nth(said.sentence)
        };
        (self.pile_example, self.take_example) = (example(&self.piles), example(&self.takes));
        let mut openings = games.iter().filter_map(|game| self.opening_of(&game.opening));
        self.lets_the_person_start = openings.any(|opening| opening.take.is_none());
        self.stated_limit = self.stated_limit(games, sightings);
    }

    /// A number that every round repeats, or else one that follows a 1 in the opening, as in `1, 2 or 3`.
    fn stated_limit(&self, games: &[Numbers], sightings: &Sightings) -> Option<Reading<i64>> {
        let pile = self.opening_of(&games[0].opening)?.pile.guess();
        let is_possible = |value: &i64| (2..=LARGEST_TAKE.min(pile - 1)).contains(value);
        let ranges = |said: &[Said], is_usable: &dyn Fn(&Said) -> bool| {
            let rising = said.chunk_by(|a, b| {
                a.sentence == b.sentence && a.value < b.value && is_possible(&b.value)
            });
            let from_one = rising
                .filter(|run| run.len() > 1 && run[0].value == 1 && run.iter().all(is_usable));
            from_one.filter_map(|run| Some(run.last()?.value)).next_back()
        };
        // Near the end it may offer less.
        let is_constant = |said: &Said| {
            let seen = sightings.get(&said.slot).map_or(&[][..], Vec::as_slice);
            let in_the_opening =
                games.iter().flat_map(|game| &game.opening).filter(|other| other.slot == said.slot);
            !self.takes.contains(&said.slot)
                && seen.iter().all(|at| at.round > 0 || at.value == said.value)
                && in_the_opening.into_iter().all(|other| other.value == said.value)
        };
        let reply = &games[0].rounds[0].1;
        let alone = reply
            .iter()
            .filter(|said| is_constant(said) && said.value > 2 && is_possible(&said.value));
        let alone =
            alone.filter(|said| games[0].opening.iter().any(|other| other.slot == said.slot));
        let in_the_prompt = ranges(reply, &is_constant).or(alone.map(|said| said.value).min());
        in_the_prompt
            .map(Reading::Seen)
            .or(ranges(&games[0].opening, &is_constant).map(Reading::Inferred))
    }
}

fn sightings(games: &[Numbers]) -> Sightings {
    let mut sightings = Sightings::new();
    for (game, numbers) in games.iter().enumerate() {
        for (round, (pick, reply)) in numbers.rounds.iter().enumerate() {
            for Said { slot, value, .. } in reply {
                sightings.entry(slot.clone()).or_default().push(Sighting {
                    game,
                    round,
                    pick: *pick,
                    value: *value,
                });
            }
        }
    }
    sightings
}

/// By at least the pick, in most rounds. A new game may have begun in the others.
fn falls(slot: &Slot, seen: &[Sighting], games: &[Numbers]) -> bool {
    let step = |(index, at): (usize, &Sighting)| {
        let earlier =
            index.checked_sub(1).map(|index| seen[index]).filter(|earlier| earlier.game == at.game);
        let opening = || {
            games[at.game].opening.iter().rfind(|said| said.slot.0 == slot.0).map(|said| said.value)
        };
        Some(earlier.map(|earlier| earlier.value).or_else(opening)? - at.value >= at.pick)
    };
    let steps: Vec<bool> = seen.iter().enumerate().filter_map(step).collect();
    let falling = steps.iter().filter(|&&falls| falls).count();
    falling >= games.len() && 3 * falling >= 2 * steps.len() && seen.iter().any(|at| at.value > 3)
}

fn varies(seen: &[Sighting]) -> bool {
    seen.iter().any(|at| at.value != seen[0].value)
}

fn is_echo(seen: &[Sighting]) -> bool {
    seen.iter().all(|at| at.value == at.pick)
}

/// As a round's number does, or a running total.
fn counts_up(seen: &[Sighting]) -> bool {
    let rounds = seen.windows(2).filter(|pair| pair[0].game == pair[1].game);
    let steps: Vec<i64> = rounds.map(|pair| pair[1].value - pair[0].value).collect();
    let starts_alike = seen.iter().all(|at| at.round > 0 || at.value == seen[0].value);
    let is_a_counter = starts_alike && steps.iter().all(|step| (0..=1).contains(step));
    !steps.is_empty() && (is_a_counter || steps.iter().all(|&step| step > 0))
}
