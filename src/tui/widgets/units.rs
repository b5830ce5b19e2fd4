//! From counts to cells.

/// A count as a number of columns or rows.
pub fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}
