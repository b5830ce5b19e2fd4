//! The three ways to measure a hold value: each one's curve, and what it means.

use ratatui::prelude::*;

use crate::app::strategies::{GOAL, Strategies};
use crate::game::pig::Hold;
use crate::opponent::duel::Duel;
use crate::solve::one_turn;
use crate::text::{list, percent};
use crate::view::theme;
use crate::view::widgets::{Axis, HoldCurve, Unit};

#[derive(Clone, Copy)]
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

    pub fn legend(self, is_narrow: bool) -> Line<'static> {
        let mut legend = HoldCurve::legend();
        if matches!(self, Self::Duel) && !is_narrow {
            let lines = [
                " ⠉⠉".fg(theme::YOU),
                " going first  ".into(),
                "⣀⣀".fg(theme::WOOD),
                " second ".into(),
            ];
            legend.spans.splice(..0, lines);
        }
        legend
    }

    /// The best values, once every value has been measured.
    fn best(self, screen: &Strategies) -> Vec<Hold> {
        let merits: Vec<f64> = match self {
            Self::Points => screen.means.clone(),
            Self::Turns => screen.turns.iter().map(|turns| -turns).collect(),
            Self::Duel => screen.duels.iter().map(|duel| duel.overall()).collect(),
        };
        if merits.len() == Hold::all().count() {
            one_turn::best(merits.into_iter())
        } else {
            Vec::new()
        }
    }

    pub fn curve(self, screen: &Strategies) -> HoldCurve {
        let (chosen, best) = (Some(screen.hold), self.best(screen).first().copied());
        match self {
            Self::Points => HoldCurve {
                lines: vec![(screen.means.clone(), theme::YOU)],
                y: HoldCurve::POINTS,
                chosen,
                best,
            },
            Self::Turns => {
                // The far end would flatten the valley, so it is only brought in when it is chosen.
                let high = screen
                    .turns
                    .get(screen.hold.size() - 1)
                    .map_or(0.0, |turns| (turns / 10.0).ceil() * 10.0);
                let y = Axis { low: 10.0, high: high.max(20.0), unit: Unit::Whole };
                HoldCurve { lines: vec![(screen.turns.clone(), theme::YOU)], y, chosen, best }
            }
            Self::Duel => {
                let line =
                    |chance: fn(&Duel) -> f64| screen.duels.iter().map(chance).collect::<Vec<_>>();
                let (first, second) = (line(|duel| duel.first), line(|duel| duel.second));
                let y = Axis {
                    low: 0.0,
                    high: first.iter().copied().fold(0.6, f64::max),
                    unit: Unit::Percent,
                };
                HoldCurve {
                    lines: vec![(second, theme::WOOD), (first, theme::YOU)],
                    y,
                    chosen,
                    best,
                }
            }
        }
    }

    pub fn sentence(self, screen: &Strategies) -> Option<String> {
        let (hold, best) = (screen.hold, self.best(screen));
        let figure = |hold: Hold| {
            let at = hold.size() - 1;
            Some(match self {
                Self::Points => format!("{:.2}", screen.means.get(at)?),
                Self::Turns => format!("{:.2}", screen.turns.get(at)?),
                Self::Duel => percent(screen.duels.get(at)?.overall()),
            })
        };
        let own = match self {
            Self::Points => format!("scores {} points a turn", figure(hold)?),
            Self::Turns => format!("takes {} turns to reach {GOAL}", figure(hold)?),
            Self::Duel => {
                let Duel { first, second } = screen.duels.get(hold.size() - 1)?;
                format!(
                    "wins {} going first and {} second, or {} in all",
                    percent(*first),
                    percent(*second),
                    figure(hold)?
                )
            }
        };
        Some(match &best[..] {
            [] => format!("Holding at {hold} {own}."),
            _ if best.contains(&hold) => format!("Holding at {hold} {own}: no value does better."),
            [first, ..] => format!(
                "Holding at {hold} {own}: {} is best, with {}.",
                list(&best, "or"),
                figure(*first)?
            ),
        })
    }
}
