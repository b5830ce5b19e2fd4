//! Where perfect play rolls and where it holds, for one score of the opponent's.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::pig::Pig;
use crate::game::pig::{Choice, Position};
use crate::text::list;
use crate::view::page::{Page, Room, bottom, cells, wrapped};
use crate::view::toolkit::pixels::half_blocks;
use crate::view::toolkit::plot::{self, Axis};
use crate::view::toolkit::styles as theme;

pub fn draw(page: &mut Page, area: Rect, screen: &Pig, against: usize) {
    let Some(solution) = &screen.solution else {
        return page.put(area, 1, 1, "Solving…");
    };
    let goal = solution.goal().size();
    let choices = |mine| solution.turn(mine, against).into_iter().map(|odds| odds.best()).collect();
    // By my score and then the turn total, up to the total that wins.
    let map: Vec<Vec<Choice>> = (0..goal).map(choices).collect();
    let now = Some(screen.game.state().position).filter(|_| screen.game.winner().is_none());

    let compact = page.room == Room::Compact;
    let caption = now.map_or_else(Vec::new, |now| {
        wrapped(&caption(&map[now.mine], now, against, compact), area.width - 2, theme::PLAIN)
    });
    let [panel, below] = bottom(area, page.by_room([1, 2, 2]));
    page.lines(Rect { x: below.x + 1, width: below.width - 1, ..below }, caption);
    let title = match compact {
        true => format!("Turn total by score, against {against}"),
        false => format!("Perfect play against a score of {against}: turn total ↑ by your score →"),
    };
    let inner = page.panel(panel, &title);
    let legend = [
        Span::styled("█", theme::DATA),
        " roll  · hold  ".into(),
        Span::styled("@", theme::BAD),
        if compact { " now" } else { " now  blank: hold and win" }.into(),
    ];
    page.footnote(panel, Line::from_iter(legend));

    let highest_roll =
        map.iter().filter_map(|turn| turn.iter().rposition(|&choice| choice == Choice::Roll)).max();
    let highest = highest_roll.max(now.map(|now| now.turn_total)).unwrap_or(0);
    let top = (highest + 5).next_multiple_of(10).min(goal - 1);
    let ticks =
        |most: usize| (0..=most).step_by(if most < 20 { 2 } else { 10 }).map(|tick| tick as f64);
    let x = Axis::new([0.0, (goal - 1) as f64], ticks(goal - 1), |score| score.to_string());
    let y = Axis::new([0.0, top as f64], ticks(top), |total| format!("{total:>3}"));
    let field = plot::axes(page, inner, &x, &y);

    // Each cell is two samples, one above the other.
    let sample = |step: usize, steps: usize, most: usize| (step * most + steps / 2) / steps.max(1);
    let (columns, halves) = (usize::from(field.width), 2 * usize::from(field.height));
    for (row, upper_half) in (1..halves).rev().step_by(2).enumerate() {
        let cell = |column: usize| {
            let turn = &map[sample(column, columns - 1, goal - 1)];
            let [upper, lower] =
                [upper_half, upper_half - 1].map(|half| turn.get(sample(half, halves - 1, top)));
            match half_blocks(upper == Some(&Choice::Roll), lower == Some(&Choice::Roll)) {
                ' ' if lower.is_some() => Span::styled("·", theme::MUTED),
                glyph => Span::styled(glyph.to_string(), theme::DATA),
            }
        };
        page.put(field, 0, cells(row), Line::from_iter((0..columns).map(cell)));
    }
    if let Some(now) = now {
        let row =
            field.height.saturating_sub(1 + y.cell(now.turn_total.min(top) as f64, field.height));
        page.put(field, x.cell(now.mine as f64, field.width), row, Line::styled("@", theme::BAD));
    }
}

/// The exact rule for the present score, which the picture can only sample.
fn caption(turn: &[Choice], now: Position, against: usize, compact: bool) -> String {
    let Position { mine, theirs, turn_total } = now;
    let holds: Vec<usize> = (0..=turn.len())
        .filter(|&total| turn.get(total).is_none_or(|&choice| choice == Choice::Hold))
        .collect();
    let span = |run: &[usize]| match (run[0], run[run.len() - 1]) {
        (first, last) if last == turn.len() => format!("{first}+"),
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}–{last}"),
    };
    let spans = list(holds.chunk_by(|a, b| a + 1 == *b).map(span), "or");
    match compact {
        true => format!("At {mine}–{against}, hold on {spans}."),
        false => format!(
            "Now: {mine} against {theirs}, with {turn_total} at stake.\nWith {mine} against {against}, hold on a turn total of {spans}."
        ),
    }
}
