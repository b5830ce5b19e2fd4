//! Whoever a person plays against: the computer's ways of playing each game, or a second person.

pub mod duel;
pub mod holds;
mod level;
pub mod pig;
pub mod takeaway;

use std::fmt;
use std::str::FromStr;

pub use level::Level;
pub use pig::Strategy;
use strum::VariantArray;
pub use takeaway::{Bot, BotName};

use super::rules::Player;
use super::rules::takeaway::Rules;
use crate::text::{self, Refusal};

/// Whoever sits opposite: a computer that plays by `T`, or a second person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opponent<T> {
    Computer(T),
    Human,
}

impl Opponent<Bot> {
    pub fn fitting(rules: Rules) -> Vec<Self> {
        let mut bots: Vec<Bot> =
            Bot::VARIANTS.iter().filter_map(|bot| bot.fit(rules).ok()).collect();
        // The ladder comes first.
        bots.sort_by_key(|bot| (bot.level(rules).is_none(), bot.level(rules)));
        bots.into_iter().map(Self::Computer).chain([Self::Human]).collect()
    }

    pub fn or_one_that_fits(self, rules: Rules) -> Self {
        let fitting = Self::fitting(rules);
        if fitting.contains(&self) { self } else { fitting[0] }
    }
}

impl Opponent<BotName> {
    pub fn under(self, rules: Rules) -> Result<Opponent<Bot>, Refusal> {
        self.computer()
            .map_or(Ok(Opponent::Human), |name| name.under(rules).map(Opponent::Computer))
    }
}

impl Opponent<Strategy> {
    pub fn in_pig() -> Vec<Self> {
        Strategy::OFFERED.into_iter().map(Self::Computer).chain([Self::Human]).collect()
    }
}

impl<T> Opponent<T> {
    pub fn computer(self) -> Option<T> {
        match self {
            Self::Computer(style) => Some(style),
            Self::Human => None,
        }
    }

    /// Who starts the game after one that `first` started. Two people take turns.
    pub fn next_to_start(&self, first: Player) -> Player {
        if matches!(self, Self::Human) { first.other() } else { first }
    }

    pub fn is_person(&self, player: Player) -> bool {
        player == Player::One || matches!(self, Self::Human)
    }

    /// Reads `human`, or else a computer by `computer`.
    fn parse(input: &str, computer: fn(&str) -> Result<T, Refusal>) -> Result<Self, Refusal> {
        match text::clean(input).eq_ignore_ascii_case("human") {
            true => Ok(Self::Human),
            false => computer(input).map(Self::Computer).map_err(|refusal| {
                Refusal::new(format!("{refusal} (or human, for a second person)"))
            }),
        }
    }
}

impl FromStr for Opponent<BotName> {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        Self::parse(input, str::parse)
    }
}

impl FromStr for Opponent<Strategy> {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        Self::parse(input, str::parse)
    }
}

impl<T: fmt::Display + Copy> Opponent<T> {
    /// By its level, if it has one.
    pub fn name(self, level: impl Fn(T) -> Option<Level>) -> String {
        self.computer().and_then(level).map_or(self.to_string(), |level| level.to_string())
    }
}

impl<T: fmt::Display> fmt::Display for Opponent<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Computer(style) => style.fmt(f),
            Self::Human => f.pad("human"),
        }
    }
}
