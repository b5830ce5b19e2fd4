//! A row of buttons, for the mouse and the arrows alike.

use crossterm::event::KeyCode;
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType};

use super::{cells, theme};
use crate::tui::screens::Offer;
use crate::tui::{Drawn, Msg};

pub struct Button {
    label: String,
    /// A few words underneath, where there is room.
    caption: String,
    pub msg: Msg,
}

impl Button {
    pub fn new(label: impl Into<String>, msg: impl Into<Msg>) -> Self {
        Self { label: label.into(), caption: String::new(), msg: msg.into() }
    }

    /// One that presses a key.
    pub fn for_key(label: impl Into<String>, key: KeyCode) -> Self {
        Self::new(label, Msg::Key(key.into()))
    }

    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }
}

/// One row high, they are bracketed words. Three rows give them borders, and a fourth captions.
pub struct Buttons {
    pub buttons: Vec<Button>,
    pub selected: Option<usize>,
    /// The colour of whoever may press them, or none while they wait.
    pub colour: Option<Color>,
}

impl Buttons {
    /// With none selected, they wait.
    pub fn new(buttons: impl IntoIterator<Item = Button>, selected: Option<usize>) -> Self {
        Self { buttons: Vec::from_iter(buttons), selected, colour: selected.map(|_| theme::YOU) }
    }

    /// What a finished game offers.
    pub fn offering(offers: Vec<Offer>, selected: Option<usize>) -> Self {
        let button = |Offer { key, label, .. }| Button::for_key(label, KeyCode::Char(key));
        Self::new(offers.into_iter().map(button), selected)
    }

    /// The one button of a review.
    pub fn play_on() -> Self {
        Self::new([Button::for_key("Play on from here", KeyCode::Enter)], Some(0))
    }

    fn width(button: &Button, height: u16) -> u16 {
        let label = cells(button.label.chars().count());
        match height {
            0..3 => label + 2,
            3 => label + 4,
            4 => (label + 6).max(cells(button.caption.len())),
            _ => (label + 10).max(cells(button.caption.len())),
        }
    }

    fn render_one(&self, index: usize, area: Rect, buf: &mut Buffer) {
        let Button { label, caption, .. } = &self.buttons[index];
        let (face, border, under) = match self.colour {
            Some(colour) if self.selected == Some(index) => {
                (Style::new().fg(colour).bold().reversed(), colour, Color::Reset)
            }
            Some(_) => (Style::new(), theme::BORDER, theme::MUTED),
            None => (theme::MUTED.into(), theme::BORDER, theme::MUTED),
        };
        if area.height < 3 {
            return Span::styled(format!("[{label}]"), face).render(area, buf);
        }
        let rows = [Constraint::Fill(1), Constraint::Length(caption_rows(area))];
        let [outline, beneath] = area.layout(&Layout::vertical(rows));
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(border);
        let inside = block.inner(outline);
        block.render(outline, buf);
        buf.set_style(inside, face);
        Line::from(label.as_str())
            .centered()
            .render(inside.centered_vertically(Constraint::Length(1)), buf);
        Line::from(caption.as_str()).fg(under).centered().render(beneath, buf);
    }
}

impl StatefulWidget for Buttons {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let count = self.buttons.len();
        let mut widths: Vec<u16> =
            self.buttons.iter().map(|button| Self::width(button, area.height)).collect();
        if widths.iter().map(|width| width + 1).sum::<u16>() > area.width + 1 {
            widths =
                self.buttons.iter().map(|button| Self::width(button, area.height.min(3))).collect();
        }
        let needed =
            |gap: u16| widths.iter().map(|width| width + gap).sum::<u16>().saturating_sub(gap);
        let gap = if needed(2) <= area.width { 2 } else { 1 };

        // If they do not all fit, those around the selected one are shown, between two arrows.
        let widest = widths.iter().copied().max().unwrap_or(1);
        let shown = match needed(gap) <= area.width {
            true => count,
            false => usize::from(area.width.saturating_sub(3) / (widest + gap)).clamp(1, count),
        };
        let first = self.selected.unwrap_or(0).saturating_sub(shown / 2).min(count - shown);
        let middle_row = area.centered_vertically(Constraint::Length(1 + caption_rows(area)));
        if first > 0 {
            Line::from(Span::styled("◀", theme::KEY)).left_aligned().render(middle_row, buf);
        }
        if first + shown < count {
            Line::from(Span::styled("▶", theme::KEY)).right_aligned().render(middle_row, buf);
        }

        let row =
            Layout::horizontal(widths[first..][..shown].to_vec()).flex(Flex::Center).spacing(gap);
        for (index, place) in (first..).zip(area.layout_vec(&row)) {
            self.render_one(index, place, buf);
            if self.selected == Some(index) {
                drawn.cursor = place
                    .centered(Constraint::Length(1), Constraint::Length(1 + caption_rows(area)))
                    .as_position();
            }
            drawn.on_click(place, self.buttons[index].msg.clone());
        }
    }
}

/// A button's label is in its middle row, so an even height has a row left over.
fn caption_rows(area: Rect) -> u16 {
    u16::from(area.height > 3 && area.height.is_multiple_of(2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::screens::Request;
    use crate::tui::widgets::picture;

    fn drawn(count: usize, selected: usize, width: u16, height: u16) -> Vec<String> {
        let button = |n| Button::new(format!("Take {n}"), Request::Quit).caption("why");
        let buttons = Buttons::new((1..=count).map(button), Some(selected));
        picture(width, height, |area, buf| buttons.render(area, buf, &mut Drawn::default()))
    }

    #[test]
    fn they_grow_borders_and_captions_with_the_room() {
        assert_eq!(drawn(2, 0, 18, 1), ["[Take 1]  [Take 2]"]);
        assert_eq!(
            drawn(1, 0, 12, 4),
            ["╭──────────╮", "│  Take 1  │", "╰──────────╯", "    why     "]
        );
    }

    #[test]
    fn too_many_show_those_around_the_selected_one() {
        assert_eq!(drawn(9, 4, 30, 1), ["◀ [Take 4] [Take 5] [Take 6] ▶"]);
    }
}
