//! Rolls a run's blocks, on as many threads as it is given.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;
use std::{panic, thread};

use fearless_simd::Level;

use super::block::{self, Turn};
use super::spec::{Spec, Threads};
use super::tally::Tally;
use crate::games::dice::{CRand, SeededRng};

/// About a millisecond's work. Seeded results depend on this size.
const LARGEST_FAST_BLOCK: u64 = 1 << 22;
const LARGEST_C_BLOCK: u64 = 1 << 16;
/// Below this many turns, starting a thread costs more than it saves.
const TURNS_WORTH_A_THREAD: u64 = 1 << 20;

#[derive(Debug)]
enum Source {
    Fast(u64),
    C(CRand),
}

/// A run in progress. Its tally is always that of the run's first so many turns.
#[derive(Debug)]
pub struct Engine {
    spec: Spec,
    threads: Threads,
    level: Level,
    source: Source,
    rolled: Rolled,
}

/// Some blocks' tally, and the last turn of the latest of them.
#[derive(Debug, Default)]
struct Rolled {
    tally: Tally,
    recent: Turn,
    end: u64,
}

impl Rolled {
    fn add(&mut self, (tally, recent): (Tally, Turn), end: u64) {
        self.tally += tally;
        if end > self.end {
            (self.recent, self.end) = (recent, end);
        }
    }
}

impl Engine {
    pub fn new(spec: Spec, threads: Threads) -> Self {
        let source = match spec.dice {
            SeededRng::Fast(seed) => Source::Fast(seed),
            SeededRng::C(library, seed) => Source::C(CRand::new(library, seed)),
        };
        Self { spec, threads, level: Level::new(), source, rolled: Rolled::default() }
    }

    pub fn tally(&self) -> Tally {
        self.rolled.tally
    }

    pub fn recent(&self) -> &Turn {
        &self.rolled.recent
    }

    /// The next turn, without counting it. There is one only while blocks are single turns.
    pub fn peek(&self) -> Option<Turn> {
        let Spec { turns, hold, .. } = self.spec;
        let next = block::starting_at(self.done(), u64::MAX, turns.get());
        (next.end - next.start == 1).then(|| match &self.source {
            Source::Fast(seed) => block::roll_fast(self.level, *seed, hold, next).1,
            Source::C(rand) => block::roll_c(&mut rand.clone(), hold, next).1,
        })
    }

    pub fn done(&self) -> u64 {
        self.rolled.end
    }

    pub fn is_finished(&self) -> bool {
        self.done() == self.spec.turns.get()
    }

    /// Rolls whole blocks until `target` turns are done or the deadline passes.
    /// If any are due, it rolls at least one.
    pub fn advance(&mut self, target: u64, deadline: Instant) {
        let Spec { turns, hold, .. } = self.spec;
        let (first, target) = (self.done(), target.min(turns.get()));
        let cursor = AtomicU64::new(first);
        let claim = |largest: u64| -> Option<Range<u64>> {
            let block = |start| block::starting_at(start, largest, turns.get());
            let due = |start| start < target && (start == first || Instant::now() < deadline);
            let start =
                cursor.fetch_update(Relaxed, Relaxed, |start| due(start).then(|| block(start).end));
            start.ok().map(block)
        };
        match self.source {
            Source::C(ref mut rand) => {
                while let Some(block) = claim(LARGEST_C_BLOCK) {
                    self.rolled.add(block::roll_c(rand, hold, block.clone()), block.end);
                }
            }
            Source::Fast(seed) => {
                let level = self.level;
                let threads =
                    self.threads.get().min(target.saturating_sub(first) / TURNS_WORTH_A_THREAD);
                let shares = in_parallel(threads, || {
                    let mut share = Rolled::default();
                    while let Some(block) = claim(LARGEST_FAST_BLOCK) {
                        share.add(block::roll_fast(level, seed, hold, block.clone()), block.end);
                    }
                    share
                });
                for Rolled { tally, recent, end } in shares {
                    self.rolled.add((tally, recent), end);
                }
            }
        }
    }
}

/// Runs `work` here and on up to `threads - 1` more threads, as many as the system will start.
fn in_parallel<T: Send>(threads: u64, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut shares = vec![work()];
        for helper in helpers {
            shares.push(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        shares
    })
}

#[cfg(test)]
pub mod tests {
    use std::time::Duration;

    use super::*;
    use crate::games::dice::CLibrary;
    use crate::games::rules::pig::{Hold, finish_turn};
    use crate::sim::{Results, Turns};

