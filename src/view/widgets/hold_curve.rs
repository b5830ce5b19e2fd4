//! A figure against the hold value, with the chosen value and the best one marked.

use ratatui::prelude::*;

use super::{Axis, Plot, Series, Unit, note};
use crate::game::pig::Hold;
use crate::solve::one_turn;
use crate::view::theme;

pub struct HoldCurve {
    /// Each line's values, from holding at 1 upwards. The marks go on the last line.
    pub lines: Vec<(Vec<f64>, Color)>,
    pub y: Axis,
    pub chosen: Option<Hold>,
    pub best: Option<Hold>,
}

impl HoldCurve {
    /// Room for the points that any turn averages.
    pub const POINTS: Axis = Axis { low: 0.0, high: 8.2, unit: Unit::Decimal };

    /// The exact points a turn.
    pub fn of_means(chosen: Option<Hold>) -> Self {
        let means: Vec<f64> = Hold::all().map(one_turn::mean).collect();
        let best = one_turn::best(means.iter().copied()).first().copied();
        Self { lines: vec![(means, theme::YOU)], y: Self::POINTS, chosen, best }
    }

    pub fn legend() -> Line<'static> {
        note(vec!["●".fg(theme::RIVAL), " chosen  ".into(), "◆".fg(theme::GOOD), " best".into()])
    }

    fn point(&self, hold: Option<Hold>) -> Option<(f64, f64)> {
        let (values, _) = self.lines.last()?;
        Some((hold?.get() as f64, *values.get(hold?.size() - 1)?))
    }
}

impl Widget for HoldCurve {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let upright =
            |x: f64| Series::drawn_in('│', vec![(x, self.y.low), (x, self.y.high)], theme::RIVAL);
        let mut series = Vec::from_iter(self.chosen.map(|hold| upright(hold.get() as f64)));
        for (values, colour) in &self.lines {
            series.push(Series::curve(
                (1..).map(f64::from).zip(values.iter().copied()).collect(),
                *colour,
            ));
        }
        let best = self.point(self.best).map(|point| (point, "◆".fg(theme::GOOD).bold()));
        let chosen = self.point(self.chosen).map(|point| (point, "●".fg(theme::RIVAL).bold()));
        let x = Axis { low: 0.0, high: Hold::all().count() as f64, unit: Unit::Whole };
        let marks = chosen.into_iter().chain(best).collect();
        Plot { x, y: self.y, series, marks }.render(area, buf);
    }
}
