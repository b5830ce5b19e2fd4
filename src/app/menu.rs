//! The menu's entries.

use strum::VariantArray;

use super::setup::{PigSetup, Preset, Setup, SimulationSetup};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Entry {
    #[strum(to_string = "23")]
    TwentyThree,
    #[strum(to_string = "21 matchsticks")]
    TwentyOne,
    #[strum(to_string = "Pig simulation")]
    Simulation,
    Nim,
    #[strum(to_string = "Pig to 100")]
    Pig,
}

impl Entry {
    pub fn setup(self) -> Setup {
        match self {
            Self::TwentyThree => Setup::Takeaway(Preset::TwentyThree.setup()),
            Self::TwentyOne => Setup::Takeaway(Preset::TwentyOne.setup()),
            Self::Simulation => Setup::Simulation(SimulationSetup::USUAL),
            Self::Nim => Setup::Takeaway(Preset::Nim.setup()),
            Self::Pig => Setup::Pig(PigSetup::USUAL),
        }
    }

    pub fn of(setup: Setup) -> Self {
        match setup {
            Setup::Takeaway(setup) => match setup.preset {
                Preset::TwentyThree => Self::TwentyThree,
                Preset::TwentyOne => Self::TwentyOne,
                Preset::Nim => Self::Nim,
            },
            Setup::Simulation(_) => Self::Simulation,
            Setup::Pig(_) => Self::Pig,
        }
    }

    pub(super) fn moved(self, by: isize) -> Self {
        cycled(Self::VARIANTS, self as usize, by)
    }
}

/// The item `by` places on from the one at `index`, going round at the ends.
pub(super) fn cycled<T: Clone>(items: &[T], index: usize, by: isize) -> T {
    items[(index + items.len()).saturating_add_signed(by) % items.len()].clone()
}
