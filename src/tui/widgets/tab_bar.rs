//! A header with a screen's views as tabs on its right.

use crossterm::event::KeyCode;
use ratatui::prelude::*;
use ratatui::widgets::Tabs;
use strum::VariantArray;

use super::header::Header;
use super::{cells, theme};
use crate::tui::{Drawn, Msg};

pub struct TabBar {
    header: Header,
    /// Each tab's name, and what a click on it sends.
    tabs: Vec<(String, Msg)>,
    selected: usize,
}

impl TabBar {
    pub fn new<V, A>(header: Header, shown: V, show: fn(V) -> A) -> Self
    where
        V: VariantArray + ToString + PartialEq + Copy,
        A: Into<Msg>,
    {
        let tabs = V::VARIANTS.iter().map(|&view| (view.to_string(), show(view).into())).collect();
        Self { header, tabs, selected: V::VARIANTS.iter().take_while(|&&it| it != shown).count() }
    }
}

impl StatefulWidget for TabBar {
    type State = Drawn;

    /// Short of room it shows the selected tab alone, and a click on that goes to the next.
    fn render(mut self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let widths = |tabs: &[(String, Msg)]| -> Vec<u16> {
            tabs.iter().map(|(name, _)| cells(name.chars().count() + 2)).collect()
        };
        if widths(&self.tabs).iter().sum::<u16>() + cells(self.header.title.len()) + 2 > area.width
        {
            let name = format!("{} ▶", self.tabs[self.selected].0);
            (self.tabs, self.selected) = (vec![(name, Msg::Key(KeyCode::Tab.into()))], 0);
        }
        let widths = widths(&self.tabs);
        let columns = [Constraint::Fill(1), Constraint::Length(widths.iter().sum())];
        let [left, right] = area.layout(&Layout::horizontal(columns));
        drawn.cursor =
            Position::new(right.x + widths[..self.selected].iter().sum::<u16>() + 1, right.y);
        // The header's own margin may lie under the first tab's.
        self.header.render(Rect { width: left.width + 1, ..left }.intersection(area), buf);
        Tabs::new(self.tabs.iter().map(|(name, _)| format!(" {name} ")))
            .select(self.selected)
            .style(theme::MUTED)
            .highlight_style(theme::SELECTED)
            .padding("", "")
            .divider("")
            .render(right, buf);
        for ((_, msg), place) in
            self.tabs.into_iter().zip(right.layout_vec(&Layout::horizontal(widths)))
        {
            drawn.on_click(place, msg);
        }
    }
}