    pub fn spec(turns: u64, hold: u64, dice: SeededRng) -> Spec {
        Spec { turns: Turns::clamped(turns), hold: Hold::clamped(hold), dice }
    }

    fn finish(mut engine: Engine, slice: Duration) -> (Tally, Turn) {
        while !engine.is_finished() {
            engine.advance(u64::MAX, Instant::now() + slice);
            assert_eq!(engine.tally().turns(), engine.done());
        }
        (engine.tally(), engine.recent().clone())
    }

    pub fn flat_out(spec: Spec) -> Tally {
        finish(Engine::new(spec, Threads::clamped(2)), Duration::from_secs(600)).0
    }

    fn assert_unbiased(spec: Spec, tally: Tally) {
        let results = Results::new(spec, tally);
        for estimate in results.rows.iter().map(|row| row.estimate).chain([results.mean]) {
            assert!(estimate.error().abs() < 4.5, "{spec:?}: {estimate:?}");
        }
    }

    #[test]
    fn counts_do_not_depend_on_threads_kernels_or_interruptions() {
        for (turns, hold) in [(1, 20), (65, 1), (16_999, 20), (1_000_003, 33), (9_876_543, 20)] {
            let spec = spec(turns, hold, SeededRng::Fast(5));
            let expected = finish(Engine::new(spec, Threads::clamped(1)), Duration::from_secs(600));
            assert_eq!(expected.0.turns(), turns);
            for (threads, level, slice) in
                [(2, Level::new(), 0), (3, Level::fallback(), 1), (7, Level::baseline(), 9999)]
            {
                let engine = Engine { level, ..Engine::new(spec, Threads::clamped(threads)) };
                assert_eq!(
                    finish(engine, Duration::from_millis(slice)),
                    expected,
                    "{turns} on {level:?}"
                );
            }
        }
    }

    #[test]
    fn the_first_turns_come_one_at_a_time_with_the_dice_that_were_counted() {
        let spec = spec(1000, 20, SeededRng::Fast(9));
        let mut engine = Engine::new(spec, Threads::clamped(1));
        let mut shown = Tally::default();
        for turn in 1..=64 {
            engine.advance(turn, Instant::now());
            let mut dice = engine.recent().dice.iter();
            shown.record(finish_turn(0, spec.hold, || *dice.next().unwrap()), spec.hold);
            assert_eq!((engine.tally(), dice.next()), (shown, None));
        }
    }

    #[test]
    fn the_c_generators_give_the_reference_counts() {
        let zeros =
            |library| flat_out(Spec { dice: SeededRng::C(library, 1000), ..Spec::EXERCISE }).0[0];
        assert_eq!([CLibrary::Msvc, CLibrary::Macos].map(zeros), [6_245_426, 6_246_098]);
        assert_eq!(
            flat_out(Spec::EXERCISE).0,
            [6_248_964, 994_829, 950_414, 740_617, 542_030, 351_104, 172_042]
        );
    }

    #[test]
    fn many_short_runs_pooled_show_no_bias() {
        for (turns, runs) in [(1, 200_000), (100, 5000), (40_001, 500)] {
            let mut pooled = Tally::default();
            (0..runs).for_each(|seed| pooled += flat_out(spec(turns, 20, SeededRng::Fast(seed))));
            assert_unbiased(spec(turns * runs, 20, SeededRng::Fast(0)), pooled);
        }
    }

    #[test]
    fn the_smallest_vector_blocks_pooled_show_no_bias() {
        // Half of these turns are open when the kernel stops, so mishandling them would show.
        let spec = spec(520 * 20_000, 20, SeededRng::Fast(0));
        let mut pooled = Tally::default();
        (0..20_000)
            .for_each(|seed| pooled += block::roll_fast(Level::new(), seed, spec.hold, 0..520).0);
        assert_unbiased(spec, pooled);
    }

    #[test]
    fn long_runs_show_no_bias_at_any_hold_value() {
        for hold in 1..=100 {
            let spec = spec(5_000_001, hold, SeededRng::Fast(hold));
            assert_unbiased(spec, flat_out(spec));
        }
    }

    #[test]
    fn a_single_count_can_pass_2_to_the_32_without_bias() {
        let spec = spec(7_000_000_001, 20, SeededRng::Fast(32));
        let tally = flat_out(spec);
        assert_eq!(tally.turns(), 7_000_000_001);
        assert!(tally.count(0, spec.hold) > 1 << 32);
        assert_unbiased(spec, tally);
    }
}
