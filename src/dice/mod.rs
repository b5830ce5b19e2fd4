//! Where chance comes from. A seed gives the same dice on every system and in every release.

mod c_library;
mod fair;

pub use c_library::{Library, Rand};
pub use fair::Fair;

use crate::text::{self, Refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Generator {
    Fast,
    Glibc,
    Msvc,
    Macos,
}

impl Generator {
    fn library(self) -> Option<Library> {
        match self {
            Self::Fast => None,
            Self::Glibc => Some(Library::Glibc),
            Self::Msvc => Some(Library::Msvc),
            Self::Macos => Some(Library::Macos),
        }
    }
}

/// A generator with a seed that fits it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dice {
    Fast(u64),
    C(Library, u32),
}

impl Dice {
    pub fn new(generator: Generator, seed: u64) -> Result<Self, Refusal> {
        match generator.library() {
            Some(library) => Ok(Self::C(library, library.seed(seed)?)),
            None => Ok(Self::Fast(seed)),
        }
    }

    pub fn drawn(generator: Generator, seeds: &mut Fair) -> Self {
        let seed = seeds.short_seed();
        generator.library().map_or(Self::Fast(seed.into()), |library| Self::C(library, seed))
    }

    pub fn generator(self) -> Generator {
        match self {
            Self::Fast(_) => Generator::Fast,
            Self::C(Library::Glibc, _) => Generator::Glibc,
            Self::C(Library::Msvc, _) => Generator::Msvc,
            Self::C(Library::Macos, _) => Generator::Macos,
        }
    }

    pub fn seed(self) -> u64 {
        match self {
            Self::Fast(seed) => seed,
            Self::C(_, seed) => seed.into(),
        }
    }
}

pub fn parse_seed(input: &str) -> Result<u64, Refusal> {
    text::whole(input, 0..=u64::MAX)
}
