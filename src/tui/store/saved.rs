//! What is kept of an entry from one start to the next: its settings, or a game that is unfinished.

use crate::games::dice::FairRng;
use crate::games::rules::pig::{self, Choice, Event};
use crate::games::rules::takeaway;
use crate::tui::screens::{Entry, Setup};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Saved {
    pub setup: Setup,
    pub unfinished: Option<Unfinished>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unfinished {
    pub game: Moves,
    pub seed: u64,
    pub helped: bool,
    /// Whether an ending of it, since undone, is in the record.
    pub recorded: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Moves {
    Takeaway(takeaway::Game),
    Pig(pig::Game),
}

/// A copy of the app replaces only what it read or wrote itself, so it cannot lose another's game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    pub old: Option<Saved>,
    pub new: Option<Saved>,
}

/// A seed is one stream of dice, so a game of Pig is known from its seed and its choices.
pub fn pig_events(seed: u64) -> impl FnMut(Choice) -> Event {
    let mut dice = FairRng::new(seed, 0);
    move |choice| match choice {
        Choice::Roll => Event::Rolled(dice.die()),
        Choice::Hold => Event::Held,
    }
}

impl Saved {
    pub fn entry(&self) -> Entry {
        Entry::of(self.setup)
    }

    /// Otherwise it is the entry's settings.
    pub fn is_a_game(&self) -> bool {
        self.unfinished.is_some()
    }
}

impl Change {
    /// `all` has the latest last. An entry may have several games, but only its latest settings.
    pub fn apply(&self, all: &mut Vec<Saved>) {
        if let Some(old) = all.iter().position(|saved| Some(saved) == self.old.as_ref()) {
            all.remove(old);
        }
        if let Some(new) = &self.new {
            if !new.is_a_game() {
                all.retain(|other| other.entry() != new.entry() || other.is_a_game());
            }
            all.push(new.clone());
        }
    }
}
