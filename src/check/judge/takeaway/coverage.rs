//! Which picks have been tried at which piles, and how to get to the others.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A pile, and a pick from it.
pub type Spot = (i64, i64);

#[derive(Default)]
pub struct Coverage {
    games: u64,
    starts: BTreeSet<i64>,
    /// The piles that each spot has led to. None follows the end of a game, or a fault.
    next: BTreeMap<Spot, BTreeSet<i64>>,
    /// How often the computer has been left each pile. With a fixed seed, only a new way there counts.
    visits: BTreeMap<i64, usize>,
    /// The game under way, and the first reply to each such series of spots.
    way: Vec<Spot>,
    replies: BTreeMap<Vec<Spot>, Option<i64>>,
    has_seen_other_dice: bool,
}

impl Coverage {
    pub fn begin(&mut self, pile: Option<i64>) {
        self.games += 1;
        self.starts.extend(pile);
        self.way.clear();
    }

    pub fn record(&mut self, (pile, pick): Spot, next: Option<i64>) {
        self.next.entry((pile, pick)).or_default().extend(next);
        self.way.push((pile, pick));
        let earlier = self.replies.insert(self.way.clone(), next);
        self.has_seen_other_dice |= earlier.is_some_and(|earlier| earlier != next);
        *self.visits.entry(pile - pick).or_default() +=
            usize::from(earlier.is_none() || self.has_seen_other_dice);
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    pub fn starts(&self) -> impl Iterator<Item = i64> {
        self.starts.iter().copied()
    }

    pub fn largest_pile(&self) -> Option<i64> {
        self.starts.first().copied().or(self.piles().last().copied())
    }

    pub fn visits(&self, pile: i64) -> usize {
        self.visits.get(&pile).copied().unwrap_or(0)
    }

    pub fn visits_up_to(&self, enough: usize) -> usize {
        self.visits.values().map(|&visits| visits.min(enough)).sum()
    }

    pub fn has_tried(&self, spot: Spot) -> bool {
        self.next.contains_key(&spot)
    }

    pub fn spots(&self) -> usize {
        self.next.len()
    }

    pub fn piles(&self) -> BTreeSet<i64> {
        self.next.keys().map(|&(pile, _)| pile).collect()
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
