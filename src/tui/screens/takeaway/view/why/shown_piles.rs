//! Which piles to draw, where there is not room for all.

use std::collections::BTreeSet;

/// At most `room` piles, rising: those that the words are about, and then as many as fit from
/// `highest` down.
pub fn choose(named: &[usize], highest: usize, room: usize) -> Vec<usize> {
    let mut shown = BTreeSet::new();
    for pile in named.iter().copied().chain((0..=highest).rev()) {
        if shown.len() < room {
            shown.insert(pile);
        }
    }
    Vec::from_iter(shown)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_named_pile_is_kept_however_far_it_is() {
        assert_eq!(choose(&[100, 63], 100, 4), [63, 98, 99, 100]);
        assert_eq!(choose(&[2], 3, 9), [0, 1, 2, 3]);
    }
}
