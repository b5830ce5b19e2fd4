//! Learning one program's way of putting things from its first rounds, by arithmetic.
//!
//! A number that starts near the full pile and changes is the pile. A small one that explains how
//! far the pile drops is the computer's move. The words that a reply stops on are the prompt.

use std::collections::{BTreeMap, BTreeSet};

use lazy_regex::regex;

use super::line::{self, Context, Number};
use super::winner::{self, Pronouns};
use crate::check::dialogue::Reply;
use crate::game::Player;

/// The first rounds of one game.
#[derive(Debug, Clone)]
pub struct Sample {
    pub opening: String,
    /// Each pick, and the reply to it.
    pub rounds: Vec<(i64, String)>,
}

/// A context, and how often it has already come up in the same reply.
type Slot = (Context, usize);

#[derive(Debug, Clone, Default)]
pub struct Wording {
    start: i64,
    most: i64,
    /// Whether it shows the pile as a row of marks and not as a number.
    draws: bool,
    piles: BTreeSet<Slot>,
    takes: BTreeSet<Slot>,
    /// Places where a dash is punctuation, as in `left:-16`.
    dashed: BTreeSet<Context>,
    /// How often each place has come up again within one reply.
    repeats: BTreeMap<Context, usize>,
    /// The shapes of the lines of ordinary rounds, and those of the opening.
    routine: BTreeSet<String>,
    opening: BTreeSet<String>,
    questions: BTreeSet<String>,
    /// The shapes of the lines that turn a pick down.
    refusal: BTreeSet<String>,
    pronouns: Pronouns,
}

/// What one reply said.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Heard {
    /// Each size of the pile that it showed.
    pub piles: Vec<i64>,
    /// Each move that it announced for the computer, in its usual words.
    pub takes: Vec<i64>,
    /// A move that it seems to announce in other words.
    pub likely_take: Option<i64>,
    /// Whether it then asked for a pick, in its usual words.
    pub asks: bool,
    /// Whether it turned a pick down.
    pub refuses: bool,
    /// Whether it stopped, offered another game or began one.
    pub leaves: bool,
    /// Its sentences that no ordinary round has.
    pub closing: Vec<String>,
    pub winner: Option<Player>,
}

impl Heard {
    /// Whether the game stands just where it did, at `pile`.
    pub fn is_unmoved(&self, pile: i64) -> bool {
        let has_moved = !self.takes.is_empty() || self.likely_take.is_some() && !self.refuses;
        !has_moved
            && !self.leaves
            && self.winner.is_none()
            && self.piles.iter().all(|&shown| shown == pile)
    }
}

/// One slot's value in one round of the samples.
#[derive(Debug, Clone, Copy)]
struct Sighting {
    game: usize,
    round: usize,
    pick: i64,
    value: i64,
}

type Test<'a> = &'a dyn Fn(&Slot, &[Sighting]) -> bool;

impl Wording {
    pub fn learn(start: i64, most: i64, samples: &[Sample]) -> Self {
        let mut wording = Self { start, most, ..Self::default() };
        for sample in samples {
            wording.opening.extend(line::shapes(&sample.opening));
            wording.questions.insert(line::question(&sample.opening));
            for (_, reply) in &sample.rounds {
                wording.routine.extend(line::shapes(reply));
                wording.questions.insert(line::question(reply));
            }
        }
        wording.learn_piles(samples);
        if wording.piles.is_empty() {
            wording.draws = true;
            wording.learn_piles(samples);
        }
        wording.learn_takes(samples);
        wording
    }

    /// Learns from the reply to a first pick that is too large.
    pub fn learn_refusal(&mut self, reply: &Reply) {
        let is_new =
            |shape: &String| !self.routine.contains(shape) && !self.opening.contains(shape);
        self.refusal = line::shapes(&reply.text).into_iter().filter(is_new).take(1).collect();
    }

    pub fn shows_the_pile(&self) -> bool {
        !self.piles.is_empty()
    }

    pub fn announces_moves(&self) -> bool {
        !self.takes.is_empty()
    }

    fn slots(&self, text: &str) -> Vec<(Slot, i64)> {
        let of_line =
            |line| line::numbers(line).into_iter().chain(line::drawn(line).filter(|_| self.draws));
        let mut seen: BTreeMap<Context, usize> = BTreeMap::new();
        let slot = |Number { context, value }| {
            let value: i64 = if self.dashed.contains(&context) { i64::abs(value) } else { value };
            let count = seen.entry(context.clone()).or_default();
            *count += 1;
            ((context, *count - 1), value)
        };
        line::sentences(text).flat_map(of_line).map(slot).collect()
    }

    fn sightings(&self, samples: &[Sample]) -> BTreeMap<Slot, Vec<Sighting>> {
        let mut sightings: BTreeMap<Slot, Vec<Sighting>> = BTreeMap::new();
        for (game, sample) in samples.iter().enumerate() {
            for (round, (pick, reply)) in sample.rounds.iter().enumerate() {
                for (slot, value) in self.slots(reply) {
                    sightings.entry(slot).or_default().push(Sighting {
                        game,
                        round,
                        pick: *pick,
                        value,
                    });
                }
            }
        }
        sightings
    }

