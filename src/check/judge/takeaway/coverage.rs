//! Which picks have been tried at which piles, and how to get to the others.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::games::dice::FairRng;

/// A pile, and a pick from it.
pub type Spot = (i64, i64);

#[derive(Default)]
pub struct Coverage {
    /// The piles that each spot has led to. None follows the end of a game, or a fault.
    next: BTreeMap<Spot, BTreeSet<i64>>,
    /// How often the computer has been left each pile.
    visits: BTreeMap<i64, usize>,
    /// The computer's first reply to each start and series of moves.
    replies: BTreeMap<(i64, Vec<i64>), i64>,
    has_seen_other_dice: bool,
}

impl Coverage {
    pub fn record(&mut self, (pile, pick): Spot, next: Option<i64>) {
        self.next.entry((pile, pick)).or_default().extend(next);
        *self.visits.entry(pile - pick).or_default() += 1;
    }

    pub fn record_moves(&mut self, start: i64, takes: &[i64]) {
        if let Some((&reply, earlier)) = takes.split_last() {
            self.has_seen_other_dice |=
                *self.replies.entry((start, earlier.to_vec())).or_insert(reply) != reply;
        }
    }

    /// Whether two runs with the same picks have gone differently.
    pub fn has_seen_other_dice(&self) -> bool {
        self.has_seen_other_dice
    }

    pub fn visits(&self, pile: i64) -> usize {
        self.visits.get(&pile).copied().unwrap_or(0)
    }

    /// The piles that the computer has been left, but fewer than `times` times.
    pub fn seldom_visited(&self, times: usize) -> Vec<i64> {
        self.visits
            .iter()
            .filter(|&(&pile, &visits)| pile > 0 && visits < times)
            .map(|(&pile, _)| pile)
            .collect()
    }

    pub fn has_tried(&self, spot: Spot) -> bool {
        self.next.contains_key(&spot)
    }

    pub fn leads_on(&self, spot: Spot) -> bool {
        self.next.get(&spot).is_some_and(|next| !next.is_empty())
    }

    pub fn has_seen_chance(&self) -> bool {
        self.next.values().any(|next| next.len() > 1)
    }

    pub fn spots(&self) -> usize {
        self.next.len()
    }

    pub fn piles(&self) -> BTreeSet<i64> {
        self.next.keys().map(|&(pile, _)| pile).collect()
    }

    /// A pick that varies with the attempt, early in a game. Without one, a computer whose dice are
    /// the same in every run would foil each attempt in the same way.
    pub fn detour(&self, pile: i64, attempt: usize) -> Option<i64> {
        const EARLY: i64 = 13;
        let picks: Vec<i64> = (1..pile).filter(|&pick| self.leads_on((pile, pick))).collect();
        let choice = FairRng::new(attempt as u64, pile as u64).below(picks.len() as u32);
        picks.get(choice as usize).copied().filter(|_| attempt > 0 && pile >= EARLY)
    }

    /// The first pick of the shortest known way to a pile at which `wanted` names one.
    pub fn toward(&self, from: i64, wanted: impl Fn(i64) -> Option<i64>) -> Option<i64> {
        let mut queue = VecDeque::from([(from, None)]);
        let mut seen = BTreeSet::from([from]);
        while let Some((pile, first_pick)) = queue.pop_front() {
            if let Some(pick) = wanted(pile) {
                return first_pick.or(Some(pick));
            }
            for (&(_, pick), next) in self.next.range((pile, 0)..(pile + 1, 0)).rev() {
                let unseen = next.iter().filter(|&&next| seen.insert(next));
                queue.extend(unseen.map(|&next| (next, first_pick.or(Some(pick)))));
            }
        }
        None
    }
}
