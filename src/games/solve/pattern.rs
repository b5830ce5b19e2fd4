//! The rules of thumb that a person can play by, for the rule sets that have one.

use super::worth::Worth;
use crate::games::rules::takeaway::{Heaps, Last, Rules};

/// Describes the positions to leave to the other player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    /// One heap, and any amount: take it all, or all but one.
    Leave(usize),
    /// One heap: a multiple of `period`, and `extra` more.
    Multiple { period: usize, extra: usize },
    /// One heap, and up to half: `first`, and then double and one more each time. Where the
    /// last move wins, the empty heap too.
    Doubling { first: usize },
    /// Bouton's: heaps whose worths cancel in binary.
    BinarySum(Worth),
    /// Its exception when the last move loses: an odd number of heaps that count as 1.
    OddSingles(Worth),
}

impl Pattern {
    /// The pattern that decides these heaps. There is one when the amounts run from 1 unbroken.
    pub fn at(rules: Rules, heaps: Heaps) -> Option<Self> {
        let worth = Worth::under(rules)?;
        let extra = usize::from(rules.last == Last::Loses);
        let only_singles = worth.of_each(heaps).all(|worth| worth <= 1);
        Some(match (heaps.len(), worth, rules.last) {
            (1, Worth::Size, _) => Self::Leave(extra),
            (1, Worth::Remainder { period }, _) => Self::Multiple { period, extra },
            (1, Worth::Halved, Last::Loses) => Self::Doubling { first: 1 },
            (1, Worth::Halved, Last::Wins) => Self::Doubling { first: 2 },
            (_, _, Last::Loses) if only_singles => Self::OddSingles(worth),
            _ => Self::BinarySum(worth),
        })
    }

    /// What the heaps count as, if the pattern adds them.
    pub fn worth(self) -> Option<Worth> {
        match self {
            Self::BinarySum(worth) | Self::OddSingles(worth) => Some(worth),
            Self::Leave(_) | Self::Multiple { .. } | Self::Doubling { .. } => None,
        }
    }
}

/// In [`Pattern::Doubling`], the pile to leave next after leaving this one.
pub fn halved(pile: usize) -> usize {
    pile.saturating_sub(1) / 2
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::solve::takeaway::Solution;
    use crate::games::solve::takeaway::tests::{large_half_rules, positions, small_rules};
    use crate::sweeps::seeded;

    fn describes(pattern: Pattern, heaps: Heaps) -> bool {
        match pattern {
            Pattern::Leave(size) => heaps[0] == size,
            Pattern::Multiple { period, extra } => heaps[0] % period == extra,
            Pattern::Doubling { first } => {
                let mut piles = (0..7).map(|power| ((first + 1) << power) - 1);
                piles.any(|pile| pile == heaps[0]) || heaps[0] == halved(first) && first > 1
            }
            Pattern::BinarySum(worth) => worth.binary_sum(heaps) == 0,
            Pattern::OddSingles(worth) => worth.of_each(heaps).sum::<usize>() % 2 == 1,
        }
    }

    proptest! {
        #![proptest_config(seeded(400))]
        #[test]
        fn a_stated_pattern_agrees_with_the_solver(rules in small_rules()) {
            let solution = Solution::new(rules);
            for heaps in positions(rules.heaps) {
                let Some(pattern) = Pattern::at(rules, heaps) else { continue };
                prop_assert_eq!(describes(pattern, heaps), !solution.mover_wins(heaps));
            }
        }
    }

    #[test]
    fn the_patterns_of_half_agree_with_the_solver() {
        for rules in large_half_rules() {
            let solution = Solution::new(rules);
            for heaps in positions(rules.heaps) {
                let pattern = Pattern::at(rules, heaps).unwrap();
                assert_eq!(
                    describes(pattern, heaps),
                    !solution.mover_wins(heaps),
                    "{heaps} under {rules}"
                );
            }
        }
    }

    #[test]
    fn amounts_with_gaps_get_no_pattern() {
        let at_start = |rules: Rules| Pattern::at(rules, rules.heaps);
        assert_eq!(at_start(Rules::parsed("20", "1,3,4", Last::Wins)), None);
        assert_eq!(at_start(Rules::TWENTY_THREE), Some(Pattern::Multiple { period: 4, extra: 1 }));
    }
}
