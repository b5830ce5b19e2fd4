//! One place back or forward in a list, as an arrow key moves.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
}

impl Step {
    /// A move of `size` in this direction.
    pub fn by(self, size: isize) -> isize {
        match self {
            Self::Back => -size,
            Self::Forward => size,
        }
    }

    /// The neighbour of `item` among `items`, stopping at the ends.
    pub fn among<T: Copy + PartialEq>(self, item: T, items: &[T]) -> T {
        let index = items.iter().position(|other| *other == item).unwrap_or(0);
        items[self.within(index, items.len())]
    }

    /// The same, for a place among `count`.
    pub fn within(self, at: usize, count: usize) -> usize {
        at.saturating_add_signed(self.by(1)).min(count.saturating_sub(1))
    }

    /// The neighbour of `item`, going round at the ends.
    pub fn cycle<T: Copy + PartialEq>(self, item: T, items: &[T]) -> T {
        let index = items.iter().position(|other| *other == item).unwrap_or(0);
        items[(index + items.len()).saturating_add_signed(self.by(1)) % items.len()]
    }
}
