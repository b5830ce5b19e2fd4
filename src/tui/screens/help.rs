//! The rules and every key of the screen underneath.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;
use strum::VariantArray;

use super::{Entry, Settings, Setup, words};
use crate::tui::keys::{Binding, Group, table};
use crate::tui::widgets::{Header, Window, cells, note, panel, scrollbar, theme, wrapped};
use crate::tui::{Drawn, Model, Screen};

const KEY_WIDTH: usize = 10;
/// Longer lines are hard to read.
const WIDEST: u16 = 100;

pub struct HelpScreen<'a> {
    pub model: &'a Model,
    pub scroll: usize,
    pub window: Window,
}

impl StatefulWidget for HelpScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::Max;
        let title = self.setup().map_or(self.entry().about().title.to_owned(), Setup::title);
        let aside = self.seed().into_iter().collect();
        let body = Header { title, aside, ..Header::default() }.over(area, buf);
        let mut block = panel("Help", self.window);
        let page = block.inner(body).centered_horizontally(Max(WIDEST));
        let text = self.text(page.width - 1);
        let hidden = text.height().saturating_sub(page.height.into());
        let first = self.scroll.min(hidden);
        drawn.scroll_limit = hidden;
        if first < hidden {
            block = block.title(note(Span::styled("↓ more", theme::KEY)).right_aligned());
        }
        block.render(body, buf);
        let page = page.centered_vertically(Max(cells(text.height())));
        Paragraph::new(text).scroll((cells(first), 0)).render(page, buf);
        scrollbar(body, buf, first, hidden, page.height.into());
    }
}

impl HelpScreen<'_> {
    fn entry(&self) -> Entry {
        self.model.subject().in_the_menu()
    }

    fn setup(&self) -> Option<Setup> {
        match self.model.form.as_ref().map(|form| form.read().0) {
            Some(Settings::Game(setup)) => Some(setup),
            Some(Settings::Nim(_)) | None => self.model.setup_at(self.model.subject()),
        }
    }

    fn seed(&self) -> Option<String> {
        match self.model.screen()? {
            Screen::Takeaway(game) => Some(format!("seed {}", game.contest.seed)),
            Screen::Pig(game) => Some(format!("seed {}", game.contest.seed)),
            Screen::Simulation(run) => Some(words::dice(run.spec.dice)),
            _ => None,
        }
    }

    fn text(&self, width: u16) -> Text<'static> {
        let more = self.entry().about().help;
        let mut text = Text::default();
        if let Some(setup) = self.setup() {
            text.extend(wrapped(&setup.rules_in_words(), width).into_iter().map(Line::bold));
            text.push_line("");
        }
        text.extend(self.keys(width));
        text.extend(wrapped(&format!("{more}\nThe keys h, j, k and l work as arrows."), width));
        text
    }

    /// The first group is the one that matters. Where there is room, the others stand beside it.
    fn keys(&self, width: u16) -> Vec<Line<'static>> {
        let mut bindings = table::all(self.model);
        bindings.retain(|binding| !binding.description.is_empty());
        let column = if self.window.is_compact() { width } else { width / 2 };
        let gutter = if self.window.is_compact() { 1 } else { 3 };
        let groups = Group::VARIANTS.iter().map(|&group| listed(group, &bindings, column - gutter));
        let mut groups = groups.filter(|lines| !lines.is_empty());
        let left = groups.next().unwrap_or_default();
        let right: Vec<Line> = groups.flatten().collect();
        if self.window.is_compact() {
            return [left, right].concat();
        }
        let side_by_side = |row: usize| {
            let mut line = left.get(row).cloned().unwrap_or_default();
            line.push_span(" ".repeat(usize::from(column).saturating_sub(line.width())));
            line.extend(right.get(row).cloned().unwrap_or_default());
            line
        };
        (0..left.len().max(right.len())).map(side_by_side).collect()
    }
}

/// A heading, its keys and a blank line, or nothing if this screen has no such keys.
fn listed(group: Group, bindings: &[Binding], width: u16) -> Vec<Line<'static>> {
    let mut lines = vec![Line::from(group.to_string().fg(theme::MUTED))];
    for binding in bindings.iter().filter(|binding| binding.group == group) {
        let description = wrapped(binding.description, width - cells(KEY_WIDTH));
        let labels = [binding.label.as_str()].into_iter().chain(std::iter::repeat(""));
        for (label, words) in labels.zip(description) {
            let key = Span::styled(format!("{label:KEY_WIDTH$}"), theme::KEY);
            lines.push([key].into_iter().chain(words).collect());
        }
    }
    lines.push(Line::default());
    if lines.len() > 2 { lines } else { Vec::new() }
}
