//! A figure against the hold value, with the chosen value and the best ones marked.

use ratatui::prelude::*;

use super::axes::{Axis, Unit};
use super::panel::note;
use super::plot::{Guide, Mark, Plot, Series};
use super::{Charset, theme};
use crate::games::rules::pig::Hold;
use crate::games::solve::one_turn;

/// Over all hundred values the best would be lost on a flat top, so others come in only if needed.
const IN_VIEW: [usize; 2] = [10, 40];

pub struct HoldCurve {
    /// From holding at 1 upwards.
    pub values: Vec<f64>,
    pub unit: Unit,
    /// A value to compare them with.
    pub guide: Option<f64>,
    pub chosen: Option<Hold>,
    pub best: Vec<Hold>,
    /// It stands above a peak, or below a valley.
    pub mark: Mark,
    pub charset: Charset,
}

impl HoldCurve {
    /// The exact points a turn.
    pub fn of_means(chosen: Option<Hold>, charset: Charset) -> Self {
        let values: Vec<f64> = Hold::all().map(one_turn::mean).collect();
        let best = one_turn::best(values.iter().copied());
        Self { values, unit: Unit::Decimal, guide: None, chosen, best, mark: Mark::Above, charset }
    }

    pub fn legend(&self) -> Line<'static> {
        note(vec!["│".fg(theme::RIVAL), " chosen  ".into(), self.mark.arrow(), " best".into()])
    }

    fn holds_in_view(&self) -> Axis {
        let needed = || self.chosen.iter().chain(&self.best).map(|hold| hold.size()).chain(IN_VIEW);
        let low = needed().min().unwrap_or(0) / 10 * 10;
        let high = needed().max().unwrap_or(0).next_multiple_of(10);
        Axis { low: low as f64, high: high as f64, unit: Unit::Whole }
    }

    /// With a row to spare for the marks.
    fn values_in_view(&self, points: &[(f64, f64)], rows: u16) -> Axis {
        let values = || points.iter().map(|point| point.1);
        let low = values().reduce(f64::min).unwrap_or(0.0);
        let high = values().fold(low + 0.01, f64::max);
        let spare = 2.0 * (high - low) / f64::from(rows.max(5) - 4);
        match self.mark {
            Mark::Above => Axis { low, high: high + spare, unit: self.unit },
            Mark::Below => Axis { low: (low - spare).max(0.0), high, unit: self.unit },
        }
    }
}

impl Widget for HoldCurve {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let x = self.holds_in_view();
        let all = || (1..).map(f64::from).zip(self.values.iter().copied());
        let points = Vec::from_iter(all().filter(|point| (x.low..=x.high).contains(&point.0)));
        let best = self.best.iter().filter_map(|hold| all().nth(hold.size() - 1));
        let level = self.guide.map(|value| move |_| value);
        let y = self.values_in_view(&points, area.height);
        Plot {
            cursor: self.chosen.map(|hold| hold.get() as f64),
            guides: level.iter().map(|level| level as Guide).collect(),
            marks: best.map(|point| (point, self.mark)).collect(),
            ..Plot::new(x, y, vec![Series::curve(points, theme::YOU)], self.charset)
        }
        .render(area, buf);
    }
}
