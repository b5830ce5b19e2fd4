//! Scrolling lines: the move log, and the help.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::view::page::{Page, cells, top};
use crate::view::toolkit::styles as theme;

/// A panel that shows its last lines, or those `scrolled_back` from the end.
pub fn draw(
    page: &mut Page,
    area: Rect,
    title: &str,
    heading: Line,
    lines: Vec<Line>,
    scrolled_back: usize,
) {
    let inner = page.panel(area, title);
    let [heading_row, rows] = top(inner, u16::from(heading.width() > 0));
    page.put(heading_row, 0, 0, heading.style(theme::MUTED));
    let first = lines.len().saturating_sub(usize::from(rows.height) + scrolled_back);
    window(page, area, rows, lines, first);
}

/// Shows `lines` from `first` on, with a thumb on the panel's border if there are more than fit.
pub fn window(page: &mut Page, panel: Rect, rows: Rect, lines: Vec<Line>, first: usize) {
    let hidden = lines.len().saturating_sub(rows.height.into());
    let first = first.min(hidden);
    page.drawn.scroll_limit = hidden;

    let track = panel.inner(Margin::new(0, 1));
    let length = (usize::from(track.height) * usize::from(rows.height) / lines.len().max(1)).max(1);
    if let Some(start) =
        (usize::from(track.height).saturating_sub(length) * first).checked_div(hidden)
    {
        for y in start..start + length {
            page.put(
                track,
                track.width.saturating_sub(1),
                cells(y),
                Line::styled("┃", theme::ACCENT),
            );
        }
    }
    page.lines(rows, lines.into_iter().skip(first));
}
