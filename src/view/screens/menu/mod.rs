//! The menu: the title, the entries, and a preview of the chosen one.

use ratatui::prelude::*;
use ratatui::widgets::{List, ListState};
use strum::VariantArray;

use super::preview::Preview;
use crate::app::menu::Entry;
use crate::app::{Drawn, Msg};
use crate::view::widgets::{BigText, Message, panel};
use crate::view::window::{Room, Window};
use crate::view::{cells, theme};

/// The three exercises come first, and a gap sets the rest apart.
const LAST_EXERCISE: Entry = Entry::Simulation;

pub struct MenuScreen {
    pub chosen: Entry,
    pub window: Window,
}

impl StatefulWidget for MenuScreen {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let (title_height, list_width) = match self.window.room {
            Room::Compact => (1, 30),
            Room::Normal => (6, 31),
            Room::Large => (10, 42),
        };
        let [title, body] = area.layout(&Layout::vertical([Length(title_height), Fill(1)]));
        self.render_title(title, buf);
        if self.window.is_compact() {
            let [list, blurb] = body.layout(&Layout::vertical([Fill(1), Length(2)]));
            self.render_entries(list.centered_horizontally(Length(list_width)), buf, drawn);
            Message::plain(blurb_of(self.chosen)).render(blurb, buf);
        } else {
            let columns = Layout::horizontal([Length(list_width), Fill(1)]).spacing(1);
            let [list, preview] = body.layout(&columns.horizontal_margin(1));
            self.render_entries(list, buf, drawn);
            self.render_preview(preview, buf);
        }
    }
}

impl MenuScreen {
    fn render_title(&self, area: Rect, buf: &mut Buffer) {
        let charset = self.window.charset;
        let title = BigText { text: "TOOTHPICK", colour: theme::WOOD, charset };
        if self.window.is_compact() {
            return title.render(area, buf);
        }
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]);
        let [letters, tagline] = area.layout(&rows.vertical_margin(1));
        title.render(letters, buf);
        let words = Line::from("three classic exercises to play, teach and check");
        words.fg(theme::MUTED).centered().render(tagline, buf);
    }

    fn render_entries(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let rows_each = (area.height.saturating_sub(1) / cells(Entry::VARIANTS.len())).clamp(1, 4);
        let item = |&entry: &Entry| self.item(entry, rows_each, area.width);
        let items: Vec<Text> = Entry::VARIANTS.iter().map(item).collect();
        let heights: Vec<u16> = items.iter().map(|item| cells(item.height())).collect();
        let area = area.centered_vertically(Constraint::Length(heights.iter().sum()));
        for (&entry, place) in
            Entry::VARIANTS.iter().zip(area.layout_vec(&Layout::vertical(heights)))
        {
            drawn.on_click(place, Msg::Open(entry));
        }
        let list = List::new(items).highlight_symbol(Line::styled("▶ ", theme::KEY));
        let mut state = ListState::default().with_selected(Some(self.chosen as usize));
        StatefulWidget::render(list, area, buf, &mut state);
    }

    fn item(&self, entry: Entry, rows: u16, width: u16) -> Text<'static> {
        let style = if entry == self.chosen { theme::SELECTED } else { Style::new().bold() };
        let name = format!(" {entry:0$}", usize::from(width.saturating_sub(4)));
        let mut lines = vec![Line::from(Span::styled(name, style))];
        lines.push(Line::styled(format!(" {}", blurb_of(entry)), theme::MUTED));
        lines.resize(rows.into(), Line::default());
        lines.extend((entry == LAST_EXERCISE).then(Line::default));
        lines.into()
    }

    fn render_preview(&self, area: Rect, buf: &mut Buffer) {
        let block = panel(&self.chosen.to_string(), self.window);
        let inner = block.inner(area);
        block.render(area, buf);
        Preview { setup: self.chosen.setup(), window: self.window }.render(inner, buf);
    }
}

fn blurb_of(entry: Entry) -> &'static str {
    match entry {
        Entry::TwentyThree => "Don't take the last one",
        Entry::TwentyOne => "The game with a trick to it",
        Entry::Simulation => "Watch chance settle down",
        Entry::Pig => "Roll on, or bank it?",
        Entry::Nim => "Several heaps at once",
    }
}
