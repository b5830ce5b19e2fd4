//! One estimate as the turns add up, inside the band that narrows around its exact value.
//!
//! The horizontal axis counts decades: 0 is one turn, 1 is ten, and 2 is a hundred.

use ratatui::prelude::*;

use crate::app::simulation::{Followed, Simulation};
use crate::sim::{BAND_95, Estimate, Results, Tally};
use crate::solve::one_turn;
use crate::view::theme;
use crate::view::widgets::{Axis, Plot, Series, Stroke, Unit};
use crate::view::window::Charset;

/// How many decades the zoomed chart looks back over.
const ZOOMED_DECADES: f64 = 3.0;

pub struct Convergence<'a> {
    pub run: &'a Simulation,
    pub charset: Charset,
}

pub fn title(run: &Simulation) -> String {
    match run.followed {
        Followed::Score(score) => format!("How often a turn scores {score}"),
        Followed::Mean => "The mean score".to_owned(),
    }
}

impl Widget for Convergence<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [chart, legend] = area.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length((area.height > 8).into()),
        ]));
        let x = self.decades();
        let exact = self.after_one_turn().exact;

        let (above, below) = (|at| exact + self.band(at), |at| exact - self.band(at));
        let mut series = Vec::new();
        series.extend(
            self.run
                .earlier
                .iter()
                .map(|earlier| Series::curve(self.points(earlier), theme::BORDER)),
        );
        series.push(Series::level(x, exact, theme::GOOD));
        series.push(Series::curve(self.points(&self.run.progress.trail()), theme::YOU));
        Plot {
            x,
            y: self.values(x),
            cursor: None,
            guides: vec![&above, &below],
            series,
            marks: Vec::new(),
            charset: self.charset,
        }
        .render(chart, buf);
        self.legend(legend.width).render(legend, buf);
    }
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

    /// As tall as the band is a little way in. At the very start it would dwarf the rest.
    fn values(&self, x: Axis) -> Axis {
        let (exact, reach) =
            (self.after_one_turn().exact, self.band(x.low + (x.high - x.low) / 5.0));
        let (unit, most) = match self.run.followed {
            Followed::Score(_) => (Unit::Percent, 1.0),
            Followed::Mean => (Unit::Decimal, f64::INFINITY),
        };
        Axis { low: (exact - reach).max(0.0), high: (exact + reach).min(most), unit }
    }

    /// The exact value, with the standard error of a single turn.
    fn after_one_turn(&self) -> Estimate {
        let results = Results::new(self.run.spec, Tally::default());
        let row = results.rows.iter().find(|row| self.run.followed == Followed::Score(row.score));
        row.map_or(results.mean, |row| row.estimate)
    }

    /// Half the band's height, which falls with the square root of the turns.
    fn band(&self, decade: f64) -> f64 {
        BAND_95 * self.after_one_turn().standard_error / 10_f64.powf(decade).sqrt()
    }

    fn points(&self, trail: &[Tally]) -> Vec<(f64, f64)> {
        let hold = self.run.spec.hold;
        let outcomes = one_turn::outcomes(hold);
        let point = |tally: &Tally| {
            let sum: u64 = match self.run.followed {
                Followed::Score(score) => tally.count(score, hold),
                Followed::Mean => {
                    outcomes.iter().map(|end| end.score as u64 * tally.count(end.score, hold)).sum()
                }
            };
            let turns = tally.turns() as f64;
            (turns.log10(), sum as f64 / turns)
        };
        trail.iter().filter(|tally| tally.turns() > 0).map(point).collect()
    }

    fn legend(&self, width: u16) -> Line<'static> {
        let mut legend = Line::from(vec![
            Stroke::Curve.sample(self.charset).fg(theme::YOU),
            " rolled  ".into(),
            Stroke::Straight.sample(self.charset).fg(theme::GOOD),
            " exact  ".into(),
            Stroke::Dotted.sample(self.charset).fg(theme::MUTED),
            " 95% band".into(),
        ]);
        if width >= 70 {
            if !self.run.earlier.is_empty() {
                legend.extend(["  ⠔⠊".fg(theme::BORDER), " earlier runs".into()]);
            }
            legend.push_span("   by turns rolled".fg(theme::MUTED));
        }
        legend.centered()
    }
}
