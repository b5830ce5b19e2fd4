//! One estimate as the turns add up, inside the band that narrows around its exact value.
//!
//! The horizontal axis counts decades: 0 is one turn, 1 is ten, and 2 is a hundred.

use ratatui::prelude::*;

use crate::sim::{BAND_95, Estimate, Statistic, Tally};
use crate::text::capitalised;
use crate::tui::screens::simulation::Simulation;
use crate::tui::screens::words;
use crate::tui::widgets::{Axis, Charset, Plot, Series, Stroke, Unit, theme};

/// How many decades the zoomed chart looks back over.
const ZOOMED_DECADES: f64 = 3.0;

pub struct Convergence<'a> {
    pub run: &'a Simulation,
    pub charset: Charset,
}

pub fn title(run: &Simulation, is_brief: bool) -> String {
    let zoomed = if run.zoomed { ", zoomed" } else { "" };
    let subject = capitalised(&words::statistic(run.followed));
    if is_brief { subject } else { format!("{subject}, by turns rolled{zoomed}") }
}

impl Widget for Convergence<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = [Constraint::Fill(1), Constraint::Length((area.height > 8).into())];
        let [chart, legend] = area.layout(&Layout::vertical(rows));
        let one_turn = self.run.followed.after_one_turn(self.run.spec.hold);
        let (x, points) = (self.decades(), self.points(&self.run.progress.trail()));
        let most = self.run.followed.most(self.run.spec.hold);
        let above = |decade| (one_turn.exact + band(one_turn, decade)).min(most);
        let below = |decade| (one_turn.exact - band(one_turn, decade)).max(0.0);

        let earlier = |trail: &Vec<Tally>| Series::curve(self.points(trail), theme::BORDER);
        let earlier = self.run.earlier.iter().map(earlier).collect();
        let mut plot = Plot::new(x, self.values(x, one_turn, &points), earlier, self.charset);
        if self.run.setup.shows_exact {
            plot.guides = vec![&above, &below];
            plot.series.push(Series::level(x, one_turn.exact, theme::GOOD));
        }
        plot.series.push(Series::curve(points, theme::estimate(self.run.followed)));
        plot.render(chart, buf);
        self.legend(one_turn.exact, legend.width).render(legend, buf);
    }
}

/// Half the band's height, which falls with the square root of the turns.
fn band(one_turn: Estimate, decade: f64) -> f64 {
    BAND_95 * one_turn.standard_error / 10_f64.powf(decade).sqrt()
}

impl Convergence<'_> {
    fn decades(&self) -> Axis {
        let decade = |turns: u64| (turns.max(10) as f64).log10();
        let (low, high) = if self.run.zoomed {
            let reached = decade(self.run.progress.tally.turns()).ceil();
            ((reached - ZOOMED_DECADES).max(0.0), reached)
        } else {
            (0.0, decade(self.run.spec.turns.get()))
        };
        Axis { low, high, unit: Unit::Decade }
    }

    /// Room for the curve and the band from a little way in. Their very start would dwarf the rest.
    fn values(&self, x: Axis, one_turn: Estimate, points: &[(f64, f64)]) -> Axis {
        let unit = if self.run.followed == Statistic::Mean { Unit::Decimal } else { Unit::Percent };
        let most = self.run.followed.most(self.run.spec.hold);
        let start = x.low + (x.high - x.low) / 5.0;
        let later = points.iter().filter(|point| point.0 >= start).map(|point| point.1);
        let (Some(low), Some(high)) = (later.clone().reduce(f64::min), later.reduce(f64::max))
        else {
            return Axis { low: 0.0, high: most, unit };
        };
        let reach = band(one_turn, start);
        // An axis that was centred on a hidden value would give it away.
        let (low, high) = match self.run.setup.shows_exact {
            true => (low.min(one_turn.exact - reach), high.max(one_turn.exact + reach)),
            false => (low - reach / 2.0, high + reach / 2.0),
        };
        Axis { low: low.max(0.0), high: high.min(most), unit }
    }

    fn points(&self, trail: &[Tally]) -> Vec<(f64, f64)> {
        let point = |&tally: &Tally| {
            ((tally.turns() as f64).log10(), self.run.followed.of(tally, self.run.spec.hold))
        };
        trail.iter().filter(|tally| tally.turns() > 0).map(point).collect()
    }

    fn legend(&self, exact: f64, width: u16) -> Line<'static> {
        let mut entries =
            vec![(Stroke::Curve, theme::estimate(self.run.followed), "rolled".to_owned())];
        if self.run.setup.shows_exact {
            let exact = format!("exact, {}", words::estimate(self.run.followed, exact));
            entries.push((Stroke::Straight, theme::GOOD, exact));
            entries
                .extend((width >= 50).then(|| (Stroke::Dotted, theme::MUTED, "95% band".into())));
        }
        if width >= 70 && !self.run.earlier.is_empty() {
            entries.push((Stroke::Curve, theme::BORDER, "earlier runs".to_owned()));
        }
        let spans = |(stroke, colour, name): (Stroke, Color, String)| {
            [stroke.sample(self.charset).fg(colour), format!(" {name}  ").into()]
        };
        Line::from_iter(entries.into_iter().flat_map(spans)).centered()
    }
}
