//! A table of moves or turns that keeps its latest rows in view.

use ratatui::prelude::*;
use ratatui::widgets::{
    Block, Row, Scrollbar, ScrollbarOrientation, ScrollbarState, Table, TableState,
};

use super::theme;
use crate::tui::Drawn;

pub struct Log<'a> {
    pub block: Block<'a>,
    pub header: Option<Row<'a>>,
    pub rows: Vec<Row<'a>>,
    pub widths: Vec<Constraint>,
    /// The row that a review has reached.
    pub selected: Option<usize>,
    pub scrolled_back: usize,
}

impl<'a> Log<'a> {
    pub fn of_lines(block: Block<'a>, lines: Vec<Line<'a>>, scrolled_back: usize) -> Self {
        let rows = lines.into_iter().map(|line| Row::new([line])).collect();
        let widths = vec![Constraint::Fill(1)];
        Self { block, header: None, rows, widths, selected: None, scrolled_back }
    }
}

impl StatefulWidget for Log<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let inner = self.block.inner(area);
        let visible = usize::from(inner.height.saturating_sub(self.header.is_some().into()));
        let hidden = self.rows.len().saturating_sub(visible);
        // A review keeps its row in the middle.
        let latest =
            self.selected.map_or(hidden, |row| row.saturating_sub(visible / 2).min(hidden));
        let first = latest.saturating_sub(self.scrolled_back);
        drawn.scroll_limit = latest;

        let mut table = Table::new(self.rows.into_iter().skip(first), self.widths)
            .block(self.block)
            .row_highlight_style(Style::new().fg(Color::Reset).reversed());
        if let Some(header) = self.header {
            table = table.header(header.fg(theme::MUTED));
        }
        let selected = self.selected.map(|row| row - first).filter(|&row| row < visible);
        StatefulWidget::render(table, area, buf, &mut TableState::new().with_selected(selected));
        if inner.right() < area.right() {
            scrollbar(area, buf, first, hidden, visible);
        }
    }
}

/// A thumb on the right edge of a panel that has `hidden` more lines than it can show.
pub fn scrollbar(panel: Rect, buf: &mut Buffer, first: usize, hidden: usize, visible: usize) {
    let track = panel.inner(Margin::new(0, 1));
    if hidden > 0 && !track.is_empty() {
        let mut state =
            ScrollbarState::new(hidden + 1).position(first).viewport_content_length(visible);
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(None)
            .thumb_style(theme::YOU)
            .render(track, buf, &mut state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::widgets::picture;

    fn drawn(selected: Option<usize>, scrolled_back: usize) -> Vec<String> {
        let rows = (1..=9).map(|number| Row::new([number.to_string()])).collect();
        let log = Log {
            block: Block::bordered(),
            header: None,
            rows,
            widths: vec![Constraint::Length(1)],
            selected,
            scrolled_back,
        };
        picture(3, 5, |area, buf| log.render(area, buf, &mut Drawn::default()))[1..4].to_vec()
    }

    #[test]
    fn it_shows_its_end_unless_it_is_scrolled_back_or_following_a_review() {
        assert_eq!(drawn(None, 0), ["│7│", "│8│", "│9█"]);
        assert_eq!(drawn(None, 99), ["│1█", "│2│", "│3│"]);
        assert_eq!(drawn(Some(4), 0), ["│4│", "│5█", "│6│"]);
    }
}
