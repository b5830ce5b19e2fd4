//! How the lesson goes on, and its dice are rolled.

use std::time::Duration;

use strum::VariantArray;

use super::{Lesson, Msg, Run, Stage};
use crate::sim::{Results, Roller, Spec, Spread};

const GUESS_STEP: isize = 5;
const LONGEST_GUESS: usize = "62.5".len();
const SPREAD_RUNS_A_FRAME: usize = 10;

impl Lesson {
    /// It has the run's hold value and seed, so a lecturer can rehearse with the same dice.
    pub fn new(spec: Spec) -> Self {
        let [mut dice, for_spread] =
            [1, 2].map(|number| Roller::new(spec.dice.seed(), spec.hold, number));
        Self {
            stage: Stage::OneTurn,
            turn: dice.roll(1).1,
            dice_shown: 0,
            guess: String::new(),
            is_typing: false,
            spread: Spread::new(for_spread, Spread::USUAL_SIZE),
            runs: [10, 10, 100, 1_000_000].map(Run::of),
            spec,
            dice,
        }
    }

    pub fn update(&mut self, msg: Msg) {
        match msg {
            Msg::Show(stage) => {
                // A later sentence may speak of an earlier stage's dice.
                let earlier = Stage::VARIANTS.iter().filter(|&&earlier| earlier < stage);
                earlier.for_each(|&earlier| self.finish(earlier));
                (self.stage, self.is_typing) = (stage, false);
            }
            Msg::Hurry => self.finish(self.stage),
            Msg::Guess(step) => {
                let stepped =
                    |guess: f64| (guess + step.by(-GUESS_STEP) as f64).round().clamp(0.0, 100.0);
                (self.guess, self.is_typing) =
                    (self.guess.parse().map_or(50.0, stepped).to_string(), false);
            }
            Msg::Type(key) => self.edit_the_guess(key),
            Msg::Again => match (self.stage, self.stage.run()) {
                (_, Some(at)) => self.runs[at] = Run::of(self.runs[at].turns),
                (Stage::ManyRuns, _) => self.spread.restart(Spread::USUAL_SIZE),
                _ => (self.turn, self.dice_shown) = (self.dice.roll(1).1, 0),
            },
        }
        self.roll(self.stage);
    }

    /// A key that would make it no percentage is ignored.
    fn edit_the_guess(&mut self, key: Option<char>) {
        let mut typed =
            if self.is_typing || key.is_none() { self.guess.clone() } else { String::new() };
        match key {
            Some(key) => typed.push(key),
            None => _ = typed.pop(),
        }
        if typed.is_empty()
            || typed.len() <= LONGEST_GUESS && typed.parse().is_ok_and(|guess: f64| guess <= 100.0)
        {
            (self.guess, self.is_typing) = (typed, true);
        }
    }

    fn finish(&mut self, stage: Stage) {
        while self.is_rolling(stage) {
            self.roll(stage);
        }
    }

    /// How long until the next of the present stage's dice, if it has more.
    pub fn delay(&self) -> Option<Duration> {
        let millis = match self.stage {
            Stage::OneTurn => 800,
            Stage::Ten | Stage::TenMore => 250,
            Stage::Hundred => 90,
            Stage::Guess | Stage::Million | Stage::Exact | Stage::ManyRuns => 45,
        };
        self.is_rolling(self.stage).then(|| Duration::from_millis(millis))
    }

    /// One frame's worth: a die, a sixth more turns, or some runs.
    pub fn roll(&mut self, stage: Stage) {
        match stage.run().map(|at| &mut self.runs[at]) {
            Some(Run { tally, ceilings, turns }) if tally.turns() < *turns => {
                *tally += self.dice.roll((tally.turns() / 6).clamp(1, *turns - tally.turns())).0;
                ceilings.follow(&Results::new(self.spec, *tally).rows, tally.turns());
            }
            None if stage == Stage::OneTurn => {
                self.dice_shown = self.turn.dice.len().min(self.dice_shown + 1)
            }
            None if stage == Stage::ManyRuns => self.spread.roll(SPREAD_RUNS_A_FRAME),
            _ => {}
        }
    }
}
