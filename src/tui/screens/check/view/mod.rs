//! Checking a program: the chooser, the results, or a replay. A program's text is always escaped.

mod checklist;
mod chooser;
mod list;
mod replay;
mod results;
mod table;

use ratatui::prelude::*;

pub use self::checklist::promises;
use super::Checking;
use super::chooser::Chooser;
use crate::text::capitalised;
use crate::tui::Drawn;
use crate::tui::widgets::{Message, Window, captioned, theme};

pub struct CheckScreen<'a> {
    pub screen: &'a Checking,
    pub log_scroll: usize,
    pub window: Window,
}

impl StatefulWidget for CheckScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let Self { screen, log_scroll, window } = self;
        let news = screen.news.as_ref().map(|news| match news {
            Ok(path) => Message::coloured(format!("Saved in {path}"), theme::GOOD),
            Err(reason) => Message::coloured(format!("{}.", capitalised(reason)), theme::BAD),
        });
        let height = news.as_ref().map_or(0, |news| news.height(area.width).min(3));
        let [area, below] =
            area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]));
        news.render(below, buf);
        let Some(results) = &screen.results else {
            return chooser::ChooserScreen { chooser: &screen.chooser, window }
                .render(area, buf, drawn);
        };
        let table = results.report().and_then(|report| report.findings.table.as_ref());
        match (results.replay, table) {
            (None, _) => {
                results::ResultsScreen { results, log_scroll, window }.render(area, buf, drawn)
            }
            (Some(_), Some(table)) => {
                table::TableScreen { results, table, window }.render(area, buf)
            }
            (Some(at), None) => {
                replay::ReplayScreen { results, at, log_scroll, window }.render(area, buf, drawn)
            }
        }
    }
}

/// What the menu shows.
pub fn preview(checking: Option<&Checking>, area: Rect, buf: &mut Buffer) {
    let caption = "It plays against your own program, and replays each bug that it finds.";
    let place = captioned(caption.to_owned(), area, buf);
    let exercise = checking.map_or(Chooser::default().exercise, |it| it.chooser.exercise);
    promises(exercise, place.width).render(place, buf);
}
