//! The coach: a winning move, and the reason for it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::takeaway::{Game, Last};
use crate::solve::pattern::{self, Pattern};
use crate::solve::takeaway::Solution;
use crate::view::page::{Page, cells, top};
use crate::view::theme;

pub fn legend() -> Line<'static> {
    Line::from(vec![Span::styled("◆", theme::COACH), " loses for the next to move".into()])
}

pub fn advice(solution: &Solution, game: &Game) -> String {
    let (rules, heaps) = (game.rules(), game.heaps());
    let winning = solution.winning_moves(heaps).next();
    let losing_position = winning.map_or(heaps, |played| heaps.after(played));
    let pattern = Pattern::at(rules, losing_position);
    let verdict = match (
        winning.map(|played| format!("take {}", heaps.spell(played))),
        pattern.map(describe),
    ) {
        (Some(take), Some(target)) => format!("{take}, to leave {target}."),
        (Some(take), None) if rules.moves(losing_position).next().is_none() => {
            format!("{take}, the last move.")
        }
        (Some(take), None) => format!("{take}. Whatever the reply, you can still force a win."),
        (None, Some(target)) => format!("no winning move exists, as you face {target}."),
        (None, None) => {
            "no winning move exists: perfect play beats every move from here.".to_owned()
        }
    };
    let exception = match (pattern, rules.last) {
        (Some(Pattern::BinarySum { .. }), Last::Loses) => {
            " Exception: once only 1s would be left, leave an odd number of them."
        }
        _ => "",
    };
    format!("Coach: {verdict}{exception}")
}

fn describe(pattern: Pattern) -> String {
    match pattern {
        Pattern::Leave(0) => "nothing".to_owned(),
        Pattern::Leave(_) => "just the last one".to_owned(),
        Pattern::Multiple { period, extra: 0 } => format!("a multiple of {period}"),
        Pattern::Multiple { period, .. } => format!("one more than a multiple of {period}"),
        Pattern::BinarySum { period: None } => "a binary sum of 0".to_owned(),
        Pattern::BinarySum { period: Some(period) } => {
            format!("remainders by {period} with a binary sum of 0")
        }
        Pattern::OddSingles { period: None } => {
            "an odd number of heaps of 1. With only 1s left, that replaces the binary sum"
                .to_owned()
        }
        Pattern::OddSingles { period: Some(period) } => {
            format!(
                "an odd number of heaps one over a multiple of {period}, and the rest multiples of it"
            )
        }
    }
}

/// Works the binary sum at the top of `area`, if the rules have one, and returns the rest.
pub fn binary_sum(page: &mut Page, area: Rect, game: &Game) -> Rect {
    let heaps = game.heaps();
    let Some(Pattern::BinarySum { period } | Pattern::OddSingles { period }) =
        Pattern::at(game.rules(), heaps)
    else {
        return area;
    };
    let largest = game.rules().heaps.iter().copied().max().unwrap_or(1);
    let digits = period.map_or(largest, |period| period - 1).ilog2() as usize + 1;
    let row = |label: String, value: usize| format!("{label:<9}{value:>3} = {value:0digits$b}");
    let heap = |(heap, size): (usize, usize)| {
        Line::from(row(
            period.map_or(format!("heap {}", heap + 1), |period| {
                format!("{} % {period}", heaps[heap])
            }),
            size,
        ))
    };
    let mut lines: Vec<Line> = pattern::remainders(heaps, period).enumerate().map(heap).collect();
    lines.push(Line::styled(
        row("sum".to_owned(), pattern::binary_sum(heaps, period)),
        theme::COACH,
    ));
    let [own, rest] = top(area, cells(lines.len()) + 2);
    let inner = page.panel(own, "Binary sum, no carry");
    page.lines(inner, lines);
    rest
}
