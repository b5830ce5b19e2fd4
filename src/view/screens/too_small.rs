//! What shows when the terminal is below the smallest usable size.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::SMALLEST;
use crate::view::page::{Page, cells, middle, wrapped};
use crate::view::toolkit::styles as theme;

pub fn draw(page: &mut Page, area: Rect) {
    let (need, have) = (SMALLEST, area);
    let text = format!(
        "Needs {}x{}\nToo small: {}x{}\nq quits",
        need.width, need.height, have.width, have.height
    );
    let lines = wrapped(&text, area.width, theme::STRONG);
    page.lines(middle(area, area.width, cells(lines.len())), lines.into_iter().map(Line::centered));
}
