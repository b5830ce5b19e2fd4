//! The inside of one panel of the histogram: an axis, bars, and their figures in rows beneath.

use ratatui::prelude::*;
use ratatui::widgets::Padding;

use crate::sim::Row;
use crate::text::trimmed;
use crate::tui::widgets::{Columns, Fill, Room, Window, cells, framed, panel, theme};

/// Whether the exact chances are drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exact {
    Hidden,
    /// They have their room, so that nothing moves when they come.
    Coming,
    Shown,
}

pub struct Field {
    pub bars: Rect,
    /// The score, the share that was rolled and the exact chance, from the axis on.
    rows: [Rect; 3],
    /// Figures that should add up need the same decimals, whatever room each has.
    pub longest_figure: u16,
    ceiling: f64,
    exact: Exact,
    window: Window,
}

fn axis_width(window: Window) -> u16 {
    if window.is_compact() { 5 } else { 7 }
}

/// The columns that a panel needs for its edges and its axis.
pub fn beside_the_bars(window: Window) -> u16 {
    axis_width(window)
        + match window.room {
            Room::Compact => 0,
            Room::Normal => 2,
            Room::Large => 6,
        }
}

pub fn panel_around(title: &str, window: Window, area: Rect, buf: &mut Buffer) -> Rect {
    let padding = if window.is_large() { Padding::new(2, 2, 1, 0) } else { Padding::ZERO };
    framed(panel(title, window).padding(padding), area, buf)
}

impl Field {
    /// Draws the axis.
    pub fn new(ceiling: f64, exact: Exact, window: Window, area: Rect, buf: &mut Buffer) -> Self {
        use Constraint::{Fill, Length};
        let last = Length((exact != Exact::Hidden && area.height >= 9).into());
        let [chart, rows @ ..] =
            area.layout::<4>(&Layout::vertical([Fill(1), Length(1), Length(1), last]));
        let [axis, bars] = chart.layout(&Layout::horizontal([Length(axis_width(window)), Fill(1)]));
        render_axis(ceiling, Rect { width: axis.width.min(6), ..axis }, buf);
        Self { bars, rows, longest_figure: u16::MAX, ceiling, exact, window }
    }

    /// A bar from column `x`, and beside it a thin one for its exact chance.
    pub fn bar(&self, row: &Row, x: u16, wide: u16, thin: u16, buf: &mut Buffer) {
        let thin = if self.exact == Exact::Shown { thin } else { 0 };
        let bars = [
            (row.estimate.value, theme::score(row.score), Fill::Solid, x, wide),
            (row.estimate.exact, theme::GOOD, Fill::Thin, x + wide, thin),
        ];
        for (share, colour, fill, x, width) in bars {
            let heights = vec![share / self.ceiling * f64::from(self.bars.height); width.into()];
            let place = Rect { x, width, ..self.bars }.intersection(self.bars);
            Columns { heights, colour, fill, window: self.window }.render(place, buf);
        }
    }

    pub fn figures(
        &self,
        name: Span,
        rolled: Option<f64>,
        exact: f64,
        x: u16,
        width: u16,
        buf: &mut Buffer,
    ) {
        let figure = |share| figure(share, width.min(self.longest_figure));
        let rolled = rolled.map_or("-".fg(theme::MUTED), |share| figure(share).bold());
        let exact = if self.exact == Exact::Shown { figure(exact) } else { String::new() };
        for (span, row) in [name, rolled, exact.fg(theme::GOOD)].into_iter().zip(self.rows) {
            let spill = cells(span.width()).saturating_sub(width);
            let (x, width) = (x - spill, width + spill);
            Line::from(span).centered().render(Rect { x, width, ..row }.intersection(row), buf);
        }
    }

    pub fn name_the_rows(&self, [score, rolled, exact]: [&str; 3], buf: &mut Buffer) {
        let exact = if self.exact == Exact::Shown { exact } else { "" };
        let names = [score.fg(theme::MUTED), rolled.fg(theme::MUTED), exact.fg(theme::GOOD)];
        names.into_iter().zip(self.rows).for_each(|(name, row)| name.render(row, buf));
    }
}

/// Each tick is drawn at the bottom, the middle or the top of its row, whichever is nearest.
fn render_axis(ceiling: f64, area: Rect, buf: &mut Buffer) {
    let rows = |share: f64| share / ceiling * f64::from(area.height);
    let least_pitch = if area.height > 9 { (f64::from(area.height) / 5.1).max(2.4) } else { 1.6 };
    let steps =
        (-5..0).flat_map(|power| [2.0, 2.5, 5.0, 10.0].map(|digit| digit * 10_f64.powi(power)));
    let roomy = steps.filter(|&step| rows(step) >= least_pitch && step <= ceiling);
    let misses_the_top = |step: &f64| (ceiling / step + 1e-6).fract() > 1e-3;
    let step = roomy.take(2).min_by_key(misses_the_top).unwrap_or(ceiling);
    for share in (1..).map(|tick| f64::from(tick) * step).take_while(|&at| at < ceiling * 1.001) {
        let row = (rows(share) - 1e-6).floor();
        let tick = ["▁", "─", "▔"][((rows(share) - row) * 2.0).round() as usize];
        let label = format!("{}%", trimmed(share * 100.0, 3));
        let fitting = [label.as_str(), label.trim_start_matches('0')]
            .into_iter()
            .find(|it| it.len() < area.width.into());
        if let (Some(label), Some(place)) = (fitting, area.rows().nth_back(row as usize)) {
            let line = Line::from(vec![label.fg(theme::MUTED), tick.fg(theme::BORDER)]);
            line.right_aligned().render(place, buf);
        }
    }
}

/// A percentage with as many decimals as fit, up to two. Short of room, `0.7%` is `.7%` or `.7`.
fn figure(share: f64, width: u16) -> String {
    let sign = if width > 2 { "%" } else { "" };
    let most = if share < 0.01 && share > 0.0 { 2 } else { 1 };
    let written = |decimals: usize| match format!("{:.decimals$}{sign}", share * 100.0) {
        text if text.len() > width.into() && share > 0.0 => text.trim_start_matches('0').to_owned(),
        text => text,
    };
    let fitting = (0..=most).rev().map(written).find(|text| text.len() <= width.into());
    fitting
        .filter(|text| text.contains(char::is_numeric))
        .unwrap_or(if share < 0.5 { "0" } else { "all" }.to_owned())
}
