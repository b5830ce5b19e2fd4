//! Moving through the list of puzzles.

use strum::VariantArray;

use super::{Msg, Puzzles};
use crate::games::opponent::Level;
use crate::tui::screens::takeaway::settings::Preset;

impl Puzzles {
    pub fn update(&mut self, msg: Msg) {
        *self = self.at(match msg {
            Msg::Move(step) => step.cycle(self.chosen, &self.rows()),
            Msg::Difficulty(step) => {
                Preset::RandomPuzzle(step.cycle(self.difficulty, Level::VARIANTS))
            }
        });
    }
}
