//! Telling a game for three or more, which a fit for two would find full of faults.

use std::collections::BTreeMap;

use super::fitting::Fits;
use super::meaning::Meaning;
use crate::check::read::fit::{Form, Role};
use crate::check::read::line;

/// Two rounds of three players.
const LEAST_TURNS: usize = 6;

/// Whether three sentences that differ in one word, which is a name, come round in order.
pub fn has_more_than_two(fits: &Fits) -> bool {
    let mut alike: BTreeMap<Vec<String>, Vec<usize>> = BTreeMap::new();
    for (at, slot) in fits.slots.all.iter().enumerate() {
        let words = line::words(&slot.example);
        let is_a_heading = slot.form == Form::Sentence && slot.is_verbatim && words.len() > 1;
        for name in (0..words.len()).filter(|_| is_a_heading) {
            let mut rest = words.clone();
            rest[name].clear();
            alike.entry(rest).or_default().push(at);
        }
    }
    alike.values().any(|headings| headings.len() > 2 && come_round(headings, fits))
}

fn come_round(headings: &[usize], Fits { said, best, .. }: &Fits) -> bool {
    let (keys, roles) = (best.hypothesis.game.keys, &best.hypothesis.roles);
    let (mut next, mut turns) = (BTreeMap::new(), 0);
    for run in said {
        let (mut last, mut has_played) = (None, false);
        for reply in run {
            has_played |= [&keys.roll, &keys.hold].map(Some).contains(&reply.answer.as_ref());
            for slot in reply.tokens.iter().map(|token| token.slot) {
                has_played |=
                    matches!(roles[slot], Role::Tells(Meaning::Die(_) | Meaning::Loss(_)));
                if !headings.contains(&slot) || last == Some(slot) {
                    continue;
                }
                if last.is_some_and(|last| !has_played || *next.entry(last).or_insert(slot) != slot)
                {
                    return false;
                }
                (last, has_played, turns) = (Some(slot), false, turns + 1);
            }
        }
    }
    let is_a_pair = next.iter().any(|(first, second)| next.get(second) == Some(first));
    next.len() > 2 && turns >= LEAST_TURNS && !is_a_pair
}
