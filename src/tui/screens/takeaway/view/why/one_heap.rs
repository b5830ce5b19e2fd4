//! Each pile of one heap, marked won or lost from the piles that its moves leave.

use ratatui::prelude::*;

use super::shown_piles;
use crate::games::rules::takeaway::Last;
use crate::games::solve::pattern::Pattern;
use crate::text::list;
use crate::tui::screens::takeaway::Takeaway;
use crate::tui::screens::takeaway::view::preview::stick_art;
use crate::tui::screens::takeaway::why::FIRST_STEP;
use crate::tui::widgets::{BigText, Window, cells, stick, theme};

const MOST_LISTED: usize = 7;
const LARGE_MARK: Size = Size::new(5, 3);

pub struct OneHeap<'a> {
    pub screen: &'a Takeaway,
    pub size: usize,
    /// The pile that is being settled, or one past the last for the pattern.
    pub step: usize,
    pub window: Window,
}

pub fn legend() -> Line<'static> {
    Line::from(vec![mark(true), " the mover wins  ".into(), mark(false), " the mover loses".into()])
}

fn mark(wins: bool) -> Span<'static> {
    if wins { "W".fg(theme::YOU) } else { "L".fg(theme::RIVAL) }.bold()
}

impl OneHeap<'_> {
    fn wins(&self, pile: usize) -> bool {
        self.screen.solution.mover_wins(self.screen.setup.rules.heaps.with(0, pile))
    }

    /// The moves from the present pile.
    fn takes(&self) -> Vec<usize> {
        let pile = if self.step > self.size { 0 } else { self.step };
        self.screen.setup.rules.amounts.up_to(pile).collect()
    }

    fn losing(&self) -> Vec<usize> {
        (0..=self.size).filter(|&pile| !self.wins(pile)).collect()
    }

    /// The piles that the sentences and the arrows need to have in view.
    fn named(&self) -> Vec<usize> {
        if self.step > self.size {
            return [self.size].into_iter().chain(self.losing()).take(1 + MOST_LISTED).collect();
        }
        let left: Vec<usize> = self.takes().iter().map(|take| self.step - take).collect();
        let best = left.iter().find(|&&pile| !self.wins(pile));
        [Some(&self.step), best, left.last()].into_iter().flatten().copied().collect()
    }

    pub fn sentences(&self) -> [String; 2] {
        let (pile, takes) = (self.step, self.takes());
        if pile > self.size {
            return self.pattern();
        }
        let last = self.screen.setup.rules.last;
        let reason = match takes.iter().find(|&take| !self.wins(pile - take)) {
            _ if takes.is_empty() => {
                format!("From {pile} there is no move, and the last move {last}.")
            }
            Some(&take) if take == pile => format!("From {pile}, take all that is left, and win."),
            Some(take) => {
                format!("From {pile}, take {take} and leave the other side {}: an L.", pile - take)
            }
            None if takes == [pile] => format!("From {pile}, you must take the last one."),
            None => format!("From {pile}, every move leaves the other side a W."),
        };
        let outcome = if self.wins(pile) { Last::Wins } else { Last::Loses };
        let end = match (pile, self.window.is_compact()) {
            (FIRST_STEP, false) => {
                format!(
                    "\nAt 0 the other side has just taken the last one, so 0 is {}.",
                    if self.wins(0) { "a W" } else { "an L" }
                )
            }
            _ => String::new(),
        };
        [reason, format!("So whoever must move at {pile} {outcome}.{end}")]
    }

    fn pattern(&self) -> [String; 2] {
        let rules = self.screen.setup.rules;
        let losing = self.losing();
        let first: Vec<String> = losing.iter().take(MOST_LISTED).map(usize::to_string).collect();
        let leave = match losing.len() {
            ..=MOST_LISTED => format!("Leave {}.", list(first, "or")),
            _ => format!("Leave {}, or any other L.", first.join(", ")),
        };
        let repeats = |period: &usize| {
            (*period..=self.size).all(|pile| self.wins(pile) == self.wins(pile - period))
        };
        let rule = match (Pattern::at(rules, rules.heaps), (1..=self.size / 2).find(repeats)) {
            (Some(Pattern::Multiple { period, extra }), _) => {
                let more = if extra == 0 { "a" } else { "one more than a" };
                let rule = format!("That is {more} multiple of {period}.");
                match self.window.is_compact() {
                    true => rule,
                    false => format!("{rule} Then make each round add up to {period}."),
                }
            }
            (Some(Pattern::Doubling { first: 1 }), _) => {
                "That is one less than a power of two.".to_owned()
            }
            (Some(Pattern::Doubling { first }), _) => {
                format!("Above 0, that is one less than {} times a power of two.", first + 1)
            }
            (Some(_), _) => "One move gets there from any larger pile.".to_owned(),
            (None, Some(period)) => {
                format!("Up to {}, the marks repeat every {period}.", self.size)
            }
            (None, None) => format!("Up to {}, the marks have no short pattern.", self.size),
        };
        let start = match self.screen.solution.winning_moves(rules.heaps).next() {
            Some(best) => {
                format!("{} is a W, so whoever starts wins, by taking {}.", self.size, best.take)
            }
            None => {
                format!("{} is an L, so whoever starts loses: every move leaves a W.", self.size)
            }
        };
        [format!("{leave} {rule}"), start]
    }

    /// A line from the present pile, with an arrow down to each pile that a move leaves.
    fn render_moves(&self, column: impl Fn(usize) -> Option<u16>, area: Rect, buf: &mut Buffer) {
        let (takes, y) = (self.takes(), area.y);
        let (Some(from), Some(&most)) = (column(self.step), takes.last()) else { return };
        let mut write = |x: u16, y: u16, text: Span| {
            text.render(Rect::new(x, y, area.right().saturating_sub(x), 1).intersection(area), buf)
        };
        let furthest = column(self.step - most);
        let left = furthest.unwrap_or(area.x);
        write(left, y + 1, format!("{}╮", "─".repeat((from - left).into())).fg(theme::YOU));
        write(from, y + 2, "│".fg(theme::YOU));
        if furthest.is_some() && left >= area.x + 6 {
            write(left - 6, y, "take".fg(theme::MUTED));
        } else {
            write(from + 1, y, "taken".fg(theme::MUTED));
        }
        for take in takes {
            let Some(x) = column(self.step - take) else { continue };
            let style = if self.wins(self.step - take) {
                theme::KEY
            } else {
                Style::new().fg(theme::GOOD).bold().reversed()
            };
            write(x - cells(take.to_string().len() - 1), y, Span::styled(take.to_string(), style));
            write(x, y + 1, if take == most { "╭" } else { "┬" }.fg(theme::YOU));
            write(x, y + 2, Span::styled("▼", style));
        }
    }
}

