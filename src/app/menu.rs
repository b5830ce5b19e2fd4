//! The menu and its entries.

use strum::VariantArray;

use super::binding::{Binding, Group};
use super::setup::{PigSetup, Preset, Setup, SimulationSetup};
use super::{Place, Step, keys};
use crate::{app, record};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
pub enum Entry {
    #[strum(to_string = "23 toothpicks")]
    TwentyThree,
    #[strum(to_string = "21 matchsticks")]
    TwentyOne,
    #[strum(to_string = "Pig simulation")]
    Simulation,
    #[strum(to_string = "Pig to 100")]
    Pig,
    #[strum(to_string = "Pig strategies")]
    Strategies,
    Nim,
    Puzzles,
}

impl Entry {
    /// The usual settings, if it has any.
    pub fn setup(self) -> Option<Setup> {
        Some(match self {
            Self::TwentyThree => Setup::Takeaway(Preset::TwentyThree.setup()),
            Self::TwentyOne => Setup::Takeaway(Preset::TwentyOne.setup()),
            Self::Simulation => Setup::Simulation(SimulationSetup::USUAL),
            Self::Nim => Setup::Takeaway(Preset::Nim.setup()),
            Self::Pig => Setup::Pig(PigSetup::USUAL),
            Self::Strategies | Self::Puzzles => return None,
        })
    }

    /// Its name in the record, if it is a game.
    pub fn recorded_as(self) -> Option<&'static str> {
        match self {
            Self::TwentyThree => Some("23"),
            Self::TwentyOne => Some("21"),
            Self::Pig => Some("pig"),
            Self::Nim => Some("nim"),
            Self::Puzzles => Some(record::PUZZLE),
            Self::Simulation | Self::Strategies => None,
        }
    }

    pub fn of(setup: Setup) -> Self {
        match setup {
            Setup::Takeaway(setup) => match setup.preset {
                Preset::TwentyThree => Self::TwentyThree,
                Preset::TwentyOne => Self::TwentyOne,
                Preset::Nim => Self::Nim,
                Preset::Puzzle(_) => Self::Puzzles,
            },
            Setup::Simulation(_) => Self::Simulation,
            Setup::Pig(_) => Self::Pig,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Move(Step),
}

impl From<Msg> for app::Msg {
    fn from(msg: Msg) -> Self {
        Self::Screen(app::ScreenMsg::Menu(msg))
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Menu {
    pub chosen: Entry,
}

impl Menu {
    pub(super) fn bindings(&self) -> Vec<Binding> {
        Group::Choose.of([
            Binding::up_down(Msg::Move).footer("choose").help("Choose an entry"),
            Binding::enter(app::Msg::Open(Place::Entry(self.chosen)))
                .footer("open")
                .help("Open it"),
            keys::settings().footer("settings").when(self.chosen.setup().is_some()),
        ])
    }

    pub(super) fn update(&mut self, msg: Msg) {
        match msg {
            Msg::Move(step) => self.chosen = step.cycle(self.chosen, Entry::VARIANTS),
        }
    }
}
