//! The fast kernel: 256 turns at once, one in each bit of a vector.
//!
//! A number per lane is held as *planes*: vector 0 has every lane's lowest bit, vector 1 the next,
//! and so on. Three random vectors are then 256 dice, and a few ANDs and XORs add them all.
//! The lane count is fixed, so every instruction set rolls the same dice.
//!
//! It is bound by the number of vector instructions. With AVX2, a step takes about 150 and finishes 51 turns. The
//! generator's three draws are about 40 of them, and the adder and restart about as many. The rest count the endings,
//! and move values that do not fit in 16 registers.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x4};

use super::tally::{ENDINGS, Tally};
use crate::games::dice::FairRng;
use crate::games::rules::pig::Hold;

pub const LANES: u64 = 256;

/// Starts at most `turns` turns, and at least [`LANES`].
///
/// Returns those that finished, and the totals of the one left open in each lane. The caller must
/// finish the open ones: dropping them would favour short turns, which are mostly pigs.
pub fn roll(level: Level, seeds: &mut FairRng, hold: Hold, turns: u64) -> (Tally, Vec<usize>) {
    // Fewer planes mean less work and more free registers.
    match hold.get() {
        ..=32 => dispatch!(level, simd => roll_planes::<_, 5>(simd, seeds, hold, turns)),
        _ => dispatch!(level, simd => roll_planes::<_, 7>(simd, seeds, hold, turns)),
    }
}

#[inline(always)]
fn roll_planes<S: Simd, const PLANES: usize>(
    simd: S,
    seeds: &mut FairRng,
    hold: Hold,
    turns: u64,
) -> (Tally, Vec<usize>) {
    let mut random = Xoshiro::new(simd, seeds);
    let mut totals = Totals::<S, PLANES>::new(simd, hold);
    let mut finished = Tally::default();
    let shortest_hold = hold.get().div_ceil(6);
    loop {
        // A step starts at most one turn in each lane, so this many cannot start too many.
        let steps = turns.saturating_sub(finished.turns() + LANES) / LANES;
        if steps == 0 {
            return (finished, totals.open());
        }
        let zero = u64x4::splat(simd, 0);
        let mut counts = [zero; ENDINGS];
        for first in (0..steps).step_by(shortest_hold as usize) {
            // No lane can hold twice in so few steps, so their holds are merged and counted once.
            let mut held = Held { lanes: zero, excess: [zero; 3] };
            for _ in first..steps.min(first + shortest_hold) {
                let pigs = totals.add([random.next(), random.next(), random.next()], &mut held);
                counts[0] += pigs.count_ones();
            }
            for (count, lanes) in counts[1..].iter_mut().zip(held.by_excess()) {
                *count += lanes.count_ones();
            }
        }
        finished += Tally(counts.map(|count| count.as_slice().iter().sum()));
    }
}

/// The lanes whose turns have held, and how far each passed the hold value.
struct Held<S: Simd> {
    lanes: u64x4<S>,
    excess: [u64x4<S>; 3],
}

impl<S: Simd> Held<S> {
    /// The lanes that passed it by 0, by 1, and so on to 5.
    #[inline(always)]
    fn by_excess(&self) -> [u64x4<S>; 6] {
        let [odd, two, four] = self.excess;
        let (even, small) = (self.lanes & !odd, !(two | four));
        [even & small, odd & small, even & two, odd & two, even & four, odd & four]
    }
}

/// Each lane's turn total, counted up from `2^PLANES - hold`. Reaching the hold value then
/// shows as a carry out of the top plane, and what remains is how far it was passed.
struct Totals<S: Simd, const PLANES: usize> {
    planes: [u64x4<S>; PLANES],
    start_planes: [u64x4<S>; PLANES],
    start: usize,
}

impl<S: Simd, const PLANES: usize> Totals<S, PLANES> {
    #[inline(always)]
    fn new(simd: S, hold: Hold) -> Self {
        let start = (1 << PLANES) - hold.size();
        let all_or_none = |plane: usize| u64::MAX * (start as u64 >> plane & 1);
        let planes = std::array::from_fn(|plane| u64x4::splat(simd, all_or_none(plane)));
        Self { planes, start_planes: planes, start }
    }

