//! How much one move may take.

use std::ops::RangeInclusive;

use crate::games::rules::takeaway::Amounts;
use crate::text::Refusal;

/// Games are learnt from picks of 1 and 2, so they must allow those for a round or two.
pub const LIMITS: RangeInclusive<i64> = 2..=30;
/// For a program that takes any pick at all.
pub const NO_LIMIT: Limit = Limit::UpTo(1000);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    UpTo(i64),
    Half,
    HalfRoundedUp,
    /// It is drawn by lot, and each game says what it is.
    AsStated,
}

impl Limit {
    pub fn of(take: Amounts) -> Result<Self, Refusal> {
        let mut all = LIMITS.map(Self::UpTo).chain([Self::Half]);
        all.find(|limit| limit.amounts() == Some(take)).ok_or_else(|| {
            let (least, most) = LIMITS.into_inner();
            Refusal::new(format!("only a range from 1, such as 1-3, with a limit of {least} to {most}, or half, can be checked"))
        })
    }

    /// In the terms of the app's own games, if they have it.
    pub fn amounts(self) -> Option<Amounts> {
        match self {
            Self::UpTo(most) => format!("1-{most}").parse().ok(),
            Self::Half => Some(Amounts::HALF),
            Self::HalfRoundedUp | Self::AsStated => None,
        }
    }

    /// The most that may be taken from `pile`, if there are as many.
    pub fn at(self, pile: i64, stated: Option<i64>) -> i64 {
        match self {
            Self::UpTo(most) => most,
            Self::Half => (pile / 2).max(1),
            Self::HalfRoundedUp => (pile + 1) / 2,
            Self::AsStated => stated.unwrap_or(pile),
        }
    }

    pub fn in_words(self) -> String {
        match (self.amounts(), self) {
            (Some(amounts), _) => amounts.in_words(),
            (None, NO_LIMIT) => "any number".to_owned(),
            (None, Self::UpTo(most)) => format!("1 to {most}"),
            (None, Self::HalfRoundedUp) => "1 to half of the pile, rounded up".to_owned(),
            (None, _) => "up to a limit that changes from game to game".to_owned(),
        }
    }

    pub fn is_half(self) -> bool {
        matches!(self, Self::Half | Self::HalfRoundedUp)
    }

    pub fn fixed(self) -> Option<i64> {
        if let Self::UpTo(most) = self { Some(most).filter(|_| self != NO_LIMIT) } else { None }
    }
}