    fn learn_piles(&mut self, samples: &[Sample]) {
        let near_the_start = self.start - 3 * self.most..=self.start + 3 * self.most;
        for (slot, seen) in self.sightings(samples) {
            self.repeats.insert(slot.0.clone(), slot.1);
            if seen.iter().all(|sighting| sighting.value < 0) {
                self.dashed.insert(slot.0.clone());
            }
            let first_rounds: Vec<i64> =
                seen.iter().filter(|at| at.round == 0).map(|at| at.value.abs()).collect();
            if varies(&seen)
                && !first_rounds.is_empty()
                && first_rounds.iter().all(|size| near_the_start.contains(size))
            {
                self.piles.insert(slot);
            }
        }
    }

    fn learn_takes(&mut self, samples: &[Sample]) {
        let mut sightings = self.sightings(samples);
        sightings.retain(|slot, seen| {
            !self.piles.contains(slot) && seen.iter().all(|at| at.value.abs() <= 3 * self.most)
        });
        let is_echo = |seen: &[Sighting]| seen.iter().all(|at| at.value == at.pick);
        let is_lively = |seen: &[Sighting]| varies(seen) && !is_echo(seen) && !counts_up(seen);
        let tests: [Test; 6] = [
            &|_, seen| is_lively(seen) && self.explains_the_drop(seen, samples, 0),
            &|_, seen| varies(seen) && !is_echo(seen) && self.explains_the_drop(seen, samples, 0),
            &|slot, seen| {
                (is_lively(seen) || sounds_like_a_take(&slot.0))
                    && self.explains_the_drop(seen, samples, seen.len())
            },
            &|slot, seen| sounds_like_a_take(&slot.0) && varies(seen) && !counts_up(seen),
            &|slot, _| !self.shows_the_pile() && sounds_like_a_take(&slot.0),
            &|_, seen| !self.shows_the_pile() && is_lively(seen),
        ];
        let passing = |test: Test| -> BTreeSet<Slot> {
            sightings
                .iter()
                .filter(|(slot, seen)| test(slot, seen))
                .map(|(slot, _)| slot.clone())
                .collect()
        };
        let takes =
            tests.into_iter().map(passing).find(|slots| !slots.is_empty()).unwrap_or_default();
        let says = |(context, _): &Slot, is_meant: fn(&str) -> bool| {
            context.before.iter().any(|word| is_meant(word))
        };
        self.pronouns = Pronouns {
            you_is_unsure: takes
                .iter()
                .any(|slot| says(slot, winner::means_you) && !sounds_like_a_take(&slot.0)),
            i_is_unsure: sightings
                .iter()
                .any(|(slot, seen)| is_echo(seen) && says(slot, |word| word == "i")),
        };
        self.takes = takes;
    }

    /// Whether, taken as the computer's moves, these numbers fit the piles of most rounds.
    fn explains_the_drop(
        &self,
        seen: &[Sighting],
        samples: &[Sample],
        most_misfits: usize,
    ) -> bool {
        let (mut fitting, mut misfits) = (0, 0);
        for (game, sample) in samples.iter().enumerate() {
            let (mut pile, mut awaits_proof) = (self.opening_pile(&sample.opening), false);
            for (round, (pick, reply)) in sample.rounds.iter().enumerate() {
                let shown = self.piles_in(reply);
                let take = seen.iter().find(|at| (at.game, at.round) == (game, round));
                let stages = [pile, pile - pick, pile - pick - take.map_or(0, |at| at.value)];
                let fits = take.is_some()
                    && !shown.is_empty()
                    && shown.iter().all(|size| stages.contains(size));
                // A pile that is only shown before the computer's move proves it a round later.
                let is_proved = fits && shown.contains(&stages[2]);
                fitting += usize::from(is_proved || fits && awaits_proof);
                misfits += usize::from(!fits);
                awaits_proof = fits && !is_proved;
                pile = if fits { stages[2] } else { shown.last().copied().unwrap_or(stages[2]) };
            }
        }
        2 * fitting > seen.len() && misfits <= most_misfits
    }

    /// A place that comes up more often than in any sample means what it did the last time there.
    fn has(&self, slots: &BTreeSet<Slot>, (context, count): &Slot) -> bool {
        self.repeats
            .get(context)
            .is_some_and(|&most| slots.contains(&(context.clone(), most.min(*count))))
    }

    fn piles_in(&self, text: &str) -> Vec<i64> {
        self.slots(text)
            .into_iter()
            .filter(|(slot, _)| self.has(&self.piles, slot))
            .map(|(_, value)| value)
            .collect()
    }

    fn takes_in(&self, text: &str) -> Vec<i64> {
        let takes: Vec<(Slot, i64)> =
            self.slots(text).into_iter().filter(|(slot, _)| self.has(&self.takes, slot)).collect();
        // One move may be told in two ways. Only the same words again are a second move.
        takes
            .iter()
            .filter(|((context, _), _)| *context == takes[0].0.0)
            .map(|(_, value)| *value)
            .collect()
    }

