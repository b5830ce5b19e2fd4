//! Moving between screens. One that is left is kept, and continues when it is opened again.

use std::mem;

use super::message::Drawn;
use super::model::Model;
use super::screens::Screen;
use super::screens::entry::Entry;
use super::screens::menu::Menu;
use super::screens::question::Loss;
use super::screens::request::Request;
use super::screens::setup::{Preset, Setup};
use super::store::saved::Saved;

impl Model {
    /// The entry that is on show or, on the menu, chosen.
    pub fn subject(&self) -> Entry {
        if let Screen::Menu(menu) = &self.screen { menu.chosen } else { self.context.entry }
    }

    fn on_show(&self) -> Option<Entry> {
        (!matches!(self.screen, Screen::Menu(_))).then_some(self.context.entry)
    }

    /// The screen of an entry, whether it is on show or kept.
    pub fn screen_at(&self, entry: Entry) -> Option<&Screen> {
        self.kept.get(&entry).or((self.on_show() == Some(entry)).then_some(&self.screen))
    }

    /// The settings that an entry was last started with, or else its usual ones.
    pub fn setup_at(&self, entry: Entry) -> Option<Setup> {
        let stored = self.stored.get(&entry).map(|saved| saved.setup);
        self.screen_at(entry).and_then(|screen| screen.setup()).or(stored).or_else(|| entry.setup())
    }

    /// The game or the marks that a request would give up, if there is one.
    pub fn endangered_by(&self, request: Request) -> Option<Loss> {
        let entry = match request {
            Request::Start(setup) => Entry::of(setup),
            Request::Restart => self.on_show()?,
            // Asked already, a second Ctrl-C quits.
            Request::Quit if self.question.is_some_and(|asked| asked.about == Loss::Marks) => {
                return None;
            }
            Request::Quit | Request::RunCheck => {
                return self.checking()?.has_unsaved_marks().then_some(Loss::Marks);
            }
            _ => return None,
        };
        let is_stored = self.unfinished_at(entry).is_some();
        self.setup_at(entry)
            .filter(|_| self.screen_at(entry).map_or(is_stored, |screen| screen.is_under_way()))
            .map(Loss::Game)
    }

    /// Continues an entry or, with a `setup`, starts it afresh.
    pub fn open(&mut self, entry: Entry, setup: Option<Setup>) {
        self.put_away();
        self.context.entry = entry;
        self.screen = match (self.kept.remove(&entry), setup) {
            (earlier, Some(setup)) => {
                self.context.cancel_jobs();
                Screen::start(setup, earlier, &mut self.context)
            }
            (Some(kept), None) => kept,
            (None, None) => self.first_screen(entry),
        };
        if let (Some(unfinished), Screen::Puzzles(list)) =
            (self.unfinished_puzzle(), &mut self.screen)
        {
            **list = list.at(unfinished);
        }
        self.screen.on_show(&mut self.context);
    }

    fn first_screen(&mut self, entry: Entry) -> Screen {
        let Some(Saved { setup, unfinished }) = self.stored.get(&entry).cloned() else {
            return Screen::new(entry, &mut self.context);
        };
        let mut screen = Screen::start(setup, None, &mut self.context);
        if let Some(unfinished) = unfinished {
            screen.resume(unfinished);
        }
        screen
    }

    pub fn leave(&mut self) {
        match self.on_show() {
            Some(Entry::Takeaway(preset)) if preset.is_a_puzzle() => {
                self.open(Entry::Puzzles, None);
                if let Screen::Puzzles(list) = &mut self.screen {
                    **list = list.at(preset);
                }
            }
            _ => self.put_away(),
        }
    }

    /// Keeps the screen, and leaves the menu in its place.
    fn put_away(&mut self) {
        let (entry, menu) = (self.on_show(), Menu { chosen: self.subject().in_the_menu() });
        let mut screen = mem::replace(&mut self.screen, Screen::Menu(menu.into()));
        screen.on_hide(&mut self.context);
        // A random puzzle makes way for the next, unless it is under way.
        let is_spent = matches!(entry, Some(Entry::Takeaway(Preset::RandomPuzzle(_))))
            && !screen.is_under_way();
        self.kept.extend(entry.filter(|_| !is_spent).map(|entry| (entry, screen)));
        (self.form, self.drawn, self.context.timer) = (None, Drawn::default(), None);
    }
}
