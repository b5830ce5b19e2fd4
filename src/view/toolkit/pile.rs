//! The pile, as ASCII art.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::pile_layout::PileLayout;
use crate::app::setup::Preset;
use crate::app::takeaway::Msg;
use crate::game::Player;
use crate::game::takeaway::{Heaps, Move, Ply};
use crate::view::page::{Page, cells, middle, part};
use crate::view::toolkit::styles as theme;

const TOOTHPICK: &str = include_str!("../../../assets/sticks/toothpick.txt");
const MATCHSTICK: &str = include_str!("../../../assets/sticks/matchstick.txt");

pub struct Pile {
    pub preset: Preset,
    pub start: Heaps,
    pub now: Heaps,
    pub lifted: Option<(Player, Move)>,
    pub last_move: Option<Ply>,
    /// The coach's marks: each heap's losing sizes.
    pub losing: Vec<Vec<usize>>,
}

impl Pile {
    pub fn untouched(preset: Preset, heaps: Heaps) -> Self {
        Self { preset, start: heaps, now: heaps, lifted: None, last_move: None, losing: Vec::new() }
    }

    pub fn draw(&self, page: &mut Page, area: Rect) {
        let gutter = if self.start.single().is_some() { 0 } else { page.by_room([5, 6, 8]) };
        let layout =
            PileLayout::new(&self.start, Size::new(area.width.saturating_sub(gutter), area.height));
        let firsts = |heap: usize| {
            (0..self.start[heap]).step_by(layout.per_row).map(move |first| (heap, first))
        };
        let rows: Vec<(usize, usize)> = (0..self.start.len()).flat_map(firsts).collect();

        let visible = usize::from(area.height / layout.row_height()).min(layout.rows);
        let lifted_row = self.lifted.and_then(|(_, Move { heap, take })| {
            rows.iter().rposition(|&row| row <= (heap, self.now[heap] - take))
        });
        let skipped = lifted_row.unwrap_or(0).saturating_sub(visible / 2).min(rows.len() - visible);
        for (more, arrow, y) in
            [(skipped > 0, "↑", 0), (skipped + visible < rows.len(), "↓", area.height.max(1) - 1)]
        {
            if more {
                page.put(area, 0, y, Line::styled(arrow, theme::ACCENT).right_aligned());
            }
        }

        let sprite = sprite(self.preset, layout.spacing.width, layout.stick);
        let block = middle(area, gutter + layout.width(), cells(visible) * layout.row_height());
        // A row spans the whole area, so that labels and marks may stand out past the sticks.
        let left = block.x.saturating_sub(area.x) + gutter;
        for (&(heap, first), index) in rows[skipped..][..visible].iter().zip(0..) {
            let y = block.y.saturating_sub(area.y) + index * layout.row_height();
            let row = Row {
                area: part(area, 0, y, area.width, layout.row_height()),
                left,
                layout,
                heap,
                first,
            };
            if gutter > 0 && (first == 0 || index == 0) {
                self.heap_label(page, &row, gutter);
            }
            for stick in first..self.start[heap].min(first + layout.per_row) {
                self.stick(page, &row, stick, &sprite);
            }
            self.marks(page, &row);
        }
    }

    fn heap_label(&self, page: &mut Page, row: &Row, gutter: u16) {
        let label = match self.lifted {
            Some((player, lifted)) if lifted.heap == row.heap => {
                Line::styled(format!("▶{}", row.heap + 1), theme::player(player))
            }
            _ => Line::styled(format!(" {}", row.heap + 1), theme::MUTED),
        };
        page.put(row.area, row.left - gutter, row.layout.lift + row.layout.stick / 2, label);
    }

