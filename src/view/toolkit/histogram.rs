//! A bar for each score, beside its count, estimate, exact value and error.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::bar::bar;
use crate::sim::{BAND_95, Results, Row};
use crate::text::{grouped, signed};
use crate::view::page::{Page, cells, top};
use crate::view::toolkit::styles as theme;

const SCORE_WIDTH: u16 = 6;
const NARROWEST_BAR: u16 = 6;

/// A column of figures, with the order in which it is dropped for lack of room.
struct Column {
    heading: &'static str,
    width: u16,
    drop_order: u8,
    cell: fn(&Row) -> Span<'static>,
}

pub fn draw(page: &mut Page, area: Rect, results: &Results, followed: usize, zoomed: bool) {
    let gap = page.by_room([1, 2, 4]);
    let mut columns = columns(results);
    let figures_width =
        |columns: &[Column]| columns.iter().map(|column| column.width + gap).sum::<u16>();
    while SCORE_WIDTH + NARROWEST_BAR + figures_width(&columns) > area.width
        && let Some(least) = (0..columns.len()).min_by_key(|&at| columns[at].drop_order)
    {
        columns.remove(least);
    }
    let bar_width = area.width.saturating_sub(SCORE_WIDTH + figures_width(&columns));
    let figures = |cell: &dyn Fn(&Column) -> Span<'static>| {
        let padded = |column: &Column| {
            let Span { content, style } = cell(column);
            Span::styled(format!("{content:>0$}", usize::from(column.width + gap)), style)
        };
        Line::from_iter(columns.iter().map(padded)).right_aligned()
    };

    let [heading, body] = top(area, 1);
    page.put(heading, 0, 0, Line::styled("Score", theme::MUTED));
    page.put(heading, 0, 0, figures(&|column| Span::styled(column.heading, theme::MUTED)));

    let in_scale = results.rows.iter().filter(|row| !zoomed || row.score > 0);
    let longest =
        in_scale.map(|row| row.estimate.value.max(row.estimate.exact)).fold(0.0, f64::max);
    let pitch = (body.height / cells(results.rows.len())).max(1);
    for (index, row) in results.rows.iter().enumerate() {
        let y = cells(index) * pitch;
        let thickness = (pitch - 1).max(1);
        let style = Style::from(if row.score == 0 { theme::PIG } else { theme::DATA });
        let bar = match row.estimate.value / longest {
            share if share > 1.0 => bar(1.0, bar_width.saturating_sub(1)) + "»",
            share => bar(share, bar_width),
        };
        for line in 0..thickness {
            page.put(body, SCORE_WIDTH, y + line, Line::styled(bar.as_str(), style));
        }
        let (marker, style) =
            if index == followed { ("▶", theme::ACCENT) } else { (" ", theme::PLAIN) };
        let label_y = y + (thickness - 1) / 2;
        page.put(body, 0, label_y, Line::styled(format!("{marker}{:>4}", row.score), style));
        page.put(body, 0, label_y, figures(&|column| (column.cell)(row)));
    }
}

fn columns(results: &Results) -> Vec<Column> {
    let count_width = cells(results.spec.turns.to_string().len()).max(5);
    let column = |heading, width, drop_order, cell| Column { heading, width, drop_order, cell };
    let rolled = results.turns > 0;
    let blank: fn(&Row) -> Span<'static> = |_| "-".into();
    vec![
        column("Count", count_width, 1, |row| grouped(row.count).into()),
        column("Estimate", 8, 3, if rolled { estimate } else { blank }),
        column("Exact", 8, 0, |row| format!("{:.6}", row.estimate.exact).into()),
        column("Error", 6, 2, if rolled { error } else { blank }),
    ]
}

fn estimate(row: &Row) -> Span<'static> {
    Span::styled(format!("{:.6}", row.estimate.value), theme::STRONG)
}

fn error(row: &Row) -> Span<'static> {
    let error = row.estimate.error();
    let style = if error.abs() > BAND_95 { theme::STRONG.fg(theme::PIG) } else { theme::PLAIN };
    Span::styled(format!("{}σ", signed(error)), style)
}
