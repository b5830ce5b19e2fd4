//! Keeping the stored games in step with the screen.

use super::effect::Effect;
use super::model::Model;
use super::screens::entry::Entry;
use super::screens::setup::{Preset, Setup};
use super::store::saved::{Change, Saved, Unfinished};

impl Model {
    /// Each entry takes its latest unfinished game, or else its settings.
    pub fn take_up(&mut self, mut stored: Vec<Saved>) {
        stored.sort_by_key(|saved| saved.unfinished.is_some());
        self.stored = stored.into_iter().map(|saved| (saved.entry(), saved)).collect();
    }

    /// The game that an entry would continue, whether or not it has been opened yet.
    pub fn unfinished_at(&self, entry: Entry) -> Option<&Unfinished> {
        self.stored.get(&entry)?.unfinished.as_ref()
    }

    pub fn unfinished_puzzle(&self) -> Option<Preset> {
        self.stored.keys().find_map(|entry| match *entry {
            Entry::Takeaway(preset) if preset.is_a_puzzle() => Some(preset),
            _ => None,
        })
    }

    pub fn store(&mut self) {
        let Some(setup) = self.screen.setup() else { return };
        let unfinished = self.screen.unfinished();
        // A puzzle has no settings, and flags are for one run.
        let has_settings = !self.from_flags.is_some_and(|flags| flags.runs_as(setup))
            && !matches!(setup, Setup::Takeaway(game) if game.preset.is_a_puzzle());
        let new = (unfinished.is_some() || has_settings).then_some(Saved { setup, unfinished });
        let entry = Entry::of(setup);
        if self.stored.get(&entry) != new.as_ref() {
            let old = self.stored.remove(&entry);
            self.stored.extend(new.clone().map(|new| (entry, new)));
            self.context.effects.push(Effect::Store(Change { old, new }.into()));
        }
    }
}