impl Widget for OneHeap<'_> {
    /// Where the piles do not all fit, it shows the named ones and those up to the present one.
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let tightest = if self.size < 100 { 3 } else { 4 };
        let pitch = (area.width / cells(self.size + 1)).clamp(tightest, 9);
        let is_large = pitch > LARGE_MARK.width && area.height >= 20;
        let count = usize::from(area.width / pitch).min(self.size + 1);
        let highest = (self.step + 1).max(count.saturating_sub(1)).min(self.size);
        let shown = shown_piles::choose(&self.named(), highest, count);
        let left = area.x
            + (area.width - cells(count) * pitch) / 2
            + if is_large { pitch / 2 } else { tightest - 2 };
        let x_of = |place: usize| left + cells(place) * pitch;
        let column = |pile: usize| shown.iter().position(|&it| it == Some(pile)).map(x_of);

        let area = area
            .inner(Margin::new(0, u16::from(area.height > 11)))
            .centered_vertically(Constraint::Max(if is_large { 30 } else { 24 }));
        let arrows = if area.height >= 5 { 3 } else { 0 };
        let rows = [
            Length(arrows),
            Fill(1),
            Length(1),
            Length(if is_large { LARGE_MARK.height + 1 } else { 1 }),
        ];
        let [moves, sticks, numbers, marks] = area.layout(&Layout::vertical(rows));
        self.render_moves(column, moves, buf);
        let size = Size::new(pitch / 2, sticks.height);
        let sprite = stick(stick_art(self.screen.setup.preset), self.window.charset, size);
        for (x, &pile) in (0..).map(x_of).zip(&shown) {
            let Some(pile) = pile else {
                for row in [numbers, marks] {
                    "…".fg(theme::MUTED).render(Rect { x, width: 1, ..row }, buf);
                }
                continue;
            };
            let is_settled = pile <= self.step;
            let style = if is_settled { Style::new() } else { theme::MUTED.into() };
            if pile > 0 {
                let width = cells(sprite.width());
                let place = Rect { x: x - width.saturating_sub(1) / 2, width, ..sticks };
                (&sprite).render(place, buf);
                buf.set_style(place, style);
            }
            let number = Span::styled(
                pile.to_string(),
                if is_large && pile == self.step { style.reversed() } else { style },
            );
            let width = cells(number.width());
            number.render(Rect { x: x + 1 - width, width, ..numbers }, buf);
            let mark = if is_settled { mark(self.wins(pile)) } else { "·".fg(theme::MUTED) };
            if is_large && is_settled {
                let (colour, charset) = (mark.style.fg.unwrap_or_default(), self.window.charset);
                let place = Rect::from((Position::new(x - 2, marks.y + 1), LARGE_MARK));
                BigText { text: &mark.content, colour, charset }.render(place, buf);
            } else {
                let mark = if pile == self.step { mark.reversed() } else { mark };
                mark.render(Rect { x, width: 1, ..marks }, buf);
            }
        }
    }
}
