//! Several heaps as a table: each split into 8, 4, 2 and 1, over which columns are odd.

use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use crate::games::rules::takeaway::{Heaps, Move};
use crate::games::solve::pattern::Pattern;
use crate::games::solve::worth::Worth;
use crate::tui::screens::takeaway::Takeaway;
use crate::tui::widgets::{Window, cells, theme};

const HALVED_WORTH: &str = "A heap's worth is the heap of plain Nim that it plays like: 1 for 1, 0 for 2, \
    then half of an even size. An odd size plays like its half: 7 like 3, and 3 like 1.";

pub struct BinarySum<'a> {
    screen: &'a Takeaway,
    heaps: Heaps,
    /// A winning move from the position that is explained.
    best: Option<Move>,
    is_played: bool,
}

impl<'a> BinarySum<'a> {
    pub fn new(screen: &'a Takeaway, is_played: bool) -> Self {
        let before = screen.explained();
        let best = screen.solution.winning_moves(before).next();
        let heaps = best.filter(|_| is_played).map_or(before, |best| before.after(best));
        Self { screen, heaps, best, is_played }
    }

    fn pattern(&self) -> Option<Pattern> {
        Pattern::at(self.screen.setup.rules, self.heaps)
    }

    pub fn title(&self) -> &'static str {
        if self.pattern().is_some() { "The binary sum" } else { "The heaps" }
    }

    pub fn sentences(&self, window: Window) -> [String; 2] {
        let wins = self.screen.solution.mover_wins(self.heaps);
        let state = match (self.pattern(), wins) {
            (None, _) => "With gaps among the amounts, sizes have no binary sum",
            (Some(Pattern::OddSingles(_)), true) => "The exception: only 1s, an even number",
            (Some(Pattern::OddSingles(_)), false) => "The exception: only 1s, an odd number",
            (Some(_), true) => "A column is odd",
            (Some(_), false) => "Every column is even",
        };
        let next = match self.best {
            Some(best) if !self.is_played => format!("Take {}.", self.heaps.spell(best)),
            _ if matches!(self.pattern(), Some(Pattern::BinarySum(_))) && !window.is_compact() => {
                "Any move makes one odd, and the reply can win again.".to_owned()
            }
            _ if matches!(self.pattern(), Some(Pattern::OddSingles(_))) && !window.is_compact() => {
                "Until only 1s are left, even columns lose. Then the last one decides.".to_owned()
            }
            _ => String::new(),
        };
        let next = match self.pattern().and_then(Pattern::worth) {
            Some(Worth::Halved) if !window.is_compact() => format!("{next}\n{HALVED_WORTH}"),
            _ => next,
        };
        [format!("{state}: the mover {}.", if wins { "wins" } else { "loses" }), next]
    }
}

impl Widget for BinarySum<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (worth, digits) = match self.pattern().and_then(Pattern::worth) {
            Some(worth) => (worth, worth.digits(self.screen.setup.rules.heaps)),
            None => (Worth::Size, 0),
        };
        let powers: Vec<usize> = (0..digits).rev().map(|digit| 1 << digit).collect();
        let row = |label: String, cell: &dyn Fn(usize) -> Span<'static>| {
            let cells = powers.iter().map(|&power| Line::from(cell(power)).centered());
            Row::new([Line::from(label)].into_iter().chain(cells))
        };
        let gap = u16::from(area.height > 2 * cells(self.heaps.len() + 1));
        let heap_row = |(heap, size): (usize, usize)| {
            let sticks = self.heaps[heap];
            let label = match worth {
                Worth::Size => format!("heap {}: {sticks}", heap + 1),
                Worth::Remainder { period } => format!("{sticks} = {}×{period} +", sticks / period),
                Worth::Halved => format!("{sticks}, worth {size}"),
            };
            let part = |power: usize| {
                if size & power > 0 { power.to_string().bold() } else { "·".fg(theme::MUTED) }
            };
            let is_taken_from = self.best.is_some_and(|best| best.heap == heap);
            row(label, &part).bottom_margin(gap).style(if is_taken_from {
                theme::KEY
            } else {
                Style::new()
            })
        };
        let sum = worth.binary_sum(self.heaps);
        let parity = |power: usize| {
            if sum & power > 0 { "odd".fg(theme::RIVAL).bold() } else { "even".fg(theme::GOOD) }
        };
        let rows = worth.of_each(self.heaps).enumerate().map(heap_row);
        let column = (area.width.saturating_sub(13) / cells(powers.len().max(1))).clamp(2, 8) - 1;
        let widths = [13].into_iter().chain(vec![column; powers.len()]);
        let size = Size::new(
            13 + (column + 1) * cells(powers.len()),
            cells(self.heaps.len()) * (1 + gap) + 1,
        );
        let place = area.centered(Constraint::Length(size.width), Constraint::Length(size.height));
        Widget::render(Table::new(rows, widths).footer(row(String::new(), &parity)), place, buf);
    }
}
