//! A line chart with ticks where we want them, on ratatui's `Canvas`.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::canvas::{self, Canvas};

use crate::view::page::{Page, cells, part};
use crate::view::toolkit::styles as theme;

pub struct Axis {
    pub bounds: [f64; 2],
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    pub fn new(
        bounds: [f64; 2],
        ticks: impl IntoIterator<Item = f64>,
        label: impl Fn(f64) -> String,
    ) -> Self {
        Self { bounds, ticks: ticks.into_iter().map(|tick| (tick, label(tick))).collect() }
    }

    fn widened(&self, by_cells: f64, length: u16) -> [f64; 2] {
        let [low, high] = self.bounds;
        let margin = by_cells * (high - low) / f64::from(length.max(2) - 1);
        [low - margin, high + margin]
    }

    /// Which of `length` cells a value falls in, counted from the low end.
    pub fn cell(&self, value: f64, length: u16) -> u16 {
        let [low, high] = self.bounds;
        ((value - low) / (high - low) * f64::from(length.saturating_sub(1))).round() as u16
    }
}

/// Points joined by lines. Later series are drawn over earlier ones.
pub struct Series {
    pub points: Vec<(f64, f64)>,
    pub marker: Marker,
    pub colour: Color,
}

pub fn draw(page: &mut Page, area: Rect, x: &Axis, y: &Axis, series: &[Series]) {
    let field = axes(page, area, x, y);
    for Series { points, marker, colour } in series {
        // The axes run between the centres of the outer cells. Braille has dots beyond those.
        let (beside, above) = if *marker == Marker::Braille { (0.25, 0.375) } else { (0.0, 0.0) };
        let canvas = Canvas::default()
            .marker(*marker)
            .x_bounds(x.widened(beside, field.width))
            .y_bounds(y.widened(above, field.height))
            .paint(|context| {
                let next = points.iter().skip(1).chain(points.last());
                for (&(x1, y1), &(x2, y2)) in points.iter().zip(next) {
                    context.draw(&canvas::Line::new(x1, y1, x2, y2, *colour));
                }
            });
        page.render(canvas, field);
    }
}

/// Draws the labels and the left rule, and returns the field that they frame.
pub fn axes(page: &mut Page, area: Rect, x: &Axis, y: &Axis) -> Rect {
    let gutter = cells(y.ticks.iter().map(|(_, label)| label.len()).max().unwrap_or(0));
    let field = part(
        area,
        gutter + 1,
        0,
        area.width,
        area.height.saturating_sub((!x.ticks.is_empty()).into()),
    );
    for row in 0..field.height {
        let on_row =
            |(value, _): &&(f64, String)| field.height - 1 - row == y.cell(*value, field.height);
        let tick = y.ticks.iter().find(on_row);
        page.put(
            area,
            gutter,
            row,
            Line::styled(if tick.is_some() { "┤" } else { "│" }, theme::BORDER),
        );
        if let Some((_, label)) = tick {
            page.put(
                area,
                gutter - cells(label.len()),
                row,
                Line::styled(label.as_str(), theme::MUTED),
            );
        }
    }
    let mut free_from = 0;
    for (value, label) in &x.ticks {
        let width = cells(label.len());
        let centred = (gutter + 1 + x.cell(*value, field.width)).saturating_sub(width / 2);
        let column = centred.min(area.width.saturating_sub(width));
        if column >= free_from {
            page.put(area, column, field.height, Line::styled(label.as_str(), theme::MUTED));
            free_from = column + width + 1;
        }
    }
    field
}
