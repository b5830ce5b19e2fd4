//! Where chance comes from. A seed gives the same dice on every system and in every release.

mod c_library;
mod fair;

pub use c_library::{CLibrary, CRand};
pub use fair::FairRng;

use crate::text::{self, Refusal};

/// Which generator rolls the dice: ours, or the `rand` of a C library.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::VariantNames, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum RngKind {
    Fast,
    Glibc,
    Msvc,
    Macos,
}

impl RngKind {
    fn library(self) -> Option<CLibrary> {
        match self {
            Self::Fast => None,
            Self::Glibc => Some(CLibrary::Glibc),
            Self::Msvc => Some(CLibrary::Msvc),
            Self::Macos => Some(CLibrary::Macos),
        }
    }
}

/// A generator with a seed that fits it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SeededRng {
    Fast(u64),
    C(CLibrary, u32),
}

impl SeededRng {
    pub fn parse(generator: RngKind, seed: &str) -> Result<Self, Refusal> {
        match generator.library() {
            Some(library) => Ok(Self::C(library, library.parse_seed(seed)?)),
            None => Ok(Self::Fast(parse_seed(seed)?)),
        }
    }

    pub fn drawn(generator: RngKind, seeds: &mut FairRng) -> Self {
        let seed = seeds.short_seed();
        generator.library().map_or(Self::Fast(seed.into()), |library| Self::C(library, seed))
    }

    pub fn kind(self) -> RngKind {
        match self {
            Self::Fast(_) => RngKind::Fast,
            Self::C(CLibrary::Glibc, _) => RngKind::Glibc,
            Self::C(CLibrary::Msvc, _) => RngKind::Msvc,
            Self::C(CLibrary::Macos, _) => RngKind::Macos,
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
