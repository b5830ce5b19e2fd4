//! Axes whose ticks are round numbers, a whole number of cells apart.
//!
//! ratatui's `Chart` spreads its labels over the width it has, wherever that puts them.

use ratatui::prelude::*;

use super::{cells, theme};
use crate::text::short;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Whole,
    Decimal,
    /// A share of 1, labelled as a percentage.
    Percent,
    /// A power of ten, labelled as the number itself.
    Decade,
}

/// The values that an axis must cover.
#[derive(Debug, Clone, Copy)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    pub unit: Unit,
}

/// An axis, laid over a number of cells.
#[derive(Debug, Clone)]
pub struct Scale {
    /// The value of the first cell.
    low: f64,
    per_cell: f64,
    /// Each tick's cell and label.
    pub ticks: Vec<(u16, String)>,
}

impl Axis {
    /// The scale that uses most of `length` cells, with ticks at least `least_pitch` apart.
    pub fn over(self, length: u16, least_pitch: u16) -> Scale {
        let last_cell = f64::from(length.max(2) - 1);
        let span = (self.high - self.low).max(1e-9);
        // One tick alone would give no scale, so there is always room for a whole step.
        let steps = |step: f64| (self.high / step - (self.low / step).floor()).max(1.0);
        let pitch = |step: f64| (last_cell / steps(step) + 1e-9).floor();

        let finest = span.log10().floor() as i32 - 2;
        let round_steps = (finest..finest + 5)
            .flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let whole = matches!(self.unit, Unit::Whole | Unit::Decade);
        let roomy = round_steps
            .filter(|&step| (step >= 1.0 || !whole) && pitch(step) >= least_pitch.into());
        // A coarser step must fill clearly more of the length to be worth its fewer ticks.
        let fills_more = |best: f64, step: f64| {
            let margin = if span / step >= 3.5 { 1.08 } else { 1.4 };
            if pitch(step) / step > margin * pitch(best) / best { step } else { best }
        };
        let step = roomy.take(3).reduce(fills_more).unwrap_or(span);

        let (low, pitch) =
            ((self.low / step).floor() * step, pitch(step).clamp(1.0, f64::from(u16::MAX)));
        let tick = |index: u16| (index * pitch as u16, low + f64::from(index) * step);
        let ticks = (0..=(last_cell / pitch) as u16)
            .map(tick)
            .filter(|&(_, value)| self.has_tick_at(value, step));
        Scale {
            low,
            per_cell: step / pitch,
            ticks: ticks.map(|(cell, value)| (cell, self.label(value, step))).collect(),
        }
    }

    fn has_tick_at(self, value: f64, step: f64) -> bool {
        let limit = match self.unit {
            Unit::Percent => 1.0,
            Unit::Decimal => f64::INFINITY,
            Unit::Whole | Unit::Decade => self.high,
        };
        value <= limit + step / 100.0
    }

    fn label(self, value: f64, step: f64) -> String {
        let decimals = |step: f64| (-step.log10() - 1e-9).ceil().max(0.0) as usize;
        match self.unit {
            Unit::Whole | Unit::Decimal => format!("{value:.0$}", decimals(step)),
            Unit::Percent => format!("{:.1$}%", value * 100.0, decimals(step * 100.0)),
            Unit::Decade => short(10_f64.powf(value)),
        }
    }
}

impl Scale {
    /// The value at a cell, or part of the way to the next.
    pub fn value(&self, cell: f64) -> f64 {
        self.low + cell * self.per_cell
    }

    /// The cell that a value falls in, unless that is before the first.
    pub fn cell(&self, value: f64) -> Option<u16> {
        u16::try_from(((value - self.low) / self.per_cell).round() as i64).ok()
    }

    fn label_width(&self) -> u16 {
        cells(self.ticks.iter().map(|(_, label)| label.len()).max().unwrap_or(0))
    }

    /// Draws it upright along the right of `area`.
    fn render_upright(&self, area: Rect, buf: &mut Buffer) {
        for (cell, row) in (0..).zip(area.rows().rev()) {
            let line = match self.ticks.iter().find(|(at, _)| *at == cell) {
                Some((_, label)) => {
                    Line::from(vec![label.as_str().fg(theme::MUTED), "┤".fg(theme::BORDER)])
                }
                None => Line::from("│".fg(theme::BORDER)),
            };
            line.right_aligned().render(row, buf);
        }
    }
}

/// Centres each label on its column of `row`. One that would touch its neighbour is left out.
pub fn render_labels(labels: impl IntoIterator<Item = (u16, String)>, row: Rect, buf: &mut Buffer) {
    let mut free_from = row.x;
    for (column, label) in labels {
        let width = cells(label.len());
        let x = column
            .saturating_sub(width.saturating_sub(1) / 2)
            .min(row.right().saturating_sub(width))
            .max(row.x);
        if x >= free_from {
            label.fg(theme::MUTED).render(Rect { x, width, ..row }.intersection(row), buf);
            free_from = x + width + 1;
        }
    }
}

/// The field of a chart, and the scales along its left and bottom edges.
pub struct Axes {
    pub x: Scale,
    pub y: Scale,
    pub field: Rect,
}

impl Axes {
    pub fn new(x: Axis, y: Axis, area: Rect) -> Self {
        let [upper, _] =
            area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let y = y.over(upper.height, if upper.height > 9 { 3 } else { 2 });
        let columns = [Constraint::Length(y.label_width() + 1), Constraint::Fill(1)];
        let [_, field] = upper.layout(&Layout::horizontal(columns));
        Self { x: x.over(field.width, 5), y, field }
    }

    pub fn column(&self, x: f64) -> Option<u16> {
        self.x.cell(x).filter(|&cell| cell < self.field.width).map(|cell| self.field.x + cell)
    }

    /// The cell that a point falls in, if it is within the field.
    pub fn position(&self, (x, y): (f64, f64)) -> Option<Position> {
        let row = self.y.cell(y).filter(|&cell| cell < self.field.height)?;
        Some(Position::new(self.column(x)?, self.field.bottom() - 1 - row))
    }
}

impl Widget for &Axes {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.y.render_upright(
            Rect { width: self.field.x - area.x, height: self.field.height, ..area },
            buf,
        );
        let labels = self.x.ticks.iter().map(|(cell, label)| (self.field.x + cell, label.clone()));
        render_labels(labels, Rect { y: self.field.bottom(), ..area }.intersection(area), buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(low: f64, high: f64, unit: Unit, length: u16) -> String {
        let ticks = Axis { low, high, unit }.over(length, 3).ticks;
        ticks.iter().map(|(cell, label)| format!("{label}@{cell} ")).collect()
    }

    #[test]
    fn ticks_are_round_and_evenly_spaced() {
        assert_eq!(ticks(0.0, 0.66, Unit::Percent, 15), "0%@0 20%@4 40%@8 60%@12 ");
        assert_eq!(ticks(0.0, 3.0, Unit::Decade, 20), "1@0 10@6 100@12 1k@18 ");
        assert_eq!(ticks(8.01, 8.29, Unit::Decimal, 11), "8.0@0 8.1@3 8.2@6 8.3@9 ");
    }

    #[test]
    fn a_scale_covers_its_axis_at_any_length() {
        for length in 4..200 {
            for (low, high) in [(0.0, 0.66), (0.617, 0.631), (0.0, 100.0), (12.1, 31.0)] {
                let scale = Axis { low, high, unit: Unit::Decimal }.over(length, 2);
                assert!(
                    scale.value(0.0) <= low + 1e-9 && scale.cell(high).unwrap() < length,
                    "{scale:?}"
                );
            }
        }
    }
}
