//! The list of puzzles, under a row that draws a new one. Each is played on the take-away screen.

mod keys;
pub mod view;

use strum::VariantArray;

use super::Preset;
use crate::games::opponent::Level;
use crate::games::rules::puzzle::Puzzle;
use crate::tui::keys::Step;
use crate::tui::store::Record;

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Move(Step),
    Difficulty(Step),
}

#[derive(Debug, Clone, Copy)]
pub struct Puzzles {
    pub chosen: Preset,
    pub difficulty: Level,
}

impl Puzzles {
    /// Opens at the first that is not yet solved.
    pub fn new(record: &Record) -> Self {
        let unsolved = Puzzle::all().find(|&puzzle| record.solved(puzzle).is_none());
        let difficulty = record.difficulty.unwrap_or(Level::Easy);
        Self {
            chosen: unsolved.map_or(Preset::RandomPuzzle(difficulty), Preset::Puzzle),
            difficulty,
        }
    }

    pub fn at(self, chosen: Preset) -> Self {
        match chosen {
            Preset::RandomPuzzle(difficulty) => Self { chosen, difficulty },
            _ => Self { chosen, ..self },
        }
    }

    pub fn rows(self) -> Vec<Preset> {
        [Preset::RandomPuzzle(self.difficulty)]
            .into_iter()
            .chain(Puzzle::all().map(Preset::Puzzle))
            .collect()
    }

    pub fn update(&mut self, msg: Msg) {
        *self = self.at(match msg {
            Msg::Move(step) => step.cycle(self.chosen, &self.rows()),
            Msg::Difficulty(step) => {
                Preset::RandomPuzzle(step.cycle(self.difficulty, Level::VARIANTS))
            }
        });
    }
}
