//! What can be opened: the menu's entries, and each puzzle. Each keeps a screen of its own.

use super::setup::{PigSetup, Preset, Setup, SimulationSetup};
use crate::record;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Takeaway(Preset),
    Simulation,
    Pig,
    Strategies,
    Puzzles,
}

impl Entry {
    pub const MENU: &[Self] = &[
        Self::Takeaway(Preset::TwentyThree),
        Self::Takeaway(Preset::TwentyOne),
        Self::Simulation,
        Self::Pig,
        Self::Strategies,
        Self::Takeaway(Preset::Nim),
        Self::Puzzles,
    ];

    pub fn of(setup: Setup) -> Self {
        match setup {
            Setup::Takeaway(setup) => Self::Takeaway(setup.preset),
            Setup::Simulation(_) => Self::Simulation,
            Setup::Pig(_) => Self::Pig,
        }
    }

    /// Itself, or for a puzzle the list that it is in.
    pub fn in_the_menu(self) -> Self {
        if Self::MENU.contains(&self) { self } else { Self::Puzzles }
    }

    /// The usual settings, if it has any.
    pub fn setup(self) -> Option<Setup> {
        match self {
            Self::Takeaway(preset) => Some(Setup::Takeaway(preset.setup())),
            Self::Simulation => Some(Setup::Simulation(SimulationSetup::USUAL)),
            Self::Pig => Some(Setup::Pig(PigSetup::USUAL)),
            _ => None,
        }
    }

    /// Its name in the record, if it is a game.
    pub fn recorded_as(self) -> Option<&'static str> {
        match self {
            Self::Takeaway(Preset::TwentyThree) => Some("23"),
            Self::Takeaway(Preset::TwentyOne) => Some("21"),
            Self::Takeaway(Preset::Nim) => Some("nim"),
            Self::Takeaway(Preset::Puzzle(_)) => Some(record::PUZZLE),
            Self::Pig => Some("pig"),
            _ => None,
        }
    }
}
