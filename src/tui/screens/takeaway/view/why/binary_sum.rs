//! Several heaps as a table: each split into 8, 4, 2 and 1, over which columns are odd.

use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use crate::games::rules::takeaway::{Heaps, Move};
use crate::games::solve::pattern::Pattern;
use crate::games::solve::worth::Worth;
use crate::tui::screens::takeaway::Takeaway;
use crate::tui::widgets::{BigText, Window, cells, theme};

const HALVED_WORTH: &str = "A heap's worth is the heap of plain Nim that it plays like.\n\
    1 is worth 1, 2 is worth 0, and any other even heap is worth half its size.\n\
    An odd heap is worth what its half is: 11, 5 and 2 are all worth 0.";
const LABEL_WIDTH: u16 = 13;
/// Room for `even` in large letters.
const LARGE_CELL: Size = Size::new(20, 4);

pub struct BinarySum<'a> {
    screen: &'a Takeaway,
    heaps: Heaps,
    /// A winning move from the position that is explained.
    best: Option<Move>,
    is_played: bool,
    window: Window,
}

impl<'a> BinarySum<'a> {
    pub fn new(screen: &'a Takeaway, is_played: bool, window: Window) -> Self {
        let before = screen.explained();
        let best = screen.solution.winning_moves(before).next();
        let heaps = best.filter(|_| is_played).map_or(before, |best| before.after(best));
        Self { screen, heaps, best, is_played, window }
    }

    fn pattern(&self) -> Option<Pattern> {
        Pattern::at(self.screen.setup.rules, self.heaps)
    }

    pub fn title(&self) -> &'static str {
        if self.pattern().is_some() { "The binary sum" } else { "The heaps" }
    }

    pub fn sentences(&self) -> [String; 2] {
        let wins = self.screen.solution.mover_wins(self.heaps);
        let ones = if wins { "an even number" } else { "an odd number" };
        let state = match self.pattern() {
            None => "With gaps among the amounts, sizes have no binary sum".to_owned(),
            Some(Pattern::OddSingles(Worth::Size)) => format!("The exception: only 1s, {ones}"),
            Some(Pattern::OddSingles(Worth::Halved)) => {
                format!("No worth is above 1, and {ones} are 1")
            }
            Some(Pattern::OddSingles(_)) => format!("No remainder is above 1, and {ones} are 1"),
            Some(_) if wins => "A column is odd".to_owned(),
            Some(_) => "Every column is even".to_owned(),
        };
        let leads_to_the_exception = |best| {
            let after = Pattern::at(self.screen.setup.rules, self.heaps.after(best));
            matches!(
                (self.pattern(), after),
                (Some(Pattern::BinarySum(_)), Some(Pattern::OddSingles(_)))
            )
        };
        let next = match self.best {
            Some(best) if !self.is_played && leads_to_the_exception(best) => {
                format!("The exception: take {}.", self.heaps.spell(best))
            }
            Some(best) if !self.is_played => format!("Take {}.", self.heaps.spell(best)),
            _ if matches!(self.pattern(), Some(Pattern::BinarySum(_)))
                && !self.window.is_compact() =>
            {
                "Any move makes one odd, and the reply can win again.".to_owned()
            }
            _ if matches!(self.pattern(), Some(Pattern::OddSingles(_)))
                && !self.window.is_compact() =>
            {
                "This exception comes of the last one losing. Otherwise, even columns lose."
                    .to_owned()
            }
            _ => String::new(),
        };
        let next = match self.pattern().and_then(Pattern::worth) {
            Some(Worth::Halved) if !self.window.is_compact() => format!("{next}\n{HALVED_WORTH}"),
            _ => next,
        };
        [format!("{state}: the mover {}.", if wins { "wins" } else { "loses" }), next]
    }
}

/// One line of the sum.
struct Term {
    label: String,
    digits: Vec<Span<'static>>,
    style: Style,
}

impl BinarySum<'_> {
    /// The heaps, and last whether each column is odd.
    fn terms(&self) -> Vec<Term> {
        let (worth, digits) = match self.pattern().and_then(Pattern::worth) {
            Some(worth) => (worth, worth.digits(self.screen.setup.rules.heaps)),
            None => (Worth::Size, 0),
        };
        let powers = || (0..digits).rev().map(|digit| 1_usize << digit);
        let of_a_heap = |(heap, size): (usize, usize)| {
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
            let style = if is_taken_from { theme::KEY } else { Style::new() };
            Term { label, digits: powers().map(part).collect(), style }
        };
        let sum = worth.binary_sum(self.heaps);
        let parity = |power: usize| {
            if sum & power > 0 { "odd".fg(theme::RIVAL).bold() } else { "even".fg(theme::GOOD) }
        };
        let parities = Term {
            label: String::new(),
            digits: powers().map(parity).collect(),
            style: Style::new(),
        };
        worth.of_each(self.heaps).enumerate().map(of_a_heap).chain([parities]).collect()
    }

    fn render_large(&self, terms: Vec<Term>, area: Rect, buf: &mut Buffer) {
        let rows = Layout::vertical(vec![Constraint::Fill(1); terms.len()]).split(area);
        for (Term { label, digits, style }, row) in terms.into_iter().zip(rows.iter()) {
            let widths = [LABEL_WIDTH].into_iter().chain(vec![LARGE_CELL.width; digits.len()]);
            let places = Layout::horizontal(widths).split(*row);
            let middle = places[0].centered_vertically(Constraint::Length(1));
            Span::styled(label, style.bold()).render(middle, buf);
            for (digit, place) in digits.into_iter().zip(&places[1..]) {
                let colour = digit.style.fg.or(style.fg).unwrap_or_default();
                let place = place.centered_vertically(Constraint::Length(LARGE_CELL.height - 1));
                BigText { text: &digit.content, colour, charset: self.window.charset }
                    .render(place, buf);
            }
        }
    }
}

impl Widget for BinarySum<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::Length;
        let terms = self.terms();
        let (rows, columns) = (cells(terms.len()), cells(terms[0].digits.len()));
        let large = Size::new(LABEL_WIDTH + columns * LARGE_CELL.width, rows * LARGE_CELL.height);
        if self.window.is_large()
            && columns > 0
            && large.width <= area.width
            && large.height <= area.height
        {
            let height = Constraint::Max(large.height + 2 * rows);
            return self.render_large(terms, area.centered(Length(large.width), height), buf);
        }
        let gap = u16::from(area.height > 2 * rows);
        let column = (area.width.saturating_sub(LABEL_WIDTH) / columns.max(1)).clamp(2, 8) - 1;
        let row = |Term { label, digits, style }| {
            let digits = digits.into_iter().map(|digit| Line::from(digit).centered());
            Row::new([Line::from(label)].into_iter().chain(digits)).bottom_margin(gap).style(style)
        };
        let widths = [LABEL_WIDTH].into_iter().chain(vec![column; columns.into()]);
        let place = area
            .centered(Length(LABEL_WIDTH + (column + 1) * columns), Length(rows * (1 + gap) - gap));
        Widget::render(Table::new(terms.into_iter().map(row), widths), place, buf);
    }
}