    fn stick(&self, page: &mut Page, row: &Row, stick: usize, sprite: &[(&str, Style)]) {
        let PileLayout { spacing, lift, stick: height, labels, .. } = row.layout;
        let (x, left) = (row.column(stick), self.now[row.heap]);
        // The coach's marks take the first row of labels.
        let has_marks = self.losing.iter().any(|sizes| !sizes.is_empty());
        if labels > u16::from(has_marks) && (stick + 1).is_multiple_of(5) {
            let number = (stick + 1).to_string();
            let x = (x + spacing.width / 2).saturating_sub(cells(number.len()) / 2);
            page.put(row.area, x, lift + height + labels - 1, Line::styled(number, theme::MUTED));
        }
        if stick >= left {
            let just_taken = self
                .last_move
                .filter(|ply| ply.played.heap == row.heap && stick < ply.before[row.heap]);
            let (mark, style) =
                just_taken.map_or((".", theme::MUTED), |ply| ("x", theme::player(ply.player)));
            return page.put(
                row.area,
                x + spacing.width / 2,
                lift + height - 1,
                Line::styled(mark, style),
            );
        }

        let lifter = self
            .lifted
            .filter(|(_, lifted)| lifted.heap == row.heap && stick + lifted.take >= left);
        for (y, &(art, style)) in (0..).zip(sprite) {
            let (y, art, style) = match lifter {
                // With no room to rise, a lifted stick changes shape instead.
                Some((player, _)) if lift == 0 => (y, "#", theme::player(player)),
                Some((player, _)) => (y, art, theme::player(player)),
                None => (y + lift, art, style),
            };
            page.put(row.area, x, y, Line::styled(art, style));
        }
        let reach = part(
            row.area,
            x.saturating_sub(spacing.slack() / 2),
            0,
            spacing.width + spacing.slack(),
            lift + height,
        );
        page.on_click(reach, Msg::Point { heap: row.heap, before: stick });
    }

    /// Size `n` is marked under the `n`th stick, and size 0 before the first.
    fn marks(&self, page: &mut Page, row: &Row) {
        let PileLayout { spacing, lift, stick, labels, per_row, .. } = row.layout;
        for &size in self.losing.get(row.heap).into_iter().flatten() {
            let x = match size {
                0 if row.first == 0 => row.left.checked_sub(2),
                _ if (row.first + 1..=row.first + per_row).contains(&size) => {
                    Some(row.column(size - 1) + spacing.width / 2)
                }
                _ => None,
            };
            if let Some(x) = x {
                page.put(
                    row.area,
                    x,
                    lift + stick - u16::from(labels == 0),
                    Line::styled("◆", theme::COACH),
                );
            }
        }
    }
}

/// One row of one heap, starting at its stick number `first`.
struct Row {
    area: Rect,
    left: u16,
    layout: PileLayout,
    heap: usize,
    first: usize,
}

impl Row {
    fn column(&self, stick: usize) -> u16 {
        self.left + self.layout.spacing.column(stick - self.first)
    }
}

/// A stick's lines, each with its style.
///
/// An art file draws the stick four times: in a single cell, and then 1, 2 and 3 columns wide.
/// `=` marks the shaft, the line that repeats to make up the height.
fn sprite(preset: Preset, width: u16, height: u16) -> Vec<(&'static str, Style)> {
    let (art, tip) = match preset {
        Preset::TwentyThree => (TOOTHPICK, theme::STRONG),
        Preset::TwentyOne | Preset::Nim => (MATCHSTICK, theme::MATCH_HEAD),
    };
    let lines: Vec<&str> = art.lines().collect();
    let drawing = if height == 1 { 0 } else { usize::from(width) };
    let lines = lines.split(|line| line.is_empty()).nth(drawing).unwrap_or_default();
    let stretch = (usize::from(height) + 1).saturating_sub(lines.len()).max(1);
    let styled = |line: &&'static str| match line.strip_prefix('=') {
        Some(shaft) => [(shaft, theme::WOOD)].repeat(stretch),
        None => vec![(*line, tip)],
    };
    lines.iter().flat_map(styled).take(height.into()).collect()
}
