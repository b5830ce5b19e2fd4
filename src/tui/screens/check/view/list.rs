//! A list of which only the rows in view are ever made, so that its length costs nothing.

use ratatui::prelude::*;
use ratatui::widgets::Block;

use crate::tui::widgets::{framed, scrollbar, shortened, theme};
use crate::tui::{Drawn, Msg};

pub struct LongList<'a> {
    pub block: Block<'a>,
    pub count: usize,
    pub chosen: usize,
    pub row: &'a dyn Fn(usize) -> ListRow,
}

pub struct ListRow {
    pub mark: Span<'static>,
    pub name: String,
    /// At the right edge.
    pub aside: String,
    /// What a click on it sends.
    pub msg: Msg,
}

impl StatefulWidget for LongList<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let inner = framed(self.block, area, buf);
        let visible = usize::from(inner.height);
        let hidden = self.count.saturating_sub(visible);
        let first = self.chosen.saturating_sub(visible / 2).min(hidden);
        for (index, place) in (first..self.count).zip(inner.rows()) {
            let ListRow { mark, name, aside, msg } = (self.row)(index);
            let name = shortened(&name, usize::from(place.width).saturating_sub(2 + aside.len()));
            let style = if index == self.chosen { theme::SELECTED } else { Style::new() };
            Line::from(vec![mark, Span::styled(format!(" {name} "), style)]).render(place, buf);
            Line::from(aside).right_aligned().render(place, buf);
            drawn.on_click(place, msg);
            if index == self.chosen {
                drawn.cursor = place.as_position();
            }
        }
        scrollbar(area, buf, first, hidden, visible);
    }
}
