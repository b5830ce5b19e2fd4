//! The panel under a game: whose move it is, what they can do, and a message.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::view::page::{Page, Room, bottom, cells, top, wrapped};

pub struct Prompt {
    pub title: String,
    pub headline: Line<'static>,
    pub message: String,
    pub style: Style,
}

impl Prompt {
    /// Takes the bottom of `area`, and returns the rest.
    pub fn draw(self, page: &mut Page, area: Rect) -> Rect {
        let [margin, border, gap] = page.by_room([[1, 0, 0], [2, 2, 0], [3, 2, 1]]);
        let message = wrapped(&self.message, area.width.saturating_sub(2 * margin), self.style);
        // Two rows are always kept, so that the game does not jump as messages come and go.
        let rows = cells(message.len()).max(2);
        let [rest, own] = bottom(area, (border + 1 + gap + rows).min(area.height * 2 / 3));
        let inner = match page.room {
            Room::Compact => own.inner(Margin::new(margin, 0)),
            _ => page.panel(own, &self.title),
        };
        let [headline, below] = top(inner, 1 + gap);
        page.put(headline, 0, 0, self.headline);
        page.lines(below, message);
        rest
    }
}