    /// Rolls a die in each lane and restarts the turns that end. Adds those that hold to
    /// `held`, and returns the pigs.
    ///
    /// Three bits spell 0 to 7. A lane that draws 0 or 7 waits a step, which keeps the die fair.
    #[inline(always)]
    fn add(&mut self, [ones, twos, fours]: [u64x4<S>; 3], held: &mut Held<S>) -> u64x4<S> {
        let pig = ones & !(twos | fours);
        let seven = ones & twos & fours;
        let die = [ones & !(seven | pig), twos & !seven, fours & !seven];

        let mut carry = self.planes[0] & die[0];
        self.planes[0] ^= die[0];
        for plane in 1..PLANES {
            let total = self.planes[plane];
            (self.planes[plane], carry) = match die.get(plane) {
                Some(&die) => (total ^ die ^ carry, total & die | (total ^ die) & carry),
                None => (total ^ carry, total & carry),
            };
        }

        held.lanes |= carry;
        for plane in 0..3 {
            held.excess[plane] |= self.planes[plane] & carry;
        }
        let ended = pig | carry;
        for plane in 0..PLANES {
            self.planes[plane] = self.planes[plane] & !ended | self.start_planes[plane] & ended;
        }
        pig
    }

    #[inline(always)]
    fn open(&self) -> Vec<usize> {
        let total = |lane: usize| {
            let bit = |plane: usize| (self.planes[plane][lane / 64] >> (lane % 64) & 1) << plane;
            (0..PLANES).map(bit).sum::<u64>() as usize - self.start
        };
        (0..LANES as usize).map(total).collect()
    }
}

/// Four xoshiro256++ generators side by side.
struct Xoshiro<S: Simd>([u64x4<S>; 4]);

impl<S: Simd> Xoshiro<S> {
    #[inline(always)]
    fn new(simd: S, seeds: &mut FairRng) -> Self {
        Self(std::array::from_fn(|_| u64x4::from_fn(simd, |_| seeds.bits())))
    }

    #[inline(always)]
    fn next(&mut self) -> u64x4<S> {
        let [a, b, c, d] = self.0;
        let (mixed_c, mixed_d) = (c ^ a, d ^ b);
        self.0 = [a ^ mixed_d, b ^ mixed_c, mixed_c ^ (b << 17), rotate_left(mixed_d, 45)];
        rotate_left(a + d, 23) + a
    }
}

#[inline(always)]
fn rotate_left<S: Simd>(words: u64x4<S>, bits: u32) -> u64x4<S> {
    words << bits | words >> (64 - bits)
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;

    /// Every instruction set that this processor can run.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        #[cfg(target_arch = "x86_64")]
        let between = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
        #[cfg(not(target_arch = "x86_64"))]
        let between = [None];
        between.into_iter().flatten().chain([best, Level::baseline(), Level::fallback()]).collect()
    }

    /// The kernel again, one die at a time and on rand's own generator.
    fn replay(seeds: &mut FairRng, hold: Hold, turns: u64) -> (Tally, Vec<usize>) {
        let words = [[(); 4]; 4].map(|word| word.map(|()| seeds.bits().to_le_bytes()));
        let mut streams = [0, 1, 2, 3].map(|stream| {
            let seed = words.map(|word| word[stream]).concat();
            Xoshiro256PlusPlus::from_seed(seed.try_into().unwrap())
        });
        let (mut tally, mut totals) = (Tally::default(), vec![0; LANES as usize]);
        while tally.turns() + 2 * LANES <= turns {
            for (stream, totals) in streams.iter_mut().zip(totals.chunks_mut(64)) {
                let bits = [(); 3].map(|()| stream.next_u64());
                for (lane, total) in totals.iter_mut().enumerate() {
                    match (0..3).map(|bit| (bits[bit] as usize >> lane & 1) << bit).sum() {
                        0 | 7 => {}
                        1 => {
                            tally.record(0, hold);
                            *total = 0;
                        }
                        pips => *total += pips,
                    }
                    if *total >= hold.size() {
                        tally.record(std::mem::take(total), hold);
                    }
                }
            }
        }
        (tally, totals)
    }

    #[test]
    fn every_instruction_set_plays_the_turns_that_the_bits_spell() {
        for hold in Hold::all() {
            let expected = replay(&mut FairRng::new(7, hold.get()), hold, 20_011);
            for level in levels() {
                let rolled = roll(level, &mut FairRng::new(7, hold.get()), hold, 20_011);
                assert_eq!(rolled, expected, "hold at {hold} on {level:?}");
            }
        }
    }
}
