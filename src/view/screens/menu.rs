//! The menu: the title, the entries, and a preview of the chosen one.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use strum::VariantArray;

use super::preview;
use crate::app::Msg;
use crate::app::menu::Entry;
use crate::view::page::{Page, Room, bottom, cells, middle, part, top};
use crate::view::toolkit::pixels::Bitmap;
use crate::view::toolkit::styles as theme;

pub fn draw(page: &mut Page, area: Rect, chosen: Entry) {
    let [title, body] = top(area, page.by_room([3, 9, 16]));
    let [art, tagline] = bottom(title, page.by_room([0, 1, 2]));
    Bitmap::title().draw(page, art, theme::ACCENT);
    page.put(tagline, 0, 0, Line::from("Classic exercises to play, teach and check").centered());

    let list_width = Constraint::Length(page.by_room([17, 24, 36]));
    let [list, beside] = body.layout(&Layout::horizontal([list_width, Constraint::Fill(1)]));
    let inner = if page.room == Room::Compact { list } else { page.panel(list, "Play") };
    entries(page, inner, chosen);
    preview::with_rules(page, beside, &chosen.to_string(), chosen.setup());
}

fn entries(page: &mut Page, area: Rect, chosen: Entry) {
    let count = cells(Entry::VARIANTS.len());
    let pitch = (area.height / count).clamp(1, 4);
    let list = middle(area, area.width, (count - 1) * pitch + 1);
    for (&entry, index) in Entry::VARIANTS.iter().zip(0..) {
        let (marker, style) =
            if entry == chosen { ("▶", theme::SELECTED) } else { (" ", theme::PLAIN) };
        let width = usize::from(area.width.saturating_sub(page.by_room([3, 2, 2])));
        page.put(list, 0, index * pitch, Line::styled(format!("{marker} {entry:width$}"), style));
        page.on_click(part(list, 0, index * pitch, list.width, 1), Msg::Open(entry));
    }
}
