//! The amounts that a move may take.

use std::fmt;
use std::str::FromStr;

use super::heaps::MOST_STICKS;
use crate::text::{self, Refusal};

/// A set of amounts from 1 to 100, never empty. Bit `n` allows taking `n`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Amounts(u128);

impl Amounts {
    pub const ANY: Self = Self::one_to(MOST_STICKS);

    pub(super) const fn one_to(most: usize) -> Self {
        Self((2 << most) - 2)
    }

    pub fn bits(self) -> u128 {
        self.0
    }

    pub fn allows(self, take: usize) -> bool {
        take <= MOST_STICKS && self.0 >> take & 1 == 1
    }

    pub fn least(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The allowed amounts that a heap of this size can give, rising.
    pub fn up_to(self, size: usize) -> impl DoubleEndedIterator<Item = usize> {
        (1..=size).filter(move |&take| self.allows(take))
    }

    /// `Some(m)` when the amounts are exactly 1 to `m`.
    pub fn unbroken_limit(self) -> Option<usize> {
        let most = self.0.ilog2() as usize;
        (self == Self::one_to(most)).then_some(most)
    }

    /// `1, 2 or 3`, `1 to 9 or 12`, `any number`
    pub fn in_words(self) -> String {
        match self {
            Self::ANY => "any number".to_owned(),
            _ => text::list(self.runs(5, " to "), "or"),
        }
    }

    /// Each amount as text, with runs of at least `shortest` written as a range.
    fn runs(self, shortest: usize, dash: &str) -> Vec<String> {
        let all: Vec<usize> = self.up_to(MOST_STICKS).collect();
        let spell = |run: &[usize]| match run {
            [first, .., last] if run.len() >= shortest => vec![format!("{first}{dash}{last}")],
            _ => run.iter().map(usize::to_string).collect(),
        };
        all.chunk_by(|a, b| a + 1 == *b).flat_map(spell).collect()
    }
}

impl FromStr for Amounts {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        if ["any", "any number", "all"].contains(&text::clean(input).to_lowercase().as_str()) {
            return Ok(Self::ANY);
        }
        let expected =
            format!("any, a range like 1-3 or a list like 1,3,4, from 1 to {MOST_STICKS}");
        let add = |bits: u128, item: &String| {
            let (first, last) = item.split_once('-').unwrap_or((item, item));
            match [first, last].map(|end| text::whole(end, 0..=u64::MAX)) {
                [Ok(first), Ok(last)] if first > last => {
                    Err(Refusal::of(item, "runs backwards", &expected))
                }
                [Ok(0), Ok(_)] => Err(Refusal::of(item, "allows taking none", &expected)),
                [Ok(_), Ok(last)] if last > MOST_STICKS as u64 => {
                    Err(Refusal::of(item, "is too large", &expected))
                }
                [Ok(first), Ok(last)] => Ok(bits | ((2 << last) - (1 << first))),
                _ => Err(Refusal::of(item, "is not an amount or a range", &expected)),
            }
        };
        match text::items(input).iter().try_fold(0, add)? {
            0 => Err(Refusal::of(input, "has no amounts", &expected)),
            bits => Ok(Self(bits)),
        }
    }
}

impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::ANY => f.pad("any"),
            _ => f.pad(&self.runs(3, "-").join(",")),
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
        ] {
            let amounts: Amounts = input.parse().unwrap();
            assert_eq!(
                (amounts.to_string().as_str(), amounts.in_words().as_str()),
                (written, in_words)
            );
            assert_eq!(written.parse(), Ok(amounts));
        }
    }

    #[test]
    fn empty_backward_and_oversized_sets_are_refused() {
        for input in ["", "0", "0-3", "3-1", "101", "-2", "1-", "1,,2", "some", "1-2-3"] {
            assert!(input.parse::<Amounts>().is_err(), "{input:?}");
        }
    }
}
