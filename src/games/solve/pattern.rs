//! The rules of thumb that a person can play by, for the rule sets that have one.

use crate::games::rules::takeaway::{Heaps, Last, Rules};

/// Describes the positions to leave to the other player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    /// One heap, and any amount: take it all, or all but one.
    Leave(usize),
    /// One heap: a multiple of `period`, and `extra` more.
    Multiple { period: usize, extra: usize },
    /// Bouton's: heaps that cancel in binary, each first reduced to its remainder by `period`.
    BinarySum { period: Option<usize> },
    /// Its exception when the last move loses: an odd number of heaps that count as 1.
    OddSingles { period: Option<usize> },
}

impl Pattern {
    /// The pattern that decides these heaps. There is one when the amounts run from 1 unbroken.
    pub fn at(rules: Rules, heaps: Heaps) -> Option<Self> {
        let largest = rules.heaps.iter().copied().max()?;
        let most = rules.amounts.unbroken_limit()?;
        let period = (most < largest).then_some(most + 1);
        let extra = usize::from(rules.last == Last::Loses);
        let only_singles = remainders(heaps, period).all(|size| size <= 1);
        Some(match (heaps.len(), period) {
            (1, None) => Self::Leave(extra),
            (1, Some(period)) => Self::Multiple { period, extra },
            _ if rules.last == Last::Loses && only_singles => Self::OddSingles { period },
            _ => Self::BinarySum { period },
        })
    }
}

pub fn remainders(heaps: Heaps, period: Option<usize>) -> impl Iterator<Item = usize> {
    (0..heaps.len()).map(move |heap| heaps[heap] % period.unwrap_or(usize::MAX))
}

/// How many binary digits the sum needs, in a game that starts from `heaps`.
pub fn digits(heaps: Heaps, period: Option<usize>) -> usize {
    let largest = heaps.iter().copied().max().unwrap_or(1);
    period.map_or(largest, |period| period - 1).ilog2() as usize + 1
}

/// Binary addition without carrying.
pub fn binary_sum(heaps: Heaps, period: Option<usize>) -> usize {
    remainders(heaps, period).fold(0, |sum, size| sum ^ size)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::solve::takeaway::Solution;
    use crate::games::solve::takeaway::tests::{positions, small_rules};
    use crate::sweeps::seeded;

    fn describes(pattern: Pattern, heaps: Heaps) -> bool {
        match pattern {
            Pattern::Leave(size) => heaps[0] == size,
            Pattern::Multiple { period, extra } => heaps[0] % period == extra,
            Pattern::BinarySum { period } => binary_sum(heaps, period) == 0,
            Pattern::OddSingles { period } => remainders(heaps, period).sum::<usize>() % 2 == 1,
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
    fn amounts_with_gaps_get_no_pattern() {
        let at_start = |rules: Rules| Pattern::at(rules, rules.heaps);
        assert_eq!(at_start(Rules::parsed("20", "1,3,4", Last::Wins)), None);
        assert_eq!(at_start(Rules::TWENTY_THREE), Some(Pattern::Multiple { period: 4, extra: 1 }));
    }
}
