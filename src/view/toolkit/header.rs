//! The top line: where you are, and the facts of this game or run.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::view::page::{Page, top};
use crate::view::toolkit::styles as theme;

/// Returns the area below. Short of room, it drops the subtitle, and then facts from the front.
pub fn draw(page: &mut Page, area: Rect, title: &str, subtitle: &str, facts: &[String]) -> Rect {
    let [line, rest] = top(area, 1);
    let room = usize::from(area.width).saturating_sub(title.len() + 4);
    let mut shortenings = (0..facts.len()).map(|from| Line::from(facts[from..].join(" · ") + " "));
    let facts = shortenings.find(|facts| facts.width() <= room + 1).unwrap_or_default();

    let mut left = Line::from(Span::styled(format!(" {title}"), theme::ACCENT));
    if !subtitle.is_empty() && subtitle.len() + 2 + facts.width() <= room {
        left.push_span(format!(" · {subtitle}"));
    }
    page.put(line, 0, 0, left);
    page.put(line, 0, 0, facts.right_aligned());
    rest
}
