//! Pig's scores as bars: all of them on one axis, beside the scores alone on a taller one.

mod ceiling;
mod field;

use ratatui::prelude::*;

pub use self::ceiling::Ceilings;
pub use self::field::Exact;
use self::field::{Field, panel_around};
use super::{Window, cells, theme};
use crate::sim::{Estimate, Row};

pub struct Histogram<'a> {
    /// The pigs, and then the scores.
    pub rows: &'a [Row],
    pub ceilings: Ceilings,
    pub exact: Exact,
    /// The score to light up.
    pub lit: Option<usize>,
    pub window: Window,
}

impl Widget for Histogram<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { rows, ceilings, exact, window, .. } = self;
        let is_narrow = area.width < 60;
        let every_turn =
            EveryTurn { title: "Every turn", rows, ceiling: ceilings.all.share, exact, window };
        let widths =
            [Constraint::Length(every_turn.width(area.width * 2 / 5)), Constraint::Fill(1)];
        let [left, right] =
            area.layout(&Layout::horizontal(widths).spacing(u16::from(window.is_compact())));
        every_turn.render(left, buf);

        let title = match (ceilings.scores.share < ceilings.all.share, is_narrow) {
            (true, false) => "The scores, magnified",
            (true, true) => "Scores, magnified",
            (false, _) => "The scores",
        };
        let inner = panel_around(title, window, right, buf);
        let field = Field::new(ceilings.scores.share, exact, window, inner, buf);
        let pitch = (field.bars.width / cells(rows.len() - 1)).max(2);
        let mut x =
            field.bars.x + 1 + field.bars.width.saturating_sub(pitch * cells(rows.len() - 1)) / 2;
        x = x
            .min(field.bars.right().saturating_sub(pitch * cells(rows.len() - 1) - 1))
            .max(field.bars.x);
        for (index, row) in rows[1..].iter().enumerate() {
            let width = pitch - 1;
            let bars = width - 2 * (width / 8);
            field.bar(row, x + (width - bars) / 2, bars - thin(bars), thin(bars), buf);
            let mut name = row.score.to_string().fg(theme::YOU).bold();
            if self.lit == Some(row.score) {
                name = name.fg(Color::Reset).reversed();
            }
            // Names that are wider than their bars take turns.
            if name.width() > width.into() && index % 2 == 1 {
                name.content = "".into();
            }
            field.figures(name, rolled(rows, row.estimate), row.estimate.exact, x, width, buf);
            x += pitch;
        }
        if pitch <= 3 {
            field.name_the_rows(["", "in %", ""], buf);
        }
    }
}

/// Every score on one axis, in bars of one width, so that the picture has the true shape.
pub struct EveryTurn<'a> {
    pub title: &'a str,
    pub rows: &'a [Row],
    pub ceiling: f64,
    pub exact: Exact,
    pub window: Window,
}

/// How the bars of [`EveryTurn`] stand.
struct Spacing {
    /// The columns of the pigs' bars and figures.
    pigs: u16,
    pitch: u16,
    bar: u16,
}

impl EveryTurn<'_> {
    fn spacing(&self, pitch: u16) -> Spacing {
        let bar = pitch - u16::from(pitch > 1) - pitch / 6;
        let figures = if pitch > 1 { "62.5%" } else { "62%" };
        Spacing { pigs: (bar + thin(bar + 1)).max(cells(figures.len())), pitch, bar }
    }

    /// A narrow axis leaves no space after the names of the rows.
    fn indent(&self) -> u16 {
        self.window.is_compact().into()
    }

    fn needs(&self, spacing: &Spacing) -> u16 {
        self.indent() + spacing.pigs + 1 + spacing.pitch * cells(self.rows.len() - 1)
    }

    /// The roomiest that fits so many columns.
    fn spacing_within(&self, width: u16) -> Spacing {
        let fitting =
            (2..width).map(|pitch| self.spacing(pitch)).take_while(|it| self.needs(it) <= width);
        fitting.last().unwrap_or(self.spacing(1))
    }

    /// How much it needs of about this many columns.
    fn width(&self, offered: u16) -> u16 {
        let beside = field::beside_the_bars(self.window);
        beside + self.needs(&self.spacing_within((offered + 1).saturating_sub(beside)))
    }
}

impl Widget for EveryTurn<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let inner = panel_around(self.title, self.window, area, buf);
        let mut field = Field::new(self.ceiling, self.exact, self.window, inner, buf);
        let spacing = self.spacing_within(field.bars.width);
        let [pigs, scores @ ..] = self.rows else { return };
        let Spacing { pigs: width, pitch, bar } = spacing;
        field.longest_figure = width;
        let x = field.bars.x
            + self.indent()
            + field.bars.width.saturating_sub(self.needs(&spacing)) / 2;

        field.bar(pigs, x + (width - bar - thin(bar + 1)) / 2, bar, thin(bar + 1), buf);
        let name = if width >= 5 { "pig 0" } else { "0" }.fg(theme::RIVAL).bold();
        field.figures(name, rolled(self.rows, pigs.estimate), pigs.estimate.exact, x, width, buf);

        let x = x + width + 1 + (pitch - bar) / 2;
        for (index, row) in scores.iter().enumerate() {
            field.bar(row, x + pitch * cells(index), bar, 0, buf);
        }
        let (Some(first), Some(last)) = (scores.first(), scores.last()) else { return };
        let width = pitch * cells(scores.len() - 1) + bar;
        let names = [" to ", "–"].map(|to| format!("{}{to}{}", first.score, last.score));
        let name = names.into_iter().find(|name| name.chars().count() <= width.into());
        let name = name.unwrap_or(format!("{}+", first.score)).fg(theme::YOU).bold();
        let sum = |part: fn(Estimate) -> f64| scores.iter().map(|row| part(row.estimate)).sum();
        let together = Estimate { value: sum(|it| it.value), ..first.estimate };
        field.figures(name, rolled(self.rows, together), sum(|it| it.exact), x, width, buf);
        field.name_the_rows(
            ["score", if self.window.is_compact() { "seen" } else { "rolled" }, "exact"],
            buf,
        );
    }
}

/// How many of a pair's columns go to the exact chance.
fn thin(columns: u16) -> u16 {
    (1 + columns / 8).min(columns.saturating_sub(1))
}

/// None before the first turn.
fn rolled(rows: &[Row], estimate: Estimate) -> Option<f64> {
    rows.iter().any(|row| row.count > 0).then_some(estimate.value)
}
