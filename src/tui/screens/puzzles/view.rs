//! The list of puzzles, beside the chosen one's position.

use ratatui::prelude::*;
use ratatui::widgets::{List, ListState};

use super::Puzzles;
use crate::tui::screens::{Entry, Preset, Preview, Request, words};
use crate::tui::store::record::Solved;
use crate::tui::widgets::{Header, Room, Window, framed, note, panel, scrollbar, theme};
use crate::tui::{Drawn, Model};

pub struct PuzzlesScreen<'a> {
    pub model: &'a Model,
    pub list: Puzzles,
    pub window: Window,
}

impl StatefulWidget for PuzzlesScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let header = Header {
            title: Entry::Puzzles.about().title.to_owned(),
            rule: vec!["you move first, against perfect play".to_owned(), String::new()],
            aside: vec![words::puzzles_solved(self.model.record())],
        };
        let body = header.over(area, buf);
        let list_width = match self.window.room {
            Room::Compact => area.width,
            Room::Normal => 34,
            Room::Large => 42,
        };
        let [list, preview] = body.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
        self.render_list(list, buf, drawn);
        let setup = self.model.setup_at(Entry::Takeaway(self.list.chosen));
        if let Some(setup) = setup.filter(|_| !preview.is_empty()) {
            let [run, _] = words::run(self.model.record());
            let unfinished = self.model.unfinished_at(Entry::of(setup));
            let block = match self.list.chosen {
                Preset::RandomPuzzle(_) if unfinished.is_none() => {
                    panel("One like this", self.window).title_bottom(note(run.fg(theme::YOU)))
                }
                _ => panel(&setup.title(), self.window),
            };
            Preview { setup, window: self.window, unfinished }
                .render(framed(block, preview, buf), buf);
        }
    }
}

impl PuzzlesScreen<'_> {
    fn render_list(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let rows = self.list.rows();
        let mut block = panel("One idea each", self.window);
        if rows.iter().any(|&row| self.solved(row) == Some(Solved::WithHelp)) {
            block = block.title(note("(✓) with help".fg(theme::MUTED)).right_aligned());
        }
        let inner = block.inner(area);
        let pitch = (usize::from(inner.height) / rows.len()).clamp(1, 2);
        let items =
            rows.iter().map(|&row| Text::from([self.line(row), Line::default()][..pitch].to_vec()));
        let list = List::new(items)
            .block(block)
            .highlight_symbol(Line::styled("▶ ", theme::KEY))
            .scroll_padding(2);
        let chosen = rows.iter().position(|&row| row == self.list.chosen);
        let mut state = ListState::default().with_selected(chosen);
        StatefulWidget::render(list, area, buf, &mut state);

        for (&row, place) in rows.iter().skip(state.offset()).zip(inner.rows().step_by(pitch)) {
            drawn.on_click(place, Request::Open(Entry::Takeaway(row)));
            if row == self.list.chosen {
                drawn.cursor = place.as_position();
            }
        }
        let visible = usize::from(inner.height);
        scrollbar(area, buf, state.offset(), rows.len().saturating_sub(visible), visible);
    }

    fn solved(&self, row: Preset) -> Option<Solved> {
        if let Preset::Puzzle(puzzle) = row { self.model.record().solved(puzzle) } else { None }
    }

    fn line(&self, row: Preset) -> Line<'static> {
        let is_unfinished = self.model.unfinished_at(Entry::Takeaway(row)).is_some();
        let mark = match self.solved(row) {
            Some(Solved::Alone) => " ✓".fg(theme::GOOD).bold(),
            Some(Solved::WithHelp) => "(✓)".fg(theme::MUTED),
            None if is_unfinished => " …".fg(theme::YOU),
            None => " ".into(),
        };
        let (number, name) = match row {
            Preset::Puzzle(puzzle) => (puzzle.number().to_string(), puzzle.name().to_owned()),
            _ if is_unfinished => ("+".to_owned(), format!("Resume: ◀ {} ▶", self.list.difficulty)),
            _ => ("+".to_owned(), format!("New: ◀ {} ▶", self.list.difficulty)),
        };
        let style = if row == self.list.chosen { theme::SELECTED } else { Style::new() };
        Line::from(vec![
            format!("{number:>2} ").fg(theme::MUTED),
            Span::styled(format!(" {name:19}"), style),
            " ".into(),
            mark,
        ])
    }
}
