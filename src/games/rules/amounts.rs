//! The amounts that a move may take.

use std::fmt;
use std::str::FromStr;

use super::amount_set::AmountSet;
use crate::text::{self, Refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Amounts {
    /// The same from every heap.
    Fixed(AmountSet),
    /// From 1 to half of the heap, rounded down. The last one may be taken alone.
    UpToHalf,
}

impl Amounts {
    pub const ANY: Self = Self::Fixed(AmountSet::ANY);
    pub const HALF: Self = Self::UpToHalf;

    pub(super) const fn one_to(most: usize) -> Self {
        Self::Fixed(AmountSet::one_to(most))
    }

    /// What the rule allows at a heap of this size, which may be more than the heap has.
    pub fn at(self, size: usize) -> AmountSet {
        match self {
            Self::Fixed(set) => set,
            Self::UpToHalf => AmountSet::one_to((size / 2).max(1)),
        }
    }

    /// The allowed amounts that a heap of this size can give, rising.
    pub fn up_to(self, size: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.at(size).up_to(size)
    }

    pub fn least(self) -> usize {
        match self {
            Self::Fixed(set) => set.least(),
            Self::UpToHalf => 1,
        }
    }

    /// `Some(m)` when the amounts are exactly 1 to `m`, whatever the heap.
    pub fn unbroken_limit(self) -> Option<usize> {
        match self {
            Self::Fixed(set) => set.unbroken_limit(),
            Self::UpToHalf => None,
        }
    }

    /// `1, 2 or 3`, `any number`, `1 to half of the pile`
    pub fn in_words(self) -> String {
        match self {
            Self::Fixed(set) => set.in_words(),
            Self::UpToHalf => "1 to half of the pile".to_owned(),
        }
    }
}

impl FromStr for Amounts {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        match text::items(input).join(" ").as_str() {
            "half" | "1-half" | "1-half of the pile" => Ok(Self::HALF),
            _ => input.parse().map(Self::Fixed),
        }
    }
}

impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fixed(set) => set.fmt(f),
            Self::UpToHalf => f.pad("half"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_and_written_in_their_shortest_form() {
        for (input, written, in_words) in [
            ("ANY", "any", "any number"),
            ("3, 2,1", "1-3", "1, 2 or 3"),
            ("1 - 3", "1-3", "1, 2 or 3"),
            ("1 – 3,", "1-3", "1, 2 or 3"),
            ("{1..3}", "1-3", "1, 2 or 3"),
            ("1-3 5", "1-3,5", "1, 2, 3 or 5"),
            ("1,3,4,4", "1,3,4", "1, 3 or 4"),
            ("2-9,100", "2-9,100", "2 to 9 or 100"),
            ("half", "half", "1 to half of the pile"),
            (" HaLF ", "half", "1 to half of the pile"),
            ("1-half", "half", "1 to half of the pile"),
            ("1 to Half", "half", "1 to half of the pile"),
        ] {
            let amounts: Amounts = input.parse().unwrap();
            assert_eq!(
                (amounts.to_string().as_str(), amounts.in_words().as_str()),
                (written, in_words)
            );
            assert_eq!(written.parse(), Ok(amounts));
            assert_eq!(in_words.parse(), Ok(amounts));
        }
    }

    #[test]
    fn half_rounds_down_but_lets_the_last_one_go() {
        let most = [0, 1, 2, 3, 4, 7, 100].map(|size| Amounts::HALF.up_to(size).count());
        assert_eq!(most, [0, 1, 1, 1, 2, 3, 50]);
        assert_eq!(Amounts::HALF.unbroken_limit(), None);
    }

    #[test]
    fn half_is_not_mixed_with_other_amounts() {
        for input in ["2-half", "half-1", "half,3", "1,half", "halve"] {
            assert!(input.parse::<Amounts>().is_err(), "{input:?}");
        }
    }

    #[test]
    fn empty_backward_and_oversized_sets_are_refused() {
        for input in ["", "0", "0-3", "3-1", "101", "-2", "1-", "1,,2", "some", "1-2-3"] {
            assert!(input.parse::<Amounts>().is_err(), "{input:?}");
        }
    }
}
