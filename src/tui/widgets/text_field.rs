//! One line of typed text, scrolled so that its cursor stays in view.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;
use tui_input::Input;

use super::{cells, theme};

pub struct TextField<'a> {
    pub input: &'a Input,
    /// Whether typing would replace it all.
    pub selected: bool,
}

impl Widget for TextField<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let scroll = self.input.visual_scroll(area.width.saturating_sub(1).into());
        let style = if self.selected { theme::SELECTED } else { Style::new().bold() };
        let text = Span::styled(self.input.value(), style);
        Paragraph::new(text).scroll((0, cells(scroll))).render(area, buf);
        let x = area.x + cells(self.input.visual_cursor().saturating_sub(scroll));
        if !self.selected {
            buf.set_style(Rect { x, width: 1, ..area }.intersection(area), theme::SELECTED);
        }
    }
}