    /// The pile at the first prompt, which is less than the start if the computer has moved first.
    pub fn opening_pile(&self, opening: &str) -> i64 {
        let routine: Vec<&str> = line::sentences(opening)
            .filter(|line| self.routine.contains(&line::shape(line)))
            .collect();
        let told = self.takes_in(&routine.join("\n")).first().map(|take| self.start - take);
        let after_a_move = self.start - self.most..self.start;
        let shown = self.piles_in(opening).pop();
        told.into_iter().chain(shown).find(|pile| after_a_move.contains(pile)).unwrap_or(self.start)
    }

    /// Reads a reply. If the game `may_end` in it, whatever belongs to a next game is left out.
    pub fn hear(&self, reply: &Reply, may_end: bool) -> Heard {
        let lines: Vec<&str> = line::sentences(&reply.text).collect();
        let begins_anew = |line: &&str| {
            let shape = line::shape(line);
            let is_a_welcome = shape.contains(' ')
                && self.opening.contains(&shape)
                && !self.routine.contains(&shape);
            may_end
                && reply.waits()
                && (self.piles_in(line).contains(&self.start)
                    || is_a_welcome && !self.questions.contains(&line::question(line)))
        };
        let restart = lines.iter().position(begins_anew);
        let lines = &lines[..restart.unwrap_or(lines.len())];
        let text = lines.join("\n");

        let unusual = lines.iter().filter(|line| {
            let shape = line::shape(line);
            !shape.is_empty() && !self.routine.contains(&shape)
        });
        let unusual: Vec<&str> = unusual.copied().collect();
        let sentences = unusual.iter().flat_map(|line| line.split_inclusive(['.', '!', '?']));
        let question = line::question(&text);
        let asks = reply.waits()
            && restart.is_none()
            && (question.is_empty() || self.questions.contains(&question));
        Heard {
            piles: self.piles_in(&text),
            takes: self.takes_in(&text),
            likely_take: unusual
                .iter()
                .flat_map(|line| line::numbers(line))
                .find(|number| sounds_like_a_take(&number.context))
                .map(|number| number.value),
            asks,
            refuses: unusual.iter().any(|line| {
                self.refusal.contains(&line::shape(line)) || asks && sounds_like_a_refusal(line)
            }),
            leaves: !reply.waits()
                || restart.is_some()
                || (!asks && lines.iter().rev().take(3).any(|line| winner::offers_another(line))),
            closing: sentences
                .filter(|sentence| {
                    sentence.contains(char::is_alphabetic) && !winner::is_farewell(sentence)
                        || is_a_drawing(sentence)
                })
                .map(|sentence| sentence.trim().to_owned())
                .collect(),
            winner: winner::declared(&unusual.join("\n"), self.pronouns),
        }
    }
}

fn varies(seen: &[Sighting]) -> bool {
    seen.iter().any(|at| at.value != seen[0].value)
}

/// As a round's number does, or a running total.
fn counts_up(seen: &[Sighting]) -> bool {
    let rounds = seen.windows(2).filter(|pair| pair[0].game == pair[1].game);
    let steps: Vec<i64> = rounds.map(|pair| pair[1].value - pair[0].value).collect();
    let starts_alike = seen.iter().all(|at| at.round > 0 || at.value == seen[0].value);
    let is_a_counter = starts_alike && steps.iter().all(|step| (0..=1).contains(step));
    !steps.is_empty() && (is_a_counter || steps.iter().all(|&step| step > 0))
}

/// `The computer picks up`, but not `The computer leaves you`.
pub fn sounds_like_a_take(context: &Context) -> bool {
    const VERBS: [&str; 14] = [
        "pick", "tak", "took", "remov", "choos", "chos", "choic", "select", "draw", "drew", "pull",
        "grab", "play", "move",
    ];
    let Some(subject) = context.before.iter().rposition(|word| winner::means_computer(word)) else {
        return false;
    };
    let since = &context.before[subject + 1..];
    let changes_the_subject = |word: &String| {
        winner::means_you(word)
            || ["left", "leav", "remain", "but", "only", "total", "player", "user"]
                .iter()
                .any(|stem| word.starts_with(stem))
    };
    since.iter().any(|word| VERBS.iter().any(|verb| word.starts_with(verb)))
        && !since.iter().any(changes_the_subject)
}

fn sounds_like_a_refusal(line: &str) -> bool {
    regex!(r"(?i)invalid|not (a )?valid|illegal|not allowed|not enough|(cannot|can't|can not) (take|pick|remove)").is_match(line)
}

/// Large letters made of strokes may spell anything.
fn is_a_drawing(line: &str) -> bool {
    let mut marks: Vec<char> = line.chars().filter(|c| !c.is_whitespace()).collect();
    marks.dedup();
    marks.len() > 8 && !line.contains(char::is_alphanumeric)
}
