//! A fixed set of amounts, such as 1 to 3.

use std::fmt;
use std::num::NonZeroU128;
use std::str::FromStr;

use super::heaps::MOST_STICKS;
use crate::text::{self, Refusal};

/// A set of amounts from 1 to 100, never empty. Bit `n` allows taking `n`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AmountSet(NonZeroU128);

impl AmountSet {
    pub const ANY: Self = Self::one_to(MOST_STICKS);

    pub(super) const fn one_to(most: usize) -> Self {
        assert!(most <= MOST_STICKS);
        Self(NonZeroU128::new((2 << most) - 2).expect("a limit is at least 1"))
    }

    pub fn allows(self, take: usize) -> bool {
        take <= MOST_STICKS && self.0.get() >> take & 1 == 1
    }

    pub fn least(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// Those no larger than `size`, rising.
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

impl FromStr for AmountSet {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        if ["any", "any number", "all"].contains(&text::clean(input).to_lowercase().as_str()) {
            return Ok(Self::ANY);
        }
        let expected =
            format!("any, half, a range like 1-3 or a list like 1,3,4, from 1 to {MOST_STICKS}");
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
        let bits = text::items(input).iter().try_fold(0, add)?;
        NonZeroU128::new(bits)
            .map(Self)
            .ok_or_else(|| Refusal::of(input, "has no amounts", &expected))
    }
}

impl fmt::Display for AmountSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::ANY => f.pad("any"),
            _ => f.pad(&self.runs(3, "-").join(",")),
        }
    }
}
