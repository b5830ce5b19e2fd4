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

/// When each turn of a run is due: the first few die by die, and then geometrically more.
#[derive(Debug, Clone, Copy)]
pub struct Schedule {
    pub turns: u64,
}

impl Schedule {
    const SECONDS_A_TURN: f64 = 1.2;
    const SINGLE_TURNS: f64 = 3.0;
    const OPENING: f64 = Self::SECONDS_A_TURN * Self::SINGLE_TURNS;
    const SECONDS: f64 = 10.0;

    /// The growth of the count's logarithm in a second, after the opening.
    fn growth(self) -> f64 {
        (self.turns as f64 / Self::SINGLE_TURNS).max(2.0).ln() / (Self::SECONDS - Self::OPENING)
    }

    pub fn due_at(self, seconds: f64) -> u64 {
        let singly = seconds / Self::SECONDS_A_TURN;
        let growing = match seconds > Self::OPENING {
            true => Self::SINGLE_TURNS * (self.growth() * (seconds - Self::OPENING)).exp(),
            false => 0.0,
        };
        (singly.max(growing) as u64).min(self.turns)
    }

    /// How much of the way from `done` turns to the next the clock is, while turns come singly.
    pub(super) fn part_of_turn(self, done: u64, seconds: f64) -> Option<f64> {
        ((done as f64) < Self::SINGLE_TURNS).then(|| seconds / Self::SECONDS_A_TURN - done as f64)
    }

    pub fn time_of(self, turn: u64) -> f64 {
        let growing = (turn as f64 / Self::SINGLE_TURNS).max(1.0).ln() / self.growth();
        (turn as f64 * Self::SECONDS_A_TURN).min(Self::OPENING + growing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_opens_turn_by_turn_and_takes_ten_seconds() {
        for turns in [1000, 10_000_000, 10_000_000_000_000] {
            let schedule = Schedule { turns };
            assert_eq!([0.0, 1.3, 2.5, 3.59].map(|time| schedule.due_at(time)), [0, 1, 2, 2]);
            assert!(schedule.due_at(9.9) < turns);
            assert_eq!(schedule.due_at(10.01), turns);
        }
    }

    #[test]
    fn time_of_undoes_due_at() {
        for (turns, turn) in [(1, 1), (3, 2), (12, 9), (1000, 4), (1000, 77), (1_000_000, 5000)] {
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
