//! Finds the largest way to set out the sticks of a pile in the room there is.

use std::cmp::Reverse;
use std::ops::Range;

use ratatui::layout::Size;

use crate::tui::widgets::cells;

/// Sticks stand in groups of `size`, after a first group of `first` if that is not 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grouping {
    pub size: usize,
    pub first: usize,
}

impl Grouping {
    pub const FIVES: Self = Self { size: 5, first: 0 };

    fn group_of(self, stick: usize) -> usize {
        (stick + self.size - self.first) / self.size
    }
}

/// How wide a stick is, how far apart two stand, and the extra gap between groups.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spacing {
    pub width: u16,
    pub pitch: u16,
    gap: u16,
}

const TIGHTEST: Spacing = Spacing { width: 1, pitch: 1, gap: 0 };
const WIDEST_STICK: u16 = 4;

/// From the tightest up, in small steps.
fn spacings() -> impl Iterator<Item = Spacing> {
    let apart = (1..=WIDEST_STICK).flat_map(|width| {
        (width + 1..=2 * width + 4).flat_map(move |pitch| {
            (pitch.div_ceil(3)..=pitch.min(4)).map(move |gap| Spacing { width, pitch, gap })
        })
    });
    [TIGHTEST, Spacing { gap: 1, ..TIGHTEST }].into_iter().chain(apart)
}

/// Some of one heap's sticks, standing side by side.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    pub heap: usize,
    pub sticks: Range<usize>,
}

#[derive(Debug, Clone)]
pub struct Arrangement {
    pub spacing: Spacing,
    grouping: Grouping,
    pub rows: Vec<Row>,
    /// A row is made of these three, from the top. The ruler also keeps it from the row below.
    pub lift: u16,
    pub stick: u16,
    pub ruler: u16,
}

impl Arrangement {
    /// If even the tightest arrangement has more rows than the room, the caller scrolls.
    pub fn best(heaps: &[usize], grouping: Grouping, room: Size) -> Self {
        let arrange = |spacing| Self::new(heaps, spacing, grouping, room);
        let fitting = spacings().map(arrange).filter(|candidate| {
            let Spacing { width, .. } = candidate.spacing;
            // A heap is broken into rows only for sticks of a good height.
            let shortest =
                if candidate.rows.len() > heaps.len() { 3 * width } else { 2 * width - 1 };
            let too_stubby = width > 1 && candidate.stick < shortest;
            candidate.rows.len() <= room.height.into() && !too_stubby
        });
        // Groups matter most, then sticks that stand apart and look like sticks, then few rows.
        // A tie goes to the last, which is the roomiest.
        let merit = |candidate: &Self| {
            let apart = candidate.spacing.pitch > candidate.spacing.width;
            let unbroken = candidate.rows.len() == heaps.len();
            (
                candidate.spacing.gap > 0,
                apart && (unbroken || candidate.stick >= 3),
                Reverse(candidate.rows.len()),
            )
        };
        fitting.max_by_key(merit).unwrap_or_else(|| arrange(TIGHTEST))
    }

    fn new(heaps: &[usize], spacing: Spacing, grouping: Grouping, room: Size) -> Self {
        let mut new = Self { spacing, grouping, rows: Vec::new(), lift: 0, stick: 1, ruler: 0 };
        for (heap, &size) in heaps.iter().enumerate() {
            let mut start = 0;
            while start < size {
                let end = new.row_end(start, size, room.width);
                new.rows.push(Row { heap, sticks: start..end });
                start = end;
            }
        }
        let height = (room.height / cells(new.rows.len().max(1))).max(1);
        new.ruler = u16::from(height > 1);
        new.lift = match height {
            0..=2 => 0,
            3..=4 => u16::from(new.rows.len() == 1),
            5..=10 => 1,
            11..=19 => 2,
            _ => 3,
        };
        new.stick = (height - new.lift - new.ruler).min(14 * spacing.width);
        new
    }

    /// Where a row that begins at `start` must end: after a whole group, if one fits.
    fn row_end(&self, start: usize, size: usize, width: u16) -> usize {
        let fits = |&end: &usize| self.column(start, end - 1) + self.spacing.width <= width;
        let between_groups = |&end: &usize| {
            end == size || self.grouping.group_of(end - 1) != self.grouping.group_of(end)
        };
        let ends = (start + 1..=size).take_while(fits);
        ends.clone().filter(between_groups).last().or(ends.last()).unwrap_or(start + 1)
    }

    /// The column of a stick, in a row that begins with stick `start`.
    pub fn column(&self, start: usize, stick: usize) -> u16 {
        let gaps = self.grouping.group_of(stick) - self.grouping.group_of(start);
        cells(stick - start) * self.spacing.pitch + cells(gaps) * self.spacing.gap
    }

    pub fn row_height(&self) -> u16 {
        self.lift + self.stick + self.ruler
    }

    pub fn width(&self) -> u16 {
        let last_column = |row: &Row| self.column(row.sticks.start, row.sticks.end - 1);
        self.rows.iter().map(last_column).max().unwrap_or(0) + self.spacing.width
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stick_has_one_place_inside_the_room() {
        for heaps in [&[23][..], &[100], &[1, 3, 5, 7], &[96, 1, 1, 1, 1], &[20; 5]] {
            for (width, height) in [(27, 12), (54, 13), (120, 30)] {
                let best = Arrangement::best(heaps, Grouping::FIVES, Size::new(width, height));
                let placed: usize = best.rows.iter().map(|row| row.sticks.len()).sum();
                assert_eq!(placed, heaps.iter().sum::<usize>());
                assert!(best.width() <= width, "{best:?}");
                assert!(best.row_height() * cells(best.rows.len()) <= height, "{best:?}");
                assert!(best.lift == 0 || best.ruler > 0, "a lifted stick touches the row above");
            }
        }
    }

    #[test]
    fn a_long_heap_breaks_between_groups() {
        let fours = Grouping { size: 4, first: 1 };
        let best = Arrangement::best(&[23], fours, Size::new(30, 12));
        assert_eq!(best.rows, [0..13, 13..23].map(|sticks| Row { heap: 0, sticks }));
    }
}
