//! The menu: the title, the entries, and a preview of the chosen one.

use ratatui::prelude::*;
use ratatui::widgets::{List, ListState};

use super::standing;
use crate::tui::screens::puzzles::Puzzles;
use crate::tui::screens::{Entry, Preview, Request, Setup, check, strategies};
use crate::tui::widgets::{BigText, Message, Room, Window, cells, framed, panel, shortened, theme};
use crate::tui::{Drawn, Model, Screen};

/// So many entries come first and stand out, and a gap sets the rest apart.
const EXERCISES: usize = 3;

pub struct MenuScreen<'a> {
    pub model: &'a Model,
    pub chosen: Entry,
    pub window: Window,
}

impl StatefulWidget for MenuScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let (title_height, list_width) = match self.window.room {
            Room::Compact => (1, 30),
            Room::Normal => (6, 31),
            Room::Large => (10, 34),
        };
        let [title, body] = area.layout(&Layout::vertical([Length(title_height), Fill(1)]));
        self.render_title(title, buf);
        if self.window.is_compact() {
            let [list, below] = body.layout(&Layout::vertical([Fill(1), Length(2)]));
            self.render_entries(list.centered_horizontally(Length(list_width)), buf, drawn);
            let record = standing::record(self.model.record(), self.chosen).unwrap_or_default();
            Text::from_iter([self.about(self.chosen, below.width), record.fg(theme::YOU)])
                .centered()
                .render(below, buf);
        } else {
            let columns = Layout::horizontal([Length(list_width), Fill(1)]).spacing(1);
            let [list, preview] = body.layout(&columns.horizontal_margin(1));
            self.render_entries(list, buf, drawn);
            self.render_preview(preview, buf);
        }
    }
}

impl MenuScreen<'_> {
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
        let others = cells(Entry::MENU.len() - EXERCISES);
        let needed =
            |(first, rest): &(u16, u16)| first * cells(EXERCISES) + rest * others < area.height;
        let (first, rest) =
            [(4, 3), (3, 3), (3, 2), (3, 1), (2, 1)].into_iter().find(needed).unwrap_or((1, 1));
        let item = |(index, &entry): (usize, &Entry)| {
            let is_an_exercise = index < EXERCISES;
            let mut item = self.item(entry, if is_an_exercise { first } else { rest }, area.width);
            if index + 1 == EXERCISES && area.height > cells(Entry::MENU.len()) {
                item.push_line("");
            }
            if is_an_exercise {
                item.lines[0].style = Style::new().fg(theme::WOOD).bold();
            }
            item
        };
        let items: Vec<Text> = Entry::MENU.iter().enumerate().map(item).collect();
        let heights: Vec<u16> = items.iter().map(|item| cells(item.height())).collect();
        let area = area.centered_vertically(Constraint::Length(heights.iter().sum()));
        let mut y = area.y;
        for (&entry, height) in Entry::MENU.iter().zip(heights) {
            drawn.on_click(Rect { y, height, ..area }.intersection(area), Request::Open(entry));
            if entry == self.chosen {
                drawn.cursor = Position::new(area.x + 3, y);
            }
            y += height;
        }
        let list = List::new(items).highlight_symbol(Line::styled("▶ ", theme::KEY));
        let mut state = ListState::default()
            .with_selected(Entry::MENU.iter().position(|&entry| entry == self.chosen));
        StatefulWidget::render(list, area, buf, &mut state);
    }

    fn item(&self, entry: Entry, rows: u16, width: u16) -> Text<'static> {
        let style = if entry == self.chosen { theme::SELECTED } else { Style::new() };
        let left_at = standing::left_at(self.model, entry);
        let mark = match (&left_at, standing::changes(self.model, entry)) {
            (Some(_), _) if rows == 1 => "continue ",
            (None, Some(_)) if rows == 1 => "changed ",
            (Some(_), Some(_)) => "changed ",
            _ => "",
        };
        let name = format!(
            " {:1$}{mark}",
            self.name(entry),
            usize::from(width).saturating_sub(4 + mark.len())
        );
        let second_line = match left_at {
            Some(left_at) => Line::styled(format!(" Continue: {left_at}"), theme::YOU),
            None => Line::from(vec![" ".into(), self.about(entry, width.saturating_sub(3))]),
        };
        let mut lines = vec![Line::from(Span::styled(name, style)), second_line];
        lines.resize(rows.into(), Line::default());
        lines.into()
    }

    /// Its blurb, unless it is no longer the exercise that the blurb is about.
    fn about(&self, entry: Entry, width: u16) -> Span<'static> {
        match standing::changes(self.model, entry) {
            Some(changes) => shortened(&changes, width.into()).fg(theme::RIVAL),
            None => entry.about().blurb.fg(theme::MUTED),
        }
    }

    fn render_preview(&self, area: Rect, buf: &mut Buffer) {
        let inner = framed(panel(&self.name(self.chosen), self.window), area, buf);
        let left_at =
            standing::left_at(self.model, self.chosen).map(|at| format!("Continue: {at}"));
        let record = left_at
            .into_iter()
            .chain(standing::record(self.model.record(), self.chosen))
            .reduce(|first, second| format!("{first}\n{second}"))
            .map(|text| Message::coloured(text, theme::YOU));
        let changes = standing::changes(self.model, self.chosen).map(|changes| {
            Message::coloured(format!("{changes}\n(e has the way back)"), theme::RIVAL)
        });
        let height = |words: &Option<Message>| {
            Constraint::Length(words.as_ref().map_or(0, |words| words.height(inner.width).min(3)))
        };
        let rows = Layout::vertical([Constraint::Fill(1), height(&changes), height(&record)]);
        let [picture, middle, below] = inner.layout(&rows);
        changes.render(middle, buf);
        record.render(below, buf);
        let shown = match self.chosen {
            Entry::Strategies => return strategies::view::preview(self.window, picture, buf),
            Entry::Check => {
                let checking = match self.model.screen_at(Entry::Check) {
                    Some(Screen::Checking(checking)) => Some(&**checking),
                    _ => None,
                };
                return check::view::preview(checking, picture, buf);
            }
            Entry::Puzzles => Entry::Takeaway(
                self.model.unfinished_puzzle().unwrap_or(Puzzles::new(self.model.record()).chosen),
            ),
            Entry::Takeaway(_) | Entry::Simulation | Entry::Pig => self.chosen,
        };
        let unfinished = self.model.unfinished_at(shown);
        self.model
            .setup_at(shown)
            .map(|setup| Preview { setup, window: self.window, unfinished })
            .render(picture, buf);
    }

    fn name(&self, entry: Entry) -> String {
        self.model.setup_at(entry).map_or(entry.about().title.to_owned(), Setup::title)
    }
}
