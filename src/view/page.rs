//! What a screen draws on. Everything is clipped to its area, so no size can cause a panic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Widget};

use crate::app::{Drawn, Msg};
use crate::view::toolkit::styles as theme;

/// How much the terminal has room for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Room {
    Compact,
    Normal,
    Large,
}

pub struct Page<'a> {
    pub buffer: &'a mut Buffer,
    pub room: Room,
    pub drawn: Drawn,
}

impl<'a> Page<'a> {
    pub fn new(buffer: &'a mut Buffer) -> Self {
        let room = match (buffer.area.width, buffer.area.height) {
            (120.., 36..) => Room::Large,
            (76.., 22..) => Room::Normal,
            _ => Room::Compact,
        };
        Self { buffer, room, drawn: Drawn::default() }
    }

    /// One of three values, for a compact, a normal and a large terminal.
    pub fn by_room<T: Copy>(&self, values: [T; 3]) -> T {
        values[self.room as usize]
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Writes a line on row `y` of `area`: from column `x`, or as the line itself is aligned.
    pub fn put<'t>(&mut self, area: Rect, x: u16, y: u16, line: impl Into<Line<'t>>) {
        let line = line.into();
        let width = cells(line.width());
        let x = match line.alignment {
            Some(Alignment::Center) => area.width.saturating_sub(width) / 2,
            Some(Alignment::Right) => area.width.saturating_sub(width),
            Some(Alignment::Left) | None => x,
        };
        self.render(line, part(area, x, y, width, 1));
    }

    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        for (y, line) in (0..area.height).zip(lines) {
            self.put(area, 0, y, line);
        }
    }

    /// Draws a titled border, and returns the area inside it.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let title = Span::styled(format!(" {title} "), theme::STRONG.fg(Color::Reset));
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme::BORDER)
            .padding(Padding::horizontal(self.by_room([0, 1, 2])))
            .title(title);
        let inner = block.inner(area);
        self.render(block, area);
        inner
    }

    /// Writes into the bottom border of the panel at `area`, on the right, if it fits.
    pub fn footnote(&mut self, area: Rect, note: Line) {
        if let Some(x) = area.width.checked_sub(cells(note.width() + 4)) {
            let padded = Line::from([vec![" ".into()], note.spans, vec![" ".into()]].concat());
            let style = note.style.fg(note.style.fg.unwrap_or_default());
            self.put(area, x, area.height.saturating_sub(1), padded.style(style));
        }
    }

    pub fn on_click(&mut self, area: Rect, msg: impl Into<Msg>) {
        self.drawn.on_click(area, msg);
    }
}

/// The rectangle at column `x` and row `y` of `area`, clipped to it.
pub fn part(area: Rect, x: u16, y: u16, width: u16, height: u16) -> Rect {
    Rect::new(area.x.saturating_add(x), area.y.saturating_add(y), width, height).intersection(area)
}

/// A rectangle of this size in the middle of `area`, clipped to it.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    part(
        area,
        area.width.saturating_sub(width) / 2,
        area.height.saturating_sub(height) / 2,
        width,
        height,
    )
}

/// Splits `height` rows off the top.
pub fn top(area: Rect, height: u16) -> [Rect; 2] {
    let height = height.min(area.height);
    [Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area }]
}

/// Splits `height` rows off the bottom.
pub fn bottom(area: Rect, height: u16) -> [Rect; 2] {
    top(area, area.height.saturating_sub(height))
}

pub fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// Text broken into lines, so that its height is known before it is drawn.
pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text.trim_end(), usize::from(width.max(1)));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}
