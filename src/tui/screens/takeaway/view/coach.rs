//! The coach: what to leave, and why.

use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use crate::games::rules::takeaway::{Game, Rules};
use crate::games::solve::pattern::{self, Pattern};
use crate::games::solve::takeaway::Solution;
use crate::games::solve::worth::Worth;
use crate::text::list;
use crate::tui::screens::words::Names;
use crate::tui::widgets::{Grouping, Window, cells, note, panel, theme};

pub fn legend() -> Line<'static> {
    note(vec!["▲".fg(theme::GOOD), " leave this many".into()])
}

/// One heap is regrouped by the winning round, so that the pattern is seen.
pub fn grouping(rules: Rules) -> Grouping {
    match Pattern::at(rules, rules.heaps) {
        Some(Pattern::Multiple { period: size @ ..=12, extra }) => Grouping { size, first: extra },
        _ => Grouping::FIVES,
    }
}

/// Each heap's sizes that are good to leave.
pub fn marks(solution: &Solution, game: &Game) -> Vec<(usize, usize)> {
    let heaps = game.heaps();
    let sizes = |heap| solution.losing_sizes(heaps, heap).map(move |size| (heap, size));
    // Among several heaps, a size is only good while the others stay as they are, so it must be one move away.
    let tells = |&(heap, size): &(usize, usize)| {
        heaps.single().is_some()
            || game.legal_moves().any(|it| it.heap == heap && it.take + size == heaps[heap])
    };
    (0..heaps.len()).flat_map(sizes).filter(tells).collect()
}

pub fn advice(solution: &Solution, game: &Game, names: Names) -> String {
    let (rules, heaps) = (game.rules(), game.heaps());
    let they_take = names.other_side_takes();
    let Some(best) = solution.winning_moves(heaps).next() else {
        return match Pattern::at(rules, heaps) {
            _ if heaps.total() == 1 => "No move wins: only the last one is left.".to_owned(),
            Some(Pattern::Multiple { period, .. }) => {
                format!("No move wins: whatever you take, best play takes {period} minus that.")
            }
            Some(Pattern::Doubling { .. }) => {
                let next = pattern::halved(heaps.total());
                format!("No move wins: whatever you take, best play leaves {next}.")
            }
            Some(pattern) => format!("No move wins: you face {}.", describe(pattern)),
            None => "No move wins: perfect play has an answer to each.".to_owned(),
        };
    };
    let (take, left) = (heaps.spell(best), heaps.after(best));
    match Pattern::at(rules, left) {
        _ if rules.moves(left).next().is_none() => format!("Take {take}: the last move wins."),
        Some(Pattern::Multiple { period, .. }) if left.total() > 1 => {
            format!(
                "Take {take} and leave {}. Then whatever {they_take}, take {period} minus that.",
                left.total()
            )
        }
        Some(Pattern::Doubling { .. }) if left.total() > 1 => {
            let (now, next) = (left.total(), pattern::halved(left.total()));
            format!("Take {take} and leave {now}. Then whatever {they_take}, leave {next}.")
        }
        Some(pattern @ Pattern::OddSingles(_)) => {
            format!("The exception: take {take}, to leave {}.", describe(pattern))
        }
        Some(pattern) => format!("Take {take}, to leave {}.", describe(pattern)),
        None => format!("Take {take}. Whatever the reply, you can still force a win."),
    }
}

/// A step towards a winning move, which stops short of naming it.
pub fn hint(solution: &Solution, game: &Game) -> String {
    let heaps = game.heaps();
    let Some(best) = solution.winning_moves(heaps).next() else {
        return "No move wins from here. Press u to take one back.".to_owned();
    };
    let (left, from) = (heaps.after(best), best.heap + 1);
    let smaller = solution.losing_sizes(heaps, 0).filter(|size| (1..left[0]).contains(size));
    match (heaps.single(), &Vec::from_iter(smaller.take(3))[..], Pattern::at(game.rules(), left)) {
        (Some(_), [], _) => "The end is near: try each move in your head.".to_owned(),
        (Some(_), sizes, _) => {
            format!("Whoever must move at {} loses. Work up from there.", list(sizes, "or"))
        }
        (None, _, Some(pattern)) => {
            format!("Take from heap {from}, to leave {}.", describe(pattern))
        }
        (None, _, None) => format!("A winning move takes from heap {from}."),
    }
}

fn describe(pattern: Pattern) -> String {
    match pattern {
        Pattern::Leave(_) | Pattern::Multiple { .. } | Pattern::Doubling { .. } => {
            "just the last one".to_owned()
        }
        Pattern::BinarySum(Worth::Size) => "a binary sum of 0".to_owned(),
        Pattern::BinarySum(Worth::Remainder { period }) => {
            format!("remainders by {period} with a binary sum of 0")
        }
        Pattern::BinarySum(Worth::Halved) => "worths with a binary sum of 0".to_owned(),
        Pattern::OddSingles(Worth::Size) => "an odd number of 1s".to_owned(),
        Pattern::OddSingles(Worth::Remainder { period }) => {
            format!("an odd number of 1s by {period}s")
        }
        Pattern::OddSingles(Worth::Halved) => "an odd number of heaps worth 1".to_owned(),
    }
}

/// The heaps, added in binary without carrying.
pub struct BinarySum<'a> {
    game: &'a Game,
    worth: Worth,
    window: Window,
}

impl<'a> BinarySum<'a> {
    /// None where the rules have no such sum.
    pub fn of(game: &'a Game, window: Window) -> Option<Self> {
        let worth = Pattern::at(game.rules(), game.heaps())?.worth()?;
        Some(Self { game, worth, window })
    }

    pub fn height(&self) -> u16 {
        const SUM_AND_BORDERS: u16 = 3;
        cells(self.game.heaps().len()) + SUM_AND_BORDERS
    }
}

impl Widget for BinarySum<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let heaps = self.game.heaps();
        let digits = self.worth.digits(self.game.rules().heaps);
        let row = |label: String, value: usize| {
            Row::new([label, format!("{value:>2} = {value:0digits$b}")])
        };
        let label = |heap: usize| match self.worth {
            Worth::Size => format!("heap {}", heap + 1),
            Worth::Remainder { period } => format!("{}%{period}", heaps[heap]),
            Worth::Halved => format!("{} worth", heaps[heap]),
        };
        let rows = self.worth.of_each(heaps).enumerate().map(|(heap, size)| row(label(heap), size));
        let sum = row("xor".to_owned(), self.worth.binary_sum(heaps));
        let table = Table::new(rows, [Constraint::Fill(1), Constraint::Length(cells(digits) + 5)])
            .footer(sum.bold())
            .block(panel("Binary sum", self.window));
        Widget::render(table, area, buf);
    }
}
