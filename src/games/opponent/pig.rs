//! Ways to play Pig. The computer opponents and `solve duel` both use these.

use std::fmt;
use std::str::FromStr;

use strum::VariantArray;

use super::level::Level;
use crate::games::rules::pig::{Choice, Hold, USUAL_HOLD};
use crate::games::solve::pig::Solution;
use crate::text::{self, Refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    HoldAt(Hold),
    /// Neller and Presser's "keep pace and end race".
    KeepPace,
    Optimal,
}

impl Strategy {
    pub const NAMES: &str = "easy, medium, hard, hold:K (K from 1 to 100), keep-pace or optimal";

    /// What the settings offer.
    pub const OFFERED: [Self; 4] =
        [Self::at(Level::Easy), Self::at(Level::Medium), Self::at(Level::Hard), Self::KeepPace];

    pub const fn at(level: Level) -> Self {
        match level {
            Level::Easy => Self::HoldAt(Hold::clamped(10)),
            Level::Medium => Self::HoldAt(USUAL_HOLD),
            Level::Hard => Self::Optimal,
        }
    }

    pub fn hold(self) -> Option<Hold> {
        if let Self::HoldAt(hold) = self { Some(hold) } else { None }
    }

    pub fn level(self) -> Option<Level> {
        Level::VARIANTS.iter().copied().find(|&level| Self::at(level) == self)
    }

    /// What to try after beating it.
    pub fn level_above(self) -> Option<Level> {
        match self {
            Self::HoldAt(hold) if hold < USUAL_HOLD => Some(Level::Medium),
            Self::HoldAt(_) | Self::KeepPace => Some(Level::Hard),
            Self::Optimal => None,
        }
    }

    /// What it does, to follow "the computer".
    pub fn in_words(self) -> String {
        match self {
            Self::HoldAt(hold) => format!("holds at {hold}"),
            Self::KeepPace => "keeps pace".to_owned(),
            Self::Optimal => "plays perfectly".to_owned(),
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::HoldAt(_) => "Rolls until its turn total reaches the value below.",
            Self::KeepPace => {
                "Holds near 21, later when behind, and races once either side is close."
            }
            Self::Optimal => "Makes the choice most likely to win, every time.",
        }
    }

    /// The choice at each turn total of one turn.
    pub fn plan(
        self,
        solution: &Solution,
        mine: usize,
        theirs: usize,
    ) -> impl Fn(usize) -> Choice + use<> {
        const END_RACE: usize = 29;
        let goal = solution.goal().size();
        let holding_from =
            |threshold: usize| (0..goal - mine).map(|total| total >= threshold).collect();
        let holds: Vec<bool> = match self {
            Self::HoldAt(hold) => holding_from(hold.size()),
            Self::KeepPace if mine.max(theirs) + END_RACE >= goal => holding_from(goal),
            Self::KeepPace => {
                let catch_up = ((theirs as f64 - mine as f64) / 8.0).round();
                holding_from((21.0 + catch_up).max(1.0) as usize)
            }
            Self::Optimal => {
                let turn = solution.turn(mine, theirs);
                turn.iter().map(|odds| odds.best() == Choice::Hold).collect()
            }
        };
        // Past the end, holding wins.
        move |total| match holds.get(total) {
            Some(false) => Choice::Roll,
            _ => Choice::Hold,
        }
    }
}

impl FromStr for Strategy {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        let name = text::clean(input).to_lowercase().replace([' ', '-', '_'], "");
        let hold = name
            .strip_prefix("hold")
            .map(|rest| rest.trim_start_matches("at").trim_start_matches([':', '=']));
        match (name.as_str(), hold) {
            // After a colon, a dash is a minus.
            (_, Some(hold)) => {
                input.split_once(':').map_or(hold, |(_, number)| number).parse().map(Self::HoldAt)
            }
            ("keeppace", _) => Ok(Self::KeepPace),
            ("optimal", _) => Ok(Self::Optimal),
            (level, _) => level
                .parse()
                .map(Self::at)
                .map_err(|_| Refusal::of(input, "is not a strategy", Self::NAMES)),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::HoldAt(hold) => write!(f, "hold:{hold}"),
            Self::KeepPace => f.write_str("keep-pace"),
            Self::Optimal => f.write_str("optimal"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rules::pig::USUAL_GOAL;

    #[test]
    fn each_strategy_holds_where_its_rule_says() {
        let solution = Solution::new(USUAL_GOAL);
        for (name, mine, theirs, first_hold) in [
            ("HOLD:20", 0, 0, 20),
            ("hold:20", 95, 0, 5),
            ("keep-pace", 0, 0, 21),
            ("keep-pace", 0, 3, 21),
            ("keep-pace", 0, 4, 22),
            ("keep-pace", 4, 0, 20),
            ("keep-pace", 0, 70, 30),
            ("keep-pace", 0, 71, 100),
            ("keep-pace", 71, 0, 29),
            ("optimal", 0, 0, 21),
        ] {
            let plan = name.parse::<Strategy>().unwrap().plan(&solution, mine, theirs);
            let found = (0..).find(|&total| plan(total) == Choice::Hold);
            assert_eq!(found, Some(first_hold), "{name} at {mine} to {theirs}");
        }
    }
}
