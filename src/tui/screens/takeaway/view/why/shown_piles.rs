//! Which piles to draw, where there is not room for all.

use std::collections::BTreeSet;

/// At most `room` columns, rising: the piles that the words are about, and then as many as fit from
/// `highest` down. Where there is room, an empty column stands for those that are left out between two.
pub fn choose(named: &[usize], highest: usize, room: usize) -> Vec<Option<usize>> {
    let mut shown = BTreeSet::from_iter(named.iter().copied().take(room));
    if columns(&shown).len() > room {
        return shown.into_iter().map(Some).collect();
    }
    for pile in (0..=highest).rev() {
        if shown.insert(pile) && columns(&shown).len() > room {
            shown.remove(&pile);
        }
    }
    columns(&shown)
}

fn columns(piles: &BTreeSet<usize>) -> Vec<Option<usize>> {
    let piles = Vec::from_iter(piles.iter().copied());
    let runs = piles.chunk_by(|pile, next| pile + 1 == *next);
    Vec::from_iter(runs.map(|run| Vec::from_iter(run.iter().copied().map(Some)))).join(&None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_named_pile_is_kept_however_far_it_is() {
        assert_eq!(choose(&[100, 63], 100, 4), [Some(63), None, Some(99), Some(100)]);
        assert_eq!(choose(&[1, 3, 7], 100, 4), [1, 3, 7].map(Some));
        assert_eq!(choose(&[2], 3, 9), [0, 1, 2, 3].map(Some));
    }
}
