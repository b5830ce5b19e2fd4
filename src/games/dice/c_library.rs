//! `srand` and `rand` as three C libraries have them, so that students can match their output.

use crate::games::rules::pig::Die;
use crate::text::{self, Refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum CLibrary {
    Glibc,
    Msvc,
    Macos,
}

impl CLibrary {
    /// `srand` takes an `unsigned int`.
    pub fn parse_seed(self, input: &str) -> Result<u32, Refusal> {
        let expected = format!("a whole number from 0 to {}", text::grouped(u32::MAX.into()));
        match text::whole(input, u64::from(u32::MAX) + 1..=u64::MAX) {
            Ok(_) => Err(Refusal::of(input, &format!("is too large a seed for {self}"), &expected)),
            Err(_) => text::whole(input, 0..=u32::MAX.into()).map(|seed| seed as u32),
        }
    }
}

const LEHMER_MODULUS: i64 = (1 << 31) - 1;
const LEHMER_MULTIPLIER: i64 = 16807;

#[derive(Debug, Clone)]
pub enum CRand {
    /// Each value is the sum of those 3 and 31 places back.
    Glibc {
        ring: [u32; 32],
        at: usize,
    },
    Msvc(u32),
    Macos(u32),
}

impl CRand {
    pub fn new(library: CLibrary, seed: u32) -> Self {
        match library {
            CLibrary::Glibc => Self::glibc(seed),
            CLibrary::Msvc => Self::Msvc(seed),
            CLibrary::Macos => Self::Macos(seed),
        }
    }

    fn glibc(seed: u32) -> Self {
        // glibc reads its seed as a signed number, and replaces 0 with 1.
        let mut words = [seed.max(1); 34];
        for i in 1..31 {
            words[i] = lehmer(words[i - 1].cast_signed().into());
        }
        words.copy_within(..3, 31);
        let ring = std::array::from_fn(|i| words[i + 2]);
        let mut rand = Self::Glibc { ring, at: 0 };
        for _discarded in 0..310 {
            rand.rand();
        }
        rand
    }

    #[inline(always)]
    pub fn rand(&mut self) -> u32 {
        match self {
            Self::Glibc { ring, at } => {
                let back = |places| ring[at.wrapping_sub(places) % 32];
                let sum = back(3).wrapping_add(back(31));
                ring[*at % 32] = sum;
                *at = at.wrapping_add(1);
                sum >> 1
            }
            Self::Msvc(state) => {
                *state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
                *state >> 16 & 0x7fff
            }
            Self::Macos(state) => {
                *state = lehmer(if *state == 0 { 123_459_876 } else { (*state).into() });
                *state
            }
        }
    }

    /// `rand() % 6 + 1`
    #[inline(always)]
    pub fn die(&mut self) -> Die {
        Die::from_remainder(self.rand())
    }
}

fn lehmer(state: i64) -> u32 {
    (state * LEHMER_MULTIPLIER).rem_euclid(LEHMER_MODULUS) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_three(library: CLibrary, seed: u32) -> [u32; 3] {
        let mut rand = CRand::new(library, seed);
        [rand.rand(), rand.rand(), rand.rand()]
    }

    #[test]
    fn seed_1_gives_each_library_its_well_known_values() {
        assert_eq!(first_three(CLibrary::Glibc, 1), [1_804_289_383, 846_930_886, 1_681_692_777]);
        assert_eq!(first_three(CLibrary::Msvc, 1), [41, 18_467, 6334]);
        assert_eq!(first_three(CLibrary::Macos, 1), [16_807, 282_475_249, 1_622_650_073]);
    }

    #[test]
    fn seed_0_is_replaced_as_the_libraries_replace_it() {
        assert_eq!(first_three(CLibrary::Glibc, 0), first_three(CLibrary::Glibc, 1));
        assert_eq!(first_three(CLibrary::Macos, 0), first_three(CLibrary::Macos, 123_459_876));
    }
}
