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
#[derive(Debug, Clone, Copy, PartialEq)]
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

    /// As the exercise is set.
    pub fn usual(self) -> Self {
        match self {
            Self::Game(Setup::Takeaway(game)) => {
                Self::Game(Setup::Takeaway(game.preset.menu_setup()))
            }
            Self::Game(Setup::Simulation(_)) => {
                Self::Game(Setup::Simulation(SimulationSetup::USUAL))
            }
            Self::Game(Setup::Pig(_)) => Self::Game(Setup::Pig(PigSetup::USUAL)),
            Self::Nim(_) => Self::Nim(takeaway::Exercise::NIM),
        }
    }

    pub fn field(self, name: &str) -> Option<Field<Self>> {
        self.fields().into_iter().find(|field| field.name == name)
    }

    /// Its fields that `other` has with another value, or lacks.
    pub fn unlike(self, other: Self) -> Vec<Field<Self>> {
        let differs =
            |own: &Field<Self>| other.field(own.name).is_none_or(|it| it.value != own.value);
        self.fields().into_iter().filter(differs).collect()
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

    /// Each setting that is not as usual, such as `first move computer`.
    pub fn changes(self) -> Vec<String> {
        let own = Settings::Game(self);
        let spell = |field: Field<_>| format!("{} {}", field.name.to_lowercase(), field.value);
        let changed = own.unlike(own.usual());
        // An opponent's name gives its hold value.
        let implied = Vec::from_iter(changed.iter().filter_map(|field| field.resets));
        changed.into_iter().filter(|field| !implied.contains(&field.name)).map(spell).collect()
    }
}
