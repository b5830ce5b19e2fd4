//! How much one move may take.

use super::exercise::picks_in_words;

/// For a program that takes any pick at all.
pub const NO_LIMIT: Limit = Limit::UpTo(1000);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    UpTo(i64),
    Half,
    /// It is drawn by lot, and each game says what it is.
    AsStated,
}

impl Limit {
    /// The most that may be taken from `pile`, if there are as many.
    pub fn at(self, pile: i64, stated: Option<i64>) -> i64 {
        match self {
            Self::UpTo(most) => most,
            Self::Half => (pile / 2).max(1),
            Self::AsStated => stated.unwrap_or(pile),
        }
    }

    pub fn in_words(self) -> String {
        match self {
            NO_LIMIT => "any number".to_owned(),
            Self::UpTo(most) => picks_in_words(most),
            Self::Half => "up to half of the pile".to_owned(),
            Self::AsStated => "up to a limit that changes from game to game".to_owned(),
        }
    }

    pub fn fixed(self) -> Option<i64> {
        if let Self::UpTo(most) = self { Some(most).filter(|_| self != NO_LIMIT) } else { None }
    }
}
