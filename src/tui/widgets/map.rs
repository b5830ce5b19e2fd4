//! Where perfect Pig rolls and where it holds, against one score of the opponent's.

use ratatui::prelude::*;

use super::axes::{Axes, Axis, Unit};
use super::panel::note;
use super::{Charset, theme};
use crate::games::rules::pig::{Choice, Position};
use crate::games::solve::pig::Solution;
use crate::text::list;

pub struct Map {
    /// By my score and then the turn total, up to the total that wins.
    choices: Vec<Vec<Choice>>,
    /// The position that is marked.
    now: Position,
    charset: Charset,
}

impl Map {
    /// Both scores must be short of the goal.
    pub fn new(solution: &Solution, now: Position, charset: Charset) -> Self {
        let turn =
            |mine| solution.turn(mine, now.theirs).into_iter().map(|odds| odds.best()).collect();
        Self { choices: (0..solution.goal().size()).map(turn).collect(), now, charset }
    }

    pub fn title(against: usize, compact: bool) -> String {
        match compact {
            true => format!("Total by score, against {against}"),
            false => {
                format!("Against a score of {against}: turn total (up) by your score (across)")
            }
        }
    }

    pub fn legend() -> Line<'static> {
        note(vec![
            "█".fg(theme::YOU),
            " roll  ".into(),
            "·".fg(theme::MUTED),
            " hold  ".into(),
            "█".fg(theme::WOOD),
            " your score  ".into(),
            "@".bold(),
            " you".into(),
        ])
    }

    /// None once holding wins.
    fn choice(&self, mine: usize, total: usize) -> Option<Choice> {
        self.choices.get(mine)?.get(total).copied()
    }

    pub fn advice(&self) -> Choice {
        self.choice(self.now.mine, self.now.turn_total).unwrap_or(Choice::Hold)
    }

    /// The turn totals at which the marked score holds, which the picture can only sample.
    pub fn holds(&self) -> String {
        let winning = self.choices[self.now.mine].len();
        let holds: Vec<usize> = (0..=winning)
            .filter(|&total| self.choice(self.now.mine, total) != Some(Choice::Roll))
            .collect();
        let span = |run: &[usize]| match (run[0], run[run.len() - 1]) {
            (first, last) if last == winning => format!("{first}+"),
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}–{last}"),
        };
        list(holds.chunk_by(|a, b| a + 1 == *b).map(span), "or")
    }

    /// Among the rolls it is solid, as they are.
    fn marker(&self) -> Span<'static> {
        match self.advice() {
            Choice::Roll => "@".bold().reversed(),
            Choice::Hold => "@".bold(),
        }
    }

    /// A cell holds two samples, one above the other.
    fn cell(&self, upper: Option<Choice>, lower: Option<Choice>) -> Span<'static> {
        let rolls = (upper == Some(Choice::Roll), lower == Some(Choice::Roll));
        match (rolls, self.charset) {
            ((false, false), _) if lower.is_none() => " ".into(),
            ((false, false), _) => "·".fg(theme::MUTED),
            ((true, true), _) | ((true, false), Charset::Ascii) => "█".fg(theme::YOU),
            ((true, false), Charset::Unicode) => "▀".fg(theme::YOU),
            ((false, true), Charset::Unicode) => "▄".fg(theme::YOU),
            ((false, true), Charset::Ascii) => "=".fg(theme::YOU),
        }
    }
}

impl Widget for &Map {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (goal, Position { mine, turn_total, .. }) = (self.choices.len(), self.now);
        // The height is fixed, so that it holds still as the opposing score is changed.
        let highest = (goal / 2).max(goal.min(30)).max(turn_total.next_multiple_of(10));
        let axis = |high: usize| Axis { low: 0.0, high: high as f64, unit: Unit::Whole };
        let axes = Axes::new(axis(goal), axis(highest), area);
        axes.render(area, buf);

        let marker = axes.position((mine as f64, turn_total as f64));
        for position in axes.field.positions() {
            // The marker's column is sampled at its very score, so that its neighbours agree with it.
            let score = match marker {
                Some(marker) if marker.x == position.x => mine,
                _ => axes.x.value(f64::from(position.x - axes.field.x)).round() as usize,
            };
            let row = f64::from(axes.field.bottom() - 1 - position.y);
            let [upper, lower] = [0.25, -0.25]
                .map(|half| self.choice(score, axes.y.value(row + half).round() as usize));
            let cell = match marker {
                Some(marker) if marker == position => self.marker(),
                Some(marker) if marker.x == position.x => self.cell(upper, lower).fg(theme::WOOD),
                _ => self.cell(upper, lower),
            };
            buf.set_span(position.x, position.y, &cell, 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rules::pig::USUAL_GOAL;

    #[test]
    fn a_marker_that_rolls_stands_among_the_rolls() {
        let solution = Solution::new(USUAL_GOAL);
        for (width, height) in [(40, 6), (76, 17), (156, 38)] {
            for (mine, turn_total) in
                [0, 9, 33, 62].into_iter().flat_map(|mine| (0..35).map(move |total| (mine, total)))
            {
                let map =
                    Map::new(&solution, Position { mine, theirs: 0, turn_total }, Charset::Unicode);
                let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
                map.render(buf.area, &mut buf);
                let marker = buf.area.positions().find(|&at| buf[at].symbol() == "@").unwrap();
                let rolls = solution.odds(map.now).best() == Choice::Roll;
                assert_eq!(buf[marker].modifier.contains(Modifier::REVERSED), rolls);
                let hold_is_below = buf[(marker.x, marker.y + 1)].symbol() == "·";
                assert!(!(rolls && hold_is_below), "{mine} {turn_total} at {width}x{height}");
            }
        }
    }
}
