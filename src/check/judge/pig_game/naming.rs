//! What each side is called in one game of Pig. That may change from game to game.

use std::collections::{BTreeMap, BTreeSet};

use lazy_regex::regex;

use super::moment::Seats;
use crate::check::read::fit::Slot;
use crate::check::read::vocabulary::winner::{self, Claim, Names};
use crate::check::read::vocabulary::{heads_a_turn, is_a_target, names_one_person};
use crate::games::rules::Player;

type Mention<'a> = (Player, &'a str);

#[derive(Default)]
pub struct Naming<'a> {
    /// What was said to each side when it was asked, or of it when it rolled.
    pub mentions: BTreeSet<Mention<'a>>,
    /// The words before a score that only that side had, and the first act in which they gave it any points.
    labels: BTreeMap<Mention<'a>, Option<usize>>,
}

impl<'a> Naming<'a> {
    pub fn note_a_score(&mut self, side: Player, slot: &'a Slot, act: Option<usize>) {
        if !is_a_target(&slot.after) {
            let first = self.labels.entry((side, label(slot))).or_default();
            *first = first.or(act);
        }
    }

    /// The winner, if the closing words name one.
    pub fn declared(&self, closing: &str, seats: Seats) -> Option<Claim> {
        let are_people = seats != Seats::AgainstTheComputer;
        let claim = |mentions: Vec<&Mention>| {
            let mentions = mentions.into_iter().copied().filter(|it| !winner::tells_a_win(it.1));
            Names::of(are_people, mentions).declared(closing)
        };
        let likely = claim(self.mentions.iter().chain(self.labels.keys()).collect())?;
        // A question or a label may name the other side too, so only plain ones can accuse.
        let is_plain = |&&(side, words): &&Mention| {
            are_people || side == Player::Two || names_one_person(words)
        };
        let labels = self.labels.keys().filter(|it| winner::owners_name(it.1).is_some());
        let plain = claim(self.mentions.iter().filter(is_plain).chain(labels).collect());
        Some(Claim { is_plain: likely.is_plain && plain == Some(likely), ..likely })
    }

    /// The first act that shows a side's points under the other's name, where that is never given its own.
    pub fn swapped_score(&self, seats: Seats) -> Option<(usize, Player)> {
        // Only the first word of `Pass to Bob?` could be the mover's name.
        let subject = |&(side, words): &Mention<'a>| match heads_a_turn(words) {
            true => (side, words),
            false => (side, words.split_whitespace().next().unwrap_or_default()),
        };
        let names =
            Names::of(seats != Seats::AgainstTheComputer, self.mentions.iter().map(subject));
        let has_its_own =
            |side| self.labels.keys().any(|it| it.0 == side && names.owner(it.1) == Some(side));
        let swapped = self.labels.iter().filter(|&(&(side, label), _)| {
            names.owner(label) == Some(side.other()) && !has_its_own(side.other())
        });
        swapped.filter_map(|(&(side, _), &act)| Some((act?, side))).min()
    }
}

/// The words before a number. What comes before a comma or an `and` belongs to the number before.
pub fn label(slot: &Slot) -> &str {
    regex!(",| and ").split(&slot.before).last().unwrap_or_default()
}
