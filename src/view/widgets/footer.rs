//! The keys that work now, straight from the key table.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::binding::{Binding, Listing};
use crate::app::{Model, Msg, Screen, keys};
use crate::view::page::{Page, cells, part};
use crate::view::theme;

const GAP: u16 = 2;

pub struct Footer {
    /// Each binding with its column and row.
    placed: Vec<(u16, u16, Binding)>,
    height: u16,
}

impl Footer {
    /// Short of room, it drops the last keys first, but never the help or the way back.
    pub fn new(model: &Model, width: u16, most_rows: u16) -> Self {
        let mut bindings = keys::active(model);
        bindings.retain(|binding| binding.listing >= Listing::Footer);
        while flow(&bindings, width).any(|(_, row)| row >= most_rows)
            && let Some(last) =
                bindings.iter().rposition(|binding| binding.listing < Listing::Always)
        {
            bindings.remove(last);
        }
        // A game's keys come and go as it is played, and its panels should not jump when they do.
        let playing = model.form.is_none()
            && model.help.is_none()
            && !matches!(model.screen, Screen::Menu(_));
        let least_rows = if playing && width < 140 { most_rows } else { 1 };
        let mut places: Vec<_> = flow(&bindings, width).collect();
        let general = bindings
            .iter()
            .position(|binding| matches!(binding.keys[..], [(_, Msg::OpenSettings(_))]));
        if let Some(general) = general.filter(|&at| least_rows > 1 && places[at].1 == 0) {
            // With two rows anyway, the keys that every screen shares get the second.
            places.splice(general.., flow(&bindings[general..], width).map(|(x, y)| (x, y + 1)));
        }
        let height = places.last().map_or(1, |(_, row)| row + 1).max(least_rows);
        let placed =
            places.into_iter().zip(bindings).map(|((x, y), binding)| (x, y, binding)).collect();
        Self { placed, height }
    }

    pub fn height(&self) -> u16 {
        self.height
    }

    pub fn draw(&self, page: &mut Page, area: Rect) {
        for (x, y, binding) in &self.placed {
            let hint = hint(binding);
            if let Some(msg) = binding.click() {
                page.on_click(part(area, *x, *y, cells(hint.width()), 1), msg);
            }
            page.put(area, *x, *y, hint);
        }
    }
}

fn hint(binding: &Binding) -> Line<'_> {
    Line::from(vec![Span::styled(&binding.label, theme::ACCENT), " ".into(), binding.brief.into()])
}

fn flow(bindings: &[Binding], width: u16) -> impl Iterator<Item = (u16, u16)> {
    bindings.iter().scan((1, 0), move |(x, y), binding| {
        let length = cells(hint(binding).width());
        if *x + length > width {
            (*x, *y) = (1, *y + 1);
        }
        let place = (*x, *y);
        *x += length + GAP;
        Some(place)
    })
}
