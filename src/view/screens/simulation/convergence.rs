//! One estimate as the turns add up, inside the band that narrows around its exact value.

use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};

use crate::app::simulation::Simulation;
use crate::sim::{BAND_95, Estimate, Results, Tally};
use crate::text::short;
use crate::view::page::Page;
use crate::view::toolkit::plot::{self, Axis, Series};
use crate::view::toolkit::styles as theme;

/// How many powers of ten the zoomed chart looks back over.
const ZOOMED_DECADES: f64 = 3.0;

pub fn draw(page: &mut Page, area: Rect, run: &Simulation, results: &Results) {
    let Some(row) = results.rows.get(run.followed) else { return };
    let (score, exact) = (row.score, row.estimate.exact);
    let inner = page.panel(area, &format!("Estimate of P({score}), by turns rolled"));
    let legend = [
        Span::styled("──", theme::EXACT),
        " exact  ".into(),
        Span::styled("··", theme::BAND),
        " 95% band".into(),
    ];
    page.footnote(area, Line::from_iter(legend));

    // The horizontal axis is the logarithm of the turn count.
    let decades = |turns: u64| (turns.max(10) as f64).log10();
    let (first, last) = match run.zoomed {
        true => (
            (decades(results.turns).ceil() - ZOOMED_DECADES).max(0.0),
            decades(results.turns).ceil(),
        ),
        false => (0.0, decades(run.spec.turns.get())),
    };
    let band = |decade: f64| {
        BAND_95 * Estimate::share(0, 1, exact).standard_error / 10_f64.powf(decade / 2.0)
    };
    let reach = band(first + ((last - first) / 8.0).min(0.7));
    let y = chance_axis(exact, reach, inner.height.saturating_sub(1));

    let stride = ((last - first) * 8.0 / f64::from(inner.width.max(1))).ceil().max(1.0) as usize;
    let ticks = (first as u8..=last as u8).rev().step_by(stride).rev().map(f64::from);
    let x = Axis::new([first, last], ticks, |decade| short(10_f64.powf(decade)));

    let edge = |side: f64| {
        let decades = (0..=100).map(|step| first + (last - first) * f64::from(step) / 100.0);
        let points = decades.map(|decade| (decade, exact + side * band(decade))).collect();
        Series { points, marker: Marker::Custom('·'), colour: theme::BAND }
    };
    let point = |tally: &Tally| {
        let share = Estimate::share(tally.count(score, run.spec.hold), tally.turns(), exact);
        ((tally.turns() as f64).log10(), share.value)
    };
    let tallies =
        run.progress.history.iter().chain([&run.progress.tally]).filter(|tally| tally.turns() > 0);
    let series = [
        edge(1.0),
        edge(-1.0),
        Series {
            points: vec![(first, exact), (last, exact)],
            marker: Marker::Custom('─'),
            colour: theme::EXACT,
        },
        Series {
            points: tallies.map(point).collect(),
            marker: Marker::Braille,
            colour: theme::DATA,
        },
    ];
    plot::draw(page, inner, &x, &y, &series);
}

/// About `reach` either side of `exact`, shifted so that `exact` lies on the middle of a row.
fn chance_axis(exact: f64, reach: f64, rows: u16) -> Axis {
    let (low, high) = ((exact - reach).max(0.0), (exact + reach).min(1.0));
    let steps = i32::from(rows.max(2) - 1);
    let step = (high - low) / f64::from(steps);
    let below = ((exact - low) / step).round() as i32;
    let at = |row: i32| exact + f64::from(row - below) * step;
    let labelled = (0..=steps).filter(|row| (row - below) % 2 == 0).map(at);
    let decimals = (-step.log10()).ceil().max(2.0) as usize;
    let possible = labelled.filter(|chance| (0.0..=1.0).contains(chance));
    Axis::new([at(0), at(steps)], possible, |chance| format!("{chance:.decimals$}"))
}
