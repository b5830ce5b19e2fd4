//! A figure against the hold value, with the chosen value and the best ones marked.

use ratatui::prelude::*;

use super::axes::{Axis, Unit};
use super::panel::note;
use super::plot::{Guide, Plot, Series};
use super::{Charset, theme};
use crate::games::rules::pig::Hold;
use crate::games::solve::one_turn;

pub struct HoldCurve {
    /// From holding at 1 upwards.
    pub values: Vec<f64>,
    pub y: Axis,
    /// A value to compare them with.
    pub guide: Option<f64>,
    pub chosen: Option<Hold>,
    pub best: Vec<Hold>,
    pub charset: Charset,
}

impl HoldCurve {
    /// Room for the points that any turn averages.
    pub const POINTS: Axis = Axis { low: 0.0, high: 8.2, unit: Unit::Decimal };

    /// The exact points a turn.
    pub fn of_means(chosen: Option<Hold>, charset: Charset) -> Self {
        let values: Vec<f64> = Hold::all().map(one_turn::mean).collect();
        let best = one_turn::best(values.iter().copied());
        Self { values, y: Self::POINTS, guide: None, chosen, best, charset }
    }

    pub fn legend() -> Line<'static> {
        note(vec!["│".fg(theme::RIVAL), " chosen  ".into(), "◆".fg(theme::GOOD), " best".into()])
    }
}

impl Widget for HoldCurve {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let x = Axis { low: 0.0, high: Hold::all().count() as f64, unit: Unit::Whole };
        let points: Vec<(f64, f64)> = (1..).map(f64::from).zip(self.values).collect();
        let mark = |hold: &Hold| Some((*points.get(hold.size() - 1)?, "◆".fg(theme::GOOD).bold()));
        let marks = self.best.iter().filter_map(mark).collect();
        let level = self.guide.map(|value| move |_| value);
        let guides = level.iter().map(|level| level as Guide).collect();
        let series = vec![Series::curve(points, theme::YOU)];
        let cursor = self.chosen.map(|hold| hold.get() as f64);
        Plot { x, y: self.y, cursor, guides, series, marks, charset: self.charset }
            .render(area, buf);
    }
}
