//! What shows when the terminal is below the smallest usable size.

use ratatui::prelude::*;

use crate::tui::model::SMALLEST;
use crate::tui::widgets::{cells, wrapped};

pub struct TooSmall;

impl Widget for TooSmall {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let notice = format!("Needs {SMALLEST}\nToo small: {}\nq quits", area.as_size());
        let text = wrapped(&notice, area.width);
        let middle = area.centered_vertically(Constraint::Length(cells(text.height())));
        text.bold().centered().render(middle, buf);
    }
}
