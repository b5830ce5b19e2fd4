//! Lines on a pair of [`Axes`], each drawn by ratatui's `Chart`.
//!
//! Every line has the same resolution, so that two which are equal are drawn in one place.

use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::{self, Chart, Dataset, GraphType};

use super::axes::{Axes, Axis};
use super::{Charset, theme};

/// What a line is drawn with, so that lines differ by more than their colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Curve,
    Straight,
    Dotted,
}

impl Stroke {
    /// A short piece, for a legend.
    pub fn sample(self, charset: Charset) -> String {
        match (self, charset) {
            (_, Charset::Ascii) => self.ascii().to_string().repeat(2),
            (Self::Curve, Charset::Unicode) => "⠔⠊".to_owned(),
            (Self::Straight, Charset::Unicode) => "⠒⠒".to_owned(),
            (Self::Dotted, Charset::Unicode) => "⠂⠂".to_owned(),
        }
    }

    fn ascii(self) -> char {
        match self {
            Self::Curve => '*',
            Self::Straight => '-',
            Self::Dotted => '.',
        }
    }
}

pub struct Series {
    pub points: Vec<(f64, f64)>,
    pub stroke: Stroke,
    pub colour: Color,
}

impl Series {
    pub fn curve(points: Vec<(f64, f64)>, colour: Color) -> Self {
        Self { points, stroke: Stroke::Curve, colour }
    }

    pub fn level(x: Axis, y: f64, colour: Color) -> Self {
        Self { points: vec![(x.low, y), (x.high, y)], stroke: Stroke::Straight, colour }
    }

    /// A dot in each column up to `end`, along the graph of `y`.
    fn dotted(y: Guide, end: f64, axes: &Axes) -> Self {
        let across = (0..axes.field.width)
            .map(|cell| axes.x.value(f64::from(cell) + 1e-9))
            .take_while(|&x| x <= end);
        Self {
            points: across.map(|x| (x, y(x))).collect(),
            stroke: Stroke::Dotted,
            colour: theme::MUTED,
        }
    }
}

/// An arrow at a point. It stands in the next row, so that it covers none of the curve.
#[derive(Clone, Copy)]
pub enum Mark {
    Above,
    Below,
}

impl Mark {
    pub fn arrow(self) -> Span<'static> {
        match self {
            Self::Above => "▼".fg(theme::GOOD).bold(),
            Self::Below => "▲".fg(theme::GOOD).bold(),
        }
    }
}

/// Something to compare a series with, as a function of the horizontal axis.
pub type Guide<'a> = &'a dyn Fn(f64) -> f64;

/// Drawn in this order: the cursor, the guides, each series, and the marks.
pub struct Plot<'a> {
    pub x: Axis,
    pub y: Axis,
    /// Where an upright line stands.
    pub cursor: Option<f64>,
    pub guides: Vec<Guide<'a>>,
    pub series: Vec<Series>,
    pub marks: Vec<((f64, f64), Mark)>,
    pub charset: Charset,
}

impl Widget for Plot<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let axes = Axes::new(self.x, self.y, area);
        axes.render(area, buf);
        if let Some(column) = self.cursor.and_then(|x| axes.column(x)) {
            for row in (Rect { x: column, width: 1, ..axes.field }).rows() {
                "│".fg(theme::RIVAL).render(row, buf);
            }
        }
        let guides: Vec<Series> =
            self.guides.iter().map(|y| Series::dotted(y, self.x.high, &axes)).collect();
        for series in guides.iter().chain(&self.series) {
            self.chart(series, &axes).render(axes.field, buf);
        }
        for (point, mark) in self.marks {
            if let Some(Position { x, y }) = axes.position(point) {
                let y = match mark {
                    Mark::Above => y.saturating_sub(1),
                    Mark::Below => y + 1,
                };
                mark.arrow().render(Rect::new(x, y, 1, 1).intersection(axes.field), buf);
            }
        }
    }
}

impl Plot<'_> {
    pub fn new(x: Axis, y: Axis, series: Vec<Series>, charset: Charset) -> Self {
        Self { x, y, cursor: None, guides: Vec::new(), series, marks: Vec::new(), charset }
    }

    fn chart<'a>(&self, series: &'a Series, axes: &Axes) -> Chart<'a> {
        // A scale runs between the centres of its outer cells. Braille has dots beyond those.
        let (marker, beside, above) = match self.charset {
            Charset::Unicode => (Marker::Braille, 0.25, 0.375),
            Charset::Ascii => (Marker::Custom(series.stroke.ascii()), 1e-6, 1e-6),
        };
        let joined = match series.stroke {
            Stroke::Curve | Stroke::Straight => GraphType::Line,
            Stroke::Dotted => GraphType::Scatter,
        };
        let line = Dataset::default().data(&series.points).marker(marker).graph_type(joined);
        let (right, top) = (f64::from(axes.field.width) - 1.0, f64::from(axes.field.height) - 1.0);
        let across = [-beside, right + beside].map(|cell| axes.x.value(cell));
        let up = [-above, top + above].map(|cell| axes.y.value(cell));
        Chart::new(vec![line.fg(series.colour)])
            .x_axis(widgets::Axis::default().bounds(across))
            .y_axis(widgets::Axis::default().bounds(up))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::widgets::{Unit, picture};

    #[test]
    fn points_fall_on_their_ticks() {
        let axis = Axis { low: 0.0, high: 2.0, unit: Unit::Whole };
        let outside = [(9.0, 9.0), (1.0, -1.0), (-1.0, 2.0)].map(|point| (point, Mark::Below));
        let marks = [((1.0, 1.0), Mark::Above)].into_iter().chain(outside).collect();
        let series = vec![Series::level(axis, 1.0, Color::Reset)];
        let plot = Plot { marks, ..Plot::new(axis, axis, series, Charset::Ascii) };
        let expected = [
            "2┤           ",
            " │     ▼     ",
            "1┤-----------",
            " │           ",
            "0┤           ",
            "  0    1    2",
        ];
        assert_eq!(picture(13, 6, |area, buf| plot.render(area, buf)), expected);
    }
}
