//! Finds the largest way to lay out the sticks of a pile in the room there is.

use std::cmp::Reverse;

use ratatui::layout::Size;

use crate::view::page::cells;

const GROUP: usize = 5;

/// How wide a stick is, how far apart two stand, and the extra gap after every fifth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spacing {
    pub width: u16,
    pitch: u16,
    gap: u16,
}

/// From the roomiest down, each with the lowest row that it looks right in.
const SPACINGS: [(Spacing, u16); 9] = [
    (Spacing { width: 3, pitch: 6, gap: 3 }, 8),
    (Spacing { width: 3, pitch: 5, gap: 2 }, 8),
    (Spacing { width: 2, pitch: 4, gap: 2 }, 7),
    (Spacing { width: 2, pitch: 3, gap: 2 }, 7),
    (Spacing { width: 1, pitch: 5, gap: 1 }, 2),
    (Spacing { width: 1, pitch: 3, gap: 2 }, 2),
    (Spacing { width: 1, pitch: 2, gap: 1 }, 2),
    (Spacing { width: 1, pitch: 1, gap: 1 }, 1),
    (Spacing { width: 1, pitch: 1, gap: 0 }, 1),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PileLayout {
    pub spacing: Spacing,
    pub per_row: usize,
    pub rows: usize,
    /// A row is made of these three, from the top: room to lift, the stick, and room for labels.
    pub lift: u16,
    pub stick: u16,
    pub labels: u16,
}

impl Spacing {
    /// The column of a stick, by its place in the row.
    pub fn column(self, place: usize) -> u16 {
        cells(place) * self.pitch + cells(place / GROUP) * self.gap
    }

    /// How far either side of a stick a click still counts, in all.
    pub fn slack(self) -> u16 {
        self.pitch - self.width
    }
}

impl PileLayout {
    /// If even the tightest layout has more rows than the room, the caller scrolls.
    pub fn new(heaps: &[usize], room: Size) -> Self {
        let longest = heaps.iter().copied().max().unwrap_or(1).max(1);
        let lay_out = |spacing: Spacing| {
            let fitting = (0..longest)
                .take_while(|&place| spacing.column(place) + spacing.width <= room.width)
                .count();
            let per_row =
                if fitting == longest { longest } else { (fitting / GROUP * GROUP).max(1) };
            let rows = heaps.iter().map(|size| size.div_ceil(per_row)).sum::<usize>().max(1);
            let height = (room.height / cells(rows)).max(1);
            let (lift, labels) = match height {
                1 => (0, 0),
                2..=3 => (1, 0),
                4..=10 => (1, 1),
                11..=23 => (2, 2),
                _ => (4, 2),
            };
            let stick = (height - lift - labels).min(8 * spacing.width);
            Self { spacing, per_row, rows, lift, stick, labels }
        };
        let fits = |&(spacing, lowest): &(Spacing, u16)| {
            Some(lay_out(spacing)).filter(|layout| room.height / cells(layout.rows) >= lowest)
        };
        // Sticks that stand apart and are tall enough to look like sticks matter most, then
        // having few rows. A tie goes to the last, which after `rev` is the roomiest.
        let merit = |layout: &Self| {
            let handsome =
                layout.spacing.slack() > 0 && (layout.per_row == longest || layout.stick >= 3);
            (handsome, layout.stick.min(2), Reverse(layout.rows))
        };
        let best = SPACINGS.iter().rev().filter_map(fits).max_by_key(merit);
        best.unwrap_or_else(|| lay_out(SPACINGS[SPACINGS.len() - 1].0))
    }

    pub fn row_height(self) -> u16 {
        self.lift + self.stick + self.labels
    }

    pub fn width(self) -> u16 {
        self.spacing.column(self.per_row - 1) + self.spacing.width
    }
}
