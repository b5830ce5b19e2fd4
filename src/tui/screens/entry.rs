//! What can be opened: the menu's entries, and each puzzle. Each keeps a screen of its own.

use super::{PigSetup, Preset, Setup, SimulationSetup};
use crate::tui::store::record;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Takeaway(Preset),
    Simulation,
    Pig,
    Strategies,
    Puzzles,
    Check,
}

/// What is said of an entry: in a title, in the menu and in the help.
pub struct About {
    pub title: &'static str,
    pub blurb: &'static str,
    pub help: &'static str,
}

macro_rules! help {
    ($name:literal) => {
        include_str!(concat!("../../../assets/help/", $name, ".txt"))
    };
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
        Self::Check,
    ];

    pub fn about(self) -> About {
        let (title, blurb, help) = match self {
            Self::Takeaway(Preset::TwentyThree) => {
                ("23 toothpicks", "Don't take the last one", help!("takeaway"))
            }
            Self::Takeaway(Preset::TwentyOne) => {
                ("21 matchsticks", "The game with a trick to it", help!("takeaway"))
            }
            Self::Takeaway(Preset::Nim) => ("Nim", "Several heaps at once", help!("takeaway")),
            Self::Simulation => ("Pig simulation", "Chance, and a lesson", help!("simulation")),
            Self::Pig => ("Pig to 100", "Roll on, or bank it?", help!("pig")),
            Self::Strategies => ("Pig strategies", "Why 20, and why not", help!("strategies")),
            Self::Check => ("Check a program", "Is your own one right?", help!("check")),
            Self::Puzzles | Self::Takeaway(Preset::Puzzle(_) | Preset::RandomPuzzle(_)) => {
                ("Puzzles", "Find the winning move", help!("puzzles"))
            }
        };
        About { title, blurb, help }
    }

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
            Self::Takeaway(preset) => Some(Setup::Takeaway(preset.menu_setup())),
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
            Self::Takeaway(Preset::RandomPuzzle(_)) => Some(record::RANDOM_PUZZLE),
            Self::Pig => Some("pig"),
            _ => None,
        }
    }
}
