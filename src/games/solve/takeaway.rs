//! Who wins each position of a take-away game, for any rules within the limits.

use crate::games::rules::takeaway::{Amounts, Game, Heaps, Last, Move, Ply, Rules};

/// Every position that can follow the rules' starting heaps, marked won or lost.
///
/// Positions that differ only in the largest heap share a row, with one bit for each size of it.
/// A move in any other heap then settles a whole row with one `|`.
#[derive(Debug, Clone)]
pub struct Solution {
    rules: Rules,
    largest: usize,
    /// How many rows apart one stick puts two positions, for each heap; 0 for the largest.
    strides: Vec<usize>,
    losing: Vec<u128>,
}

/// The moves within one heap, by its size. Every row needs them, so they are listed once.
struct HeapMoves {
    takes: Vec<Vec<usize>>,
    /// A bit for each size that is one move above this one.
    reached_from: Vec<u128>,
}

impl HeapMoves {
    fn new(amounts: Amounts, largest: usize) -> Self {
        let takes = (0..=largest).map(|size| amounts.up_to(size).collect()).collect();
        let mut reached_from = vec![0; largest + 1];
        for size in 0..=largest {
            for take in amounts.up_to(size) {
                reached_from[size - take] |= 1 << size;
            }
        }
        Self { takes, reached_from }
    }
}

impl Solution {
    pub fn new(rules: Rules) -> Self {
        let heaps = rules.heaps;
        let largest = (0..heaps.len()).max_by_key(|&heap| heaps[heap]).unwrap_or(0);
        let mut strides = vec![0; heaps.len()];
        let mut rows = 1;
        for heap in (0..heaps.len()).filter(|&heap| heap != largest) {
            strides[heap] = rows;
            rows *= heaps[heap] + 1;
        }
        let mut solution = Self { rules, largest, strides, losing: Vec::with_capacity(rows) };
        let moves = HeapMoves::new(rules.amounts, heaps[largest]);
        for _ in 0..rows {
            solution.losing.push(solution.next_row(&moves));
        }
        solution
    }

    fn next_row(&self, moves: &HeapMoves) -> u128 {
        let Rules { heaps, last, amounts } = &self.rules;
        let (row, least) = (self.losing.len(), amounts.least());
        let (sizes, largest): (&[usize], _) = (heaps, heaps[self.largest]);
        let (mut winning, mut others_can_move) = (0, false);
        for (heap, &stride) in self.strides.iter().enumerate().filter(|(_, stride)| **stride > 0) {
            let size = row / stride % (sizes[heap] + 1);
            for &take in &moves.takes[size] {
                winning |= self.losing[row - take * stride];
            }
            others_can_move |= size >= least;
        }
        if *last == Last::Loses && !others_can_move {
            // With no move left, the other player made the last one.
            winning |= (1 << least) - 1;
        }
        // The smallest size not yet known to win must lose, and every size a move above it wins.
        let mut losing = 0_u128;
        while let size = (winning | losing).trailing_ones() as usize
            && size <= largest
        {
            losing |= 1 << size;
            winning |= moves.reached_from[size];
        }
        losing
    }

    pub fn mover_wins(&self, heaps: Heaps) -> bool {
        let row: usize = heaps.iter().zip(&self.strides).map(|(size, stride)| size * stride).sum();
        self.losing[row] >> heaps[self.largest] & 1 == 0
    }

    pub fn winning_moves(&self, heaps: Heaps) -> impl Iterator<Item = Move> {
        self.rules.moves(heaps).filter(move |&played| !self.mover_wins(heaps.after(played)))
    }

    /// The sizes of one heap, up to its present one, that lose for the player to move.
    pub fn losing_sizes(&self, heaps: Heaps, heap: usize) -> impl Iterator<Item = usize> {
        (0..=heaps[heap]).filter(move |&size| !self.mover_wins(heaps.with(heap, size)))
    }

    /// The last move that threw away a win. If none did, the loser never had a chance.
    pub fn deciding_move(&self, game: &Game) -> Option<usize> {
        let slips = game.plies().enumerate().filter(|&(_, ply)| self.missed_win(ply).is_some());
        slips.last().map(|(index, _)| index)
    }

    /// The better move, if this one threw away a win.
    pub fn missed_win(&self, ply: Ply) -> Option<Move> {
        let kept_the_win = !self.mover_wins(ply.before.after(ply.played));
        self.winning_moves(ply.before).next().filter(|_| !kept_the_win)
    }
}

