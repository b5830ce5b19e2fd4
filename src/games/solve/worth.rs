//! What a heap counts as in the binary sum: the heap of plain Nim that plays the same.

use crate::games::rules::takeaway::{Amounts, Heaps, Rules};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Worth {
    /// A move may take any amount.
    Size,
    /// A move takes from 1 to one less than `period`.
    Remainder { period: usize },
    /// A move takes up to half.
    Halved,
}

impl Worth {
    /// None where the amounts have gaps.
    pub fn under(rules: Rules) -> Option<Self> {
        let largest = rules.heaps.iter().copied().max()?;
        Some(match rules.amounts {
            Amounts::UpToHalf => Self::Halved,
            Amounts::Fixed(set) => match set.unbroken_limit()? {
                most if most < largest => Self::Remainder { period: most + 1 },
                _ => Self::Size,
            },
        })
    }

    pub fn of(self, size: usize) -> usize {
        match self {
            Self::Size => size,
            Self::Remainder { period } => size % period,
            Self::Halved => match size {
                // Taking the last one alone swaps the worths that halving would give these two.
                1 => 1,
                2 => 0,
                _ if size % 2 == 1 => self.of(size / 2),
                _ => size / 2,
            },
        }
    }

    pub fn of_each(self, heaps: Heaps) -> impl Iterator<Item = usize> {
        (0..heaps.len()).map(move |heap| self.of(heaps[heap]))
    }

    /// Binary addition without carrying.
    pub fn binary_sum(self, heaps: Heaps) -> usize {
        self.of_each(heaps).fold(0, |sum, worth| sum ^ worth)
    }

    /// How many binary digits the sum needs, in a game that starts from `heaps`.
    pub fn digits(self, heaps: Heaps) -> usize {
        let largest = heaps.iter().copied().max().unwrap_or(1);
        (1..=largest).map(|size| self.of(size)).max().unwrap_or(1).ilog2() as usize + 1
    }
}
