//! The top line: where you are, the rule that decides the game, and the score.

use ratatui::prelude::*;

use super::theme;

/// The rule and the aside each come in several lengths, longest first.
#[derive(Default)]
pub struct Header {
    pub title: String,
    pub rule: Vec<String>,
    pub aside: Vec<String>,
}

impl Header {
    /// Draws it along the top, and returns the rest.
    pub fn over(self, area: Rect, buf: &mut Buffer) -> Rect {
        let [top, rest] =
            area.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        self.render(top, buf);
        rest
    }
}

impl Widget for Header {
    /// Takes the longest wordings that fit. The rule shortens before the aside, and outlasts it.
    fn render(self, area: Rect, buf: &mut Buffer) {
        const GAPS: usize = 4;
        let area = area.inner(Margin::new(u16::from(area.width > 40), 0));
        let room = usize::from(area.width).saturating_sub(self.title.chars().count() + GAPS);
        let longest_within = |wordings: &[String], room: usize| {
            wordings
                .iter()
                .find(|wording| wording.chars().count() <= room)
                .cloned()
                .unwrap_or_default()
        };
        let shortest_rule = self.rule.last().map_or(0, String::len);
        let aside = longest_within(&self.aside, room.saturating_sub(shortest_rule));
        let rule = match aside.chars().count() {
            0 => longest_within(&self.rule, room + GAPS / 2),
            taken => longest_within(&self.rule, room - taken),
        };
        Line::from(vec![Span::styled(self.title, theme::KEY), "  ".into(), rule.fg(theme::MUTED)])
            .render(area, buf);
        Line::from(aside).right_aligned().render(area, buf);
    }
}