#[cfg(test)]
pub mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;
    use crate::sweeps::seeded;

    /// Every position at or below the starting heaps.
    pub fn positions(start: Heaps) -> Vec<Heaps> {
        (0..start.len()).fold(vec![start], |positions, heap| {
            let sizes = |heaps: Heaps| (0..=start[heap]).map(move |size| heaps.with(heap, size));
            positions.into_iter().flat_map(sizes).collect()
        })
    }

    pub fn small_rules() -> impl Strategy<Value = Rules> {
        let joined =
            |numbers: Vec<u8>| numbers.iter().map(u8::to_string).collect::<Vec<_>>().join(",");
        let heaps = prop::collection::vec(1..7_u8, 1..=4).prop_map(joined);
        let heaps = prop_oneof![heaps, "[1-9]0?", Just("1,2,3,2,1".to_owned())];
        let amounts = prop::collection::vec(1..8_u8, 1..5).prop_map(joined);
        let amounts = prop_oneof![amounts, "any|half|1-[1-5]|[1-4]"];
        (heaps, amounts, prop_oneof![Just(Last::Loses), Just(Last::Wins)])
            .prop_map(|(heaps, amounts, last)| Rules::parsed(&heaps, &amounts, last))
    }

    fn search(rules: Rules, heaps: Heaps, known: &mut HashMap<Heaps, bool>) -> bool {
        if let Some(&wins) = known.get(&heaps) {
            return wins;
        }
        let wins = match rules.moves(heaps).next() {
            None => rules.last == Last::Loses,
            Some(_) => rules.moves(heaps).any(|played| !search(rules, heaps.after(played), known)),
        };
        known.insert(heaps, wins);
        wins
    }

    proptest! {
        #![proptest_config(seeded(600))]
        #[test]
        fn it_agrees_with_a_naive_search(rules in small_rules()) {
            let (solution, mut known) = (Solution::new(rules), HashMap::new());
            for heaps in positions(rules.heaps) {
                prop_assert_eq!(solution.mover_wins(heaps), search(rules, heaps, &mut known));
            }
        }
    }

    pub fn large_half_rules() -> impl Iterator<Item = Rules> {
        let endings =
            |heaps| [Last::Loses, Last::Wins].map(|last| Rules::parsed(heaps, "half", last));
        ["100", "50,50", "96,1,3", "12,17,13", "5,4,7,6,3"].into_iter().flat_map(endings)
    }

    #[test]
    fn it_agrees_with_a_naive_search_under_half() {
        for rules in large_half_rules() {
            let (solution, mut known) = (Solution::new(rules), HashMap::new());
            for heaps in positions(rules.heaps) {
                assert_eq!(
                    solution.mover_wins(heaps),
                    search(rules, heaps, &mut known),
                    "{heaps} under {rules}"
                );
            }
        }
    }

    #[test]
    fn half_has_its_known_losing_piles() {
        let losing = |last| {
            let rules = Rules::parsed("100", "half", last);
            Solution::new(rules).losing_sizes(rules.heaps, 0).collect::<Vec<_>>()
        };
        assert_eq!(losing(Last::Loses), [1, 3, 7, 15, 31, 63]);
        assert_eq!(losing(Last::Wins), [0, 2, 5, 11, 23, 47, 95]);
    }

    #[test]
    fn it_agrees_with_boutons_theorem() {
        for start in ["100", "96,1,1,1,1", "33,34,33", "9,12,10,11,8"] {
            for last in [Last::Loses, Last::Wins] {
                let rules = Rules::parsed(start, "any", last);
                let solution = Solution::new(rules);
                for heaps in positions(rules.heaps) {
                    let balanced = heaps.iter().fold(0, |sum, size| sum ^ size) == 0;
                    let exception = last == Last::Loses && heaps.iter().all(|&size| size <= 1);
                    assert_eq!(solution.mover_wins(heaps), balanced == exception, "{heaps} {last}");
                }
            }
        }
    }

    #[test]
    fn the_presets_have_their_known_losing_positions() {
        let losing =
            |rules: Rules| Solution::new(rules).losing_sizes(rules.heaps, 0).collect::<Vec<_>>();
        assert_eq!(losing(Rules::TWENTY_THREE), [1, 5, 9, 13, 17, 21]);
        assert_eq!(losing(Rules::TWENTY_ONE), [1, 6, 11, 16, 21]);
        assert!(!Solution::new(Rules::MARIENBAD).mover_wins(Rules::MARIENBAD.heaps));
    }
}
