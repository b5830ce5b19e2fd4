//! Solid columns of given heights, drawn by ratatui's `Sparkline`.

use ratatui::prelude::*;
use ratatui::symbols::bar;
use ratatui::widgets::Sparkline;

use super::{Charset, Window};

/// Without colour, two kinds of bar are told apart by what they are made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    Solid,
    Thin,
}

pub struct Columns {
    /// In rows, one for each column from the left.
    pub heights: Vec<f64>,
    pub colour: Color,
    pub fill: Fill,
    pub window: Window,
}

impl Widget for Columns {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // However little there is, it must not look like nothing.
        let eighths = |&rows: &f64| ((rows * 8.0).round() as u64).max(u64::from(rows > 0.0));
        Sparkline::default()
            .data(self.heights.iter().map(eighths))
            .max(u64::from(area.height) * 8)
            .bar_set(self.symbols())
            .fg(self.colour)
            .render(area, buf);
    }
}

impl Columns {
    fn symbols(&self) -> bar::Set<'static> {
        let (full, half) = match (self.window.charset, self.fill) {
            (Charset::Ascii, Fill::Solid) => ("#", "="),
            (Charset::Ascii, Fill::Thin) => ("|", ","),
            (Charset::Unicode, Fill::Thin) if !self.window.colour => ("┃", "╻"),
            (Charset::Unicode, _) => return bar::NINE_LEVELS,
        };
        bar::Set {
            full,
            seven_eighths: full,
            three_quarters: full,
            five_eighths: half,
            half,
            three_eighths: half,
            one_quarter: "_",
            one_eighth: "_",
            empty: " ",
        }
    }
}
