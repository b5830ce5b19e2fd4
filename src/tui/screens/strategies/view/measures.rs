//! The three ways to measure a hold value: each one's curve, and what it means.

use crate::games::opponent::duel::Duel;
use crate::games::rules::pig::Hold;
use crate::games::solve::one_turn;
use crate::text::{list, percent};
use crate::tui::screens::strategies::{GOAL, Strategies};
use crate::tui::widgets::{Charset, HoldCurve, Mark, Unit};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Points,
    Turns,
    Duel,
}

impl Measure {
    pub fn title(self, screen: &Strategies, is_narrow: bool) -> String {
        let by = if is_narrow { "" } else { ", by hold value" };
        match self {
            Self::Points => format!("Points a turn{by}"),
            Self::Turns => format!("Turns to reach {GOAL} alone{by}"),
            Self::Duel if is_narrow => format!("Wins if the other {}", screen.against.in_words()),
            Self::Duel => format!("Chance to beat a player who {}{by}", screen.against.in_words()),
        }
    }

    /// The figure for each hold value that has been measured.
    fn values(self, screen: &Strategies) -> Vec<f64> {
        match self {
            Self::Points => screen.means.clone(),
            Self::Turns => screen.turns.clone(),
            Self::Duel => screen.duels.iter().map(|duel| duel.overall()).collect(),
        }
    }

    /// The best values, once every value has been measured.
    fn best(self, screen: &Strategies) -> Vec<Hold> {
        let (values, sign) = (self.values(screen), if self == Self::Turns { -1.0 } else { 1.0 });
        match values.len() == Hold::all().count() {
            true => one_turn::best(values.iter().map(|value| sign * value)),
            false => Vec::new(),
        }
    }

    pub fn curve(self, screen: &Strategies, charset: Charset) -> HoldCurve {
        HoldCurve {
            values: self.values(screen),
            unit: if self == Self::Duel { Unit::Percent } else { Unit::Decimal },
            guide: (self == Self::Duel).then_some(0.5),
            chosen: Some(screen.hold),
            best: self.best(screen),
            mark: if self == Self::Turns { Mark::Below } else { Mark::Above },
            charset,
        }
    }

    pub fn sentence(self, screen: &Strategies) -> Option<String> {
        let (hold, best) = (screen.hold, self.best(screen));
        let figure = |hold: Hold| {
            let value = *self.values(screen).get(hold.size() - 1)?;
            Some(if self == Self::Duel { percent(value) } else { format!("{value:.2}") })
        };
        let own = match self {
            Self::Points => format!("scores {} points a turn", figure(hold)?),
            Self::Turns => format!("takes {} turns to reach {GOAL}", figure(hold)?),
            Self::Duel => {
                let Duel { first, second } = screen.duels.get(hold.size() - 1)?;
                format!(
                    "wins {} ({} going first, {} second)",
                    figure(hold)?,
                    percent(*first),
                    percent(*second)
                )
            }
        };
        Some(match &best[..] {
            [] => format!("Holding at {hold} {own}."),
            _ if best.contains(&hold) => format!("Holding at {hold} {own}: no value does better."),
            [first, ..] if figure(*first) == figure(hold) => {
                format!("Holding at {hold} {own}: {} is best, by a hair.", list(&best, "or"))
            }
            [first, ..] => format!(
                "Holding at {hold} {own}: {} is best, with {}.",
                list(&best, "or"),
                figure(*first)?
            ),
        })
    }
}
