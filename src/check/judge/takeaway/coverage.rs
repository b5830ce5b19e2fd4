//! Which picks have been tried at which piles, and how to get to the others.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::rng::FairRng;

/// A pile, and a pick from it.
pub type Spot = (i64, i64);

/// The piles that each spot has led to. None follows the end of a game, or a fault.
#[derive(Default)]
pub struct Coverage(BTreeMap<Spot, BTreeSet<i64>>);

impl Coverage {
    pub fn record(&mut self, spot: Spot, next: Option<i64>) {
        self.0.entry(spot).or_default().extend(next);
    }

    pub fn has_tried(&self, spot: Spot) -> bool {
        self.0.contains_key(&spot)
    }

    pub fn leads_on(&self, spot: Spot) -> bool {
        self.0.get(&spot).is_some_and(|next| !next.is_empty())
    }

    pub fn has_seen_chance(&self) -> bool {
        self.0.values().any(|next| next.len() > 1)
    }

    pub fn spots(&self) -> usize {
        self.0.len()
    }

    pub fn piles(&self) -> BTreeSet<i64> {
        self.0.keys().map(|&(pile, _)| pile).collect()
    }

    /// A pick that varies with the attempt, early in a game. Without one, a computer that is seeded
    /// by the clock would foil each attempt within a second in the same way.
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
            for (&(_, pick), next) in self.0.range((pile, 0)..(pile + 1, 0)).rev() {
                let unseen = next.iter().filter(|&&next| seen.insert(next));
                queue.extend(unseen.map(|&next| (next, first_pick.or(Some(pick)))));
            }
        }
        None
    }
}
