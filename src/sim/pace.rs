//! The watching pace. Flat out, ten million turns would end before the first frame.

use std::fmt;

/// A speed on a ladder of doublings, with "as fast as possible" as its top rung.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pace(i8);

impl Pace {
    pub const SLOWEST: Self = Self(-3);
    pub const FULL: Self = Self(4);

    pub fn faster(self) -> Self {
        Self((self.0 + 1).min(Self::FULL.0))
    }

    pub fn slower(self) -> Self {
        Self((self.0 - 1).max(Self::SLOWEST.0))
    }

    /// Seconds of the [`Schedule`] that pass in a real second.
    pub(super) fn speed(self) -> Option<f64> {
        (self != Self::FULL).then(|| 2_f64.powi(self.0.into()))
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            _ if *self == Self::FULL => f.write_str("full speed"),
            rung @ 0.. => write!(f, "pace {}×", 1 << rung),
            rung => write!(f, "pace 1/{}×", 1 << -rung),
        }
    }
}

/// When each turn of a run is due: the first few die by die, then geometrically more while the eye
/// can see the bars settle, and then the rest in a rush.
#[derive(Debug, Clone, Copy)]
pub(super) struct Schedule {
    pub turns: u64,
}

impl Schedule {
    /// Each takes a second.
    const SINGLE_TURNS: f64 = 3.0;
    /// Past this many turns a bar moves by less than can be drawn.
    const SETTLED: f64 = 20_000.0;
    const SECONDS_SETTLING: f64 = 9.5;
    const LONGEST_RUSH: f64 = 2.5;

    /// How fast the count's logarithm grows while it settles, and then in the rush.
    fn growth(self) -> [f64; 2] {
        let settling = (Self::SETTLED / Self::SINGLE_TURNS).ln() / Self::SECONDS_SETTLING;
        [settling, settling.max((self.turns as f64 / Self::SETTLED).ln() / Self::LONGEST_RUSH)]
    }

    pub fn due_at(self, seconds: f64) -> u64 {
        let [settling, rush] = self.growth();
        let growing = (seconds - Self::SINGLE_TURNS).max(0.0);
        let rushing = (growing - Self::SECONDS_SETTLING).max(0.0);
        let growth = settling * growing.min(Self::SECONDS_SETTLING) + rush * rushing;
        ((seconds.min(Self::SINGLE_TURNS) * growth.exp()) as u64).min(self.turns)
    }

    /// How much of the way from `done` turns to the next the clock is, while turns come singly.
    pub(super) fn part_of_turn(self, done: u64, seconds: f64) -> Option<f64> {
        ((done as f64) < Self::SINGLE_TURNS).then_some(seconds - done as f64)
    }

    pub fn time_of(self, turn: u64) -> f64 {
        let ([settling, rush], turn) = (self.growth(), turn as f64);
        let settled = turn.clamp(Self::SINGLE_TURNS, Self::SETTLED) / Self::SINGLE_TURNS;
        turn.min(Self::SINGLE_TURNS)
            + settled.ln() / settling
            + (turn / Self::SETTLED).max(1.0).ln() / rush
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_has_a_bar_in_a_second_and_spends_most_of_its_time_settling() {
        for turns in [200, 20_000, 20_001, 10_000_000, 10_000_000_000_000] {
            let schedule = Schedule { turns };
            assert_eq!([0.0, 1.0, 2.5, 3.2].map(|time| schedule.due_at(time)), [0, 1, 2, 3]);
            let whole = schedule.time_of(turns);
            assert!(schedule.time_of(turns.min(20_000)) - schedule.time_of(5) >= whole / 2.0);
            assert!(whole < 15.01 && schedule.due_at(whole - 0.1) < turns);
            assert_eq!([whole + 0.01, f64::INFINITY].map(|time| schedule.due_at(time)), [turns; 2]);
        }
    }

    #[test]
    fn time_of_undoes_due_at() {
        for (turns, turn) in [(1, 1), (3, 2), (12, 9), (1000, 4), (1000, 77), (1_000_000, 500_000)]
        {
            let schedule = Schedule { turns };
            assert_eq!(schedule.due_at(schedule.time_of(turn) + 1e-9), turn);
        }
    }

    #[test]
    fn the_ladder_stops_at_both_ends() {
        assert_eq!(Pace::SLOWEST.slower().to_string(), "pace 1/8×");
        assert_eq!(Pace::FULL.slower().to_string(), "pace 8×");
        assert_eq!(Pace::FULL.faster().to_string(), "full speed");
    }
}
