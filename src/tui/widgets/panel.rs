//! The one kind of box.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Borders, Padding};

use super::{Room, Window, theme};

/// A titled box. A compact window has room only for its top edge.
pub fn panel(title: &str, window: Window) -> Block<'static> {
    let title = Line::from(vec!["─".into(), format!(" {title} ").fg(Color::Reset).bold()]);
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(theme::BORDER);
    match window.room {
        Room::Compact => block.borders(Borders::TOP),
        Room::Normal => block.padding(Padding::horizontal(1)),
        Room::Large => block.padding(Padding::horizontal(2)),
    }
    .title(title)
}

/// Draws a box, and returns the room inside it.
pub fn framed(block: Block, area: Rect, buf: &mut Buffer) -> Rect {
    (&block).render(area, buf);
    block.inner(area)
}

/// Words to set into a panel's edge.
pub fn note<'a>(words: impl Into<Line<'a>>) -> Line<'a> {
    let mut line = words.into();
    line.spans.insert(0, " ".into());
    line.push_span(" ");
    line.fg(Color::Reset)
}
