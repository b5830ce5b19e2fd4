//! How a screen is to be started. The menu, the flags and the forms all produce these, and each
//! screen's `settings.rs` has its own.

use super::check::settings::fields as nim_fields;
use super::form::field::{Field, wrapped};
use super::{PigSetup, SimulationSetup, TakeawaySetup};
use crate::check::judge::takeaway;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setup {
    Takeaway(TakeawaySetup),
    Simulation(SimulationSetup),
    Pig(PigSetup),
}

/// What a form edits.
#[derive(Debug, Clone, Copy)]
pub enum Settings {
    Game(Setup),
    /// The rules that a checked program must follow.
    Nim(takeaway::Exercise),
}

impl Settings {
    pub fn fields(self) -> Vec<Field<Self>> {
        match self {
            Self::Game(Setup::Takeaway(game)) => {
                wrapped(game.fields(), |it| Self::Game(Setup::Takeaway(it)))
            }
            Self::Game(Setup::Simulation(run)) => {
                wrapped(run.fields(), |it| Self::Game(Setup::Simulation(it)))
            }
            Self::Game(Setup::Pig(game)) => wrapped(game.fields(), |it| Self::Game(Setup::Pig(it))),
            Self::Nim(nim) => wrapped(nim_fields(nim), Self::Nim),
        }
    }
}

impl Setup {
    pub fn title(self) -> String {
        match self {
            Self::Takeaway(game) => game.preset.title(),
            Self::Simulation(_) => "Pig simulation".to_owned(),
            Self::Pig(game) => game.title(),
        }
    }

    pub fn rules_in_words(self) -> String {
        match self {
            Self::Takeaway(game) => game.rules_in_words(),
            Self::Simulation(run) => run.rules_in_words(),
            Self::Pig(game) => game.rules_in_words(),
        }
    }

    /// Whether they are the same, but for what a key shows or hides.
    pub fn runs_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::Simulation(one), Self::Simulation(other)) => {
                one == SimulationSetup { shows_exact: one.shows_exact, ..other }
            }
            _ => self == other,
        }
    }
}
