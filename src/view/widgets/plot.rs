//! Lines on a pair of [`Axes`], each drawn by ratatui's `Chart`.

use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::{self, Chart, Dataset, GraphType};

use super::axes::{Axes, Axis};

/// Points joined by lines.
pub struct Series {
    pub points: Vec<(f64, f64)>,
    pub marker: Marker,
    pub colour: Color,
}

impl Series {
    pub fn curve(points: Vec<(f64, f64)>, colour: Color) -> Self {
        Self { points, marker: Marker::Braille, colour }
    }

    /// A line that is drawn in one character, so that it differs by more than its colour.
    pub fn drawn_in(symbol: char, points: Vec<(f64, f64)>, colour: Color) -> Self {
        Self { points, marker: Marker::Custom(symbol), colour }
    }
}

/// Later series are drawn over earlier ones, and the marks over them all.
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    pub marks: Vec<((f64, f64), Span<'static>)>,
}

impl Widget for Plot {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let axes = Axes::new(self.x, self.y, area);
        axes.render(area, buf);
        let (right, top) = (f64::from(axes.field.width) - 1.0, f64::from(axes.field.height) - 1.0);
        for Series { points, marker, colour } in &self.series {
            // A scale runs between the centres of its outer cells. Braille has dots beyond those.
            let (beside, above) =
                if *marker == Marker::Braille { (0.25, 0.375) } else { (1e-6, 1e-6) };
            let line = Dataset::default()
                .data(points)
                .marker(*marker)
                .graph_type(GraphType::Line)
                .fg(*colour);
            Chart::new(vec![line])
                .x_axis(
                    widgets::Axis::default()
                        .bounds([-beside, right + beside].map(|cell| axes.x.value(cell))),
                )
                .y_axis(
                    widgets::Axis::default()
                        .bounds([-above, top + above].map(|cell| axes.y.value(cell))),
                )
                .render(axes.field, buf);
        }
        for (point, mark) in self.marks {
            if let Some(Position { x, y }) = axes.position(point) {
                mark.render(Rect::new(x, y, axes.field.right() - x, 1), buf);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::widgets::{Unit, picture};

    #[test]
    fn points_fall_on_their_ticks() {
        let plot = Plot {
            x: Axis { low: 0.0, high: 2.0, unit: Unit::Whole },
            y: Axis { low: 0.0, high: 2.0, unit: Unit::Whole },
            series: vec![Series::drawn_in('-', vec![(0.0, 1.0), (2.0, 1.0)], Color::Reset)],
            marks: vec![((1.0, 2.0), "o".into()), ((9.0, 9.0), "x".into())],
        };
        let expected = [
            "2┤     o     ",
            " │           ",
            "1┤-----------",
            " │           ",
            "0┤           ",
            "  0    1    2",
        ];
        assert_eq!(picture(13, 6, |area, buf| plot.render(area, buf)), expected);
    }
}
