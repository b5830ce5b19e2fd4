//! A lesson on Monte Carlo simulation, which a lecturer walks through with Enter.

mod keys;
pub mod sentences;
mod update;

use crate::sim::{Results, Roller, Spec, Spread, Tally, Turn};
use crate::tui::keys::Step;
use crate::tui::widgets::Ceilings;

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Show(Stage),
    Guess(Step),
    /// A digit or a point of the guess, or else a backspace.
    Type(Option<char>),
    /// Rolls the rest of the present stage's dice at once.
    Hurry,
    /// Rolls the present stage's dice anew.
    Again,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Stage {
    OneTurn,
    Guess,
    Ten,
    TenMore,
    Hundred,
    Million,
    Exact,
    ManyRuns,
}

/// Each stage keeps its dice, so that a step back shows what the class saw.
#[derive(Debug, Clone)]
pub struct Lesson {
    pub stage: Stage,
    pub turn: Turn,
    /// How many of that turn's dice are on the table.
    pub dice_shown: usize,
    /// The chance of a pig in percent, as it was typed.
    pub guess: String,
    /// Whether the next digit goes after it, or in its place.
    is_typing: bool,
    pub spread: Spread,
    /// Ten turns twice, a hundred and a million.
    runs: [Run; 4],
    spec: Spec,
    dice: Roller,
}

#[derive(Debug, Clone, Copy)]
pub struct Run {
    pub tally: Tally,
    pub ceilings: Ceilings,
    turns: u64,
}

impl Run {
    fn of(turns: u64) -> Self {
        Self { tally: Tally::default(), ceilings: Ceilings::default(), turns }
    }
}

impl Stage {
    /// Its place among the lesson's runs, if it shows one.
    fn run(self) -> Option<usize> {
        match self {
            Self::Ten => Some(0),
            Self::TenMore => Some(1),
            Self::Hundred => Some(2),
            Self::Million | Self::Exact => Some(3),
            Self::OneTurn | Self::Guess | Self::ManyRuns => None,
        }
    }
}

impl Lesson {
    pub fn run(&self, stage: Stage) -> Run {
        stage.run().map_or(Run::of(0), |at| self.runs[at])
    }

    pub fn results(&self, stage: Stage) -> Results {
        Results::new(self.spec, self.run(stage).tally)
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::ManyRuns && !self.is_rolling(self.stage)
    }

    pub fn is_rolling(&self, stage: Stage) -> bool {
        match stage {
            Stage::OneTurn => self.dice_shown < self.turn.dice.len(),
            Stage::ManyRuns => !self.spread.is_finished(),
            _ => self.run(stage).tally.turns() < self.run(stage).turns,
        }
    }
}
