//! A run is cut into blocks, the smallest pieces that can be rolled and shown.

use std::ops::Range;

use fearless_simd::Level;

use super::lanes::{self, LANES};
use super::tally::Tally;
use crate::games::dice::{CRand, FairRng};
use crate::games::rules::pig::{Die, Hold, finish_turn};

/// The dice of one counted turn, and what it scored.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Turn {
    pub dice: Vec<Die>,
    pub score: usize,
}

/// The turns of the block that begins at turn `start`.
///
/// The first blocks are single turns, so that they can be watched. Later ones grow with the run.
pub fn starting_at(start: u64, largest: u64, turns: u64) -> Range<u64> {
    start..turns.min(start + (start / 32).clamp(1, largest))
}

/// A block has its own stream, named by where it starts, so any thread may roll it at any time.
pub fn roll_fast(level: Level, seed: u64, hold: Hold, block: Range<u64>) -> (Tally, Turn) {
    let turns = block.end - block.start;
    let mut fair = FairRng::new(seed, block.start);
    let mut tally = Tally::default();
    if turns > 2 * LANES {
        let (finished, open) = lanes::roll(level, &mut fair, hold, turns - 1);
        tally = finished;
        for total in open {
            tally.record(finish_turn(total, hold, || fair.die()), hold);
        }
    }
    fill(tally, turns, hold, || fair.die())
}

/// A C generator is one stream, so its blocks must be rolled in order.
pub fn roll_c(rand: &mut CRand, hold: Hold, block: Range<u64>) -> (Tally, Turn) {
    fill(Tally::default(), block.end - block.start, hold, || rand.die())
}

/// Rolls one die at a time until the tally has `turns` turns, and keeps the dice of the last.
fn fill(mut tally: Tally, turns: u64, hold: Hold, mut roll: impl FnMut() -> Die) -> (Tally, Turn) {
    for _ in tally.turns() + 1..turns {
        tally.record(finish_turn(0, hold, &mut roll), hold);
    }
    let mut dice = Vec::new();
    let score = finish_turn(0, hold, || {
        let die = roll();
        dice.push(die);
        die
    });
    tally.record(score, hold);
    (tally, Turn { dice, score })
}
