//! Sentences, broken into lines before they are drawn so that a layout can allow for their height.

use ratatui::prelude::*;

use super::cells;

pub fn wrapped(text: &str, width: u16) -> Text<'static> {
    let lines = textwrap::wrap(text.trim_end(), usize::from(width.max(1)));
    lines.into_iter().map(String::from).collect()
}

/// Cut to fit, with a mark where it was cut.
pub fn shortened(name: &str, room: usize) -> String {
    let mut name = name.to_owned();
    if Span::raw(&name).width() > room {
        while Span::raw(&name).width() >= room && name.pop().is_some() {}
        name.push('…');
    }
    name
}

/// What a game says to its player: centred, and resting on the bottom of its area.
#[derive(Debug, Clone)]
pub struct Message {
    text: String,
    style: Style,
}

impl Message {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), style: Style::new() }
    }

    pub fn coloured(text: impl Into<String>, colour: Color) -> Self {
        Self { text: text.into(), style: Style::new().fg(colour).bold() }
    }

    pub fn height(&self, width: u16) -> u16 {
        if self.text.is_empty() { 0 } else { cells(self.lines(width).height()) }
    }

    /// Two lines break between their sentences, if they can.
    fn lines(&self, width: u16) -> Text<'static> {
        let plain = wrapped(&self.text, width);
        let by_sentence = [". ", ": "]
            .map(|stop| wrapped(&self.text.replacen(stop, &stop.replace(' ', "\n"), 1), width));
        let no_taller =
            by_sentence.into_iter().find(|text| *text != plain && text.height() == plain.height());
        no_taller.unwrap_or(plain)
    }
}

impl Widget for Message {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lines = self.lines(area.width);
        let height = cells(lines.height()).min(area.height);
        lines
            .style(self.style)
            .centered()
            .render(Rect { y: area.bottom() - height, height, ..area }, buf);
    }
}

/// Writes a caption along the bottom, and returns the room for a picture, if there is enough.
pub fn captioned(caption: String, area: Rect, buf: &mut Buffer) -> Rect {
    const SMALLEST_PICTURE: u16 = 5;
    let caption = Message::plain(caption);
    let height = Constraint::Length(caption.height(area.width));
    let [picture, below] = area.layout(&Layout::vertical([Constraint::Fill(1), height]).spacing(1));
    if picture.height < SMALLEST_PICTURE {
        caption.render(area.centered_vertically(height), buf);
        return Rect { height: 0, ..picture };
    }
    caption.render(below, buf);
    picture
}
