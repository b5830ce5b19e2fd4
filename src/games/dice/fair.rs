//! Unbiased dice and picks from xoshiro256++.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::games::rules::pig::Die;

/// Owns the step from bits to values, which rand is free to change between its releases.
#[derive(Debug, Clone)]
pub struct FairRng(Xoshiro256PlusPlus);

impl FairRng {
    /// One of a seed's many independent streams.
    pub fn new(seed: u64, stream: u64) -> Self {
        // Scrambling the seed first keeps the streams of neighbouring seeds apart.
        let key = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(key ^ stream))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, each equally likely: draws that fall outside are thrown away.
    pub fn below(&mut self, bound: u32) -> u32 {
        let mask = bound.next_power_of_two() - 1;
        loop {
            let draw = (self.bits() >> 32) as u32 & mask;
            if draw < bound.max(1) {
                return draw;
            }
        }
    }

    pub fn die(&mut self) -> Die {
        Die::from_remainder(self.below(6))
    }

    /// Four digits: easy to read off a projector.
    pub fn short_seed(&mut self) -> u32 {
        1000 + self.below(9000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_face_comes_up_a_sixth_of_the_time() {
        let mut fair = FairRng::new(1, 0);
        let mut counts = [0_u32; 6];
        (0..600_000).for_each(|_| counts[fair.die().pips() - 1] += 1);
        // One standard error is 289.
        assert!(counts.iter().all(|count| count.abs_diff(100_000) < 1200), "{counts:?}");
    }
}
