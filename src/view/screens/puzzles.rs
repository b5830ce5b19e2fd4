//! The list of puzzles, beside the chosen one's position.

use ratatui::prelude::*;
use ratatui::widgets::{List, ListState};

use super::preview::Preview;
use crate::app::Entry;
use crate::app::Request;
use crate::app::setup::{Preset, Setup};
use crate::app::{Drawn, Model};
use crate::game::puzzle::Puzzle;
use crate::view::widgets::{Header, panel, scrollbar};
use crate::view::window::{Room, Window};
use crate::view::{theme, words};

pub struct PuzzlesScreen<'a> {
    pub model: &'a Model,
    pub chosen: Puzzle,
    pub window: Window,
}

impl StatefulWidget for PuzzlesScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let [header, body] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        Header {
            title: Entry::Puzzles.about().title.to_owned(),
            rule: vec!["you move first, against perfect play".to_owned(), String::new()],
            aside: vec![words::puzzles_solved(self.model.record())],
        }
        .render(header, buf);
        let list_width = match self.window.room {
            Room::Compact => area.width,
            Room::Normal => 32,
            Room::Large => 42,
        };
        let [list, preview] = body.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
        self.render_list(list, buf, drawn);
        if !preview.is_empty() {
            let block = panel(self.chosen.name(), self.window);
            let setup = Setup::Takeaway(Preset::Puzzle(self.chosen).setup());
            Preview { setup, window: self.window }.render(block.inner(preview), buf);
            block.render(preview, buf);
        }
    }
}

impl PuzzlesScreen<'_> {
    fn render_list(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let block = panel("One idea each", self.window);
        let (inner, count) = (block.inner(area), Puzzle::all().len());
        let pitch = (usize::from(inner.height) / count).clamp(1, 2);
        let items = Puzzle::all()
            .map(|puzzle| Text::from([self.line(puzzle), Line::default()][..pitch].to_vec()));
        let list = List::new(items)
            .block(block)
            .highlight_symbol(Line::styled("▶ ", theme::KEY))
            .scroll_padding(2);
        let mut state = ListState::default().with_selected(Some(self.chosen.number() - 1));
        StatefulWidget::render(list, area, buf, &mut state);

        for (puzzle, row) in Puzzle::all().skip(state.offset()).zip(inner.rows().step_by(pitch)) {
            drawn.on_click(row, Request::Open(Entry::Takeaway(Preset::Puzzle(puzzle))));
        }
        let visible = usize::from(inner.height);
        scrollbar(area, buf, state.offset(), count.saturating_sub(visible), visible);
    }

    fn line(&self, puzzle: Puzzle) -> Line<'static> {
        let mark = if self.model.record().has_solved(puzzle) {
            "✓".fg(theme::GOOD).bold()
        } else if self
            .model
            .screen_at(Entry::Takeaway(Preset::Puzzle(puzzle)))
            .is_some_and(|screen| screen.is_under_way())
        {
            "…".fg(theme::YOU)
        } else {
            " ".into()
        };
        let style = if puzzle == self.chosen { theme::SELECTED } else { Style::new() };
        Line::from(vec![
            format!("{:>2} ", puzzle.number()).fg(theme::MUTED),
            Span::styled(format!(" {:19}", puzzle.name()), style),
            " ".into(),
            mark,
        ])
    }
}
