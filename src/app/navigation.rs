//! Moving between screens. One that is left is kept, and continues when it is opened again.

use std::mem;

use super::form::Form;
use super::menu::Menu;
use super::puzzles::Puzzles;
use super::setup::Setup;
use super::{Drawn, Model, Msg, Place, Screen};

impl Model {
    /// The screen of a place, whether it is on show or kept.
    pub fn screen_at(&self, place: Place) -> Option<&Screen> {
        match self.screen.place() == Some(place) {
            true => Some(&self.screen),
            false => self.kept.get(&place),
        }
    }

    /// The settings that a place was last started with, or else its usual ones.
    pub fn setup_at(&self, place: Place) -> Option<Setup> {
        self.screen_at(place).and_then(Screen::setup).or(place.usual_setup())
    }

    /// The game under way that `msg` would give up, if there is one.
    pub(super) fn endangered_by(&self, msg: &Msg) -> Option<Setup> {
        let screen = match msg {
            Msg::Start(setup) => self.screen_at(Place::of(*setup))?,
            Msg::Screen(msg) if msg.starts_afresh() => &self.screen,
            _ => return None,
        };
        screen.setup().filter(|_| screen.is_under_way())
    }

    pub(super) fn open(&mut self, place: Place) {
        self.put_away();
        self.screen = match self.kept.remove(&place) {
            Some(kept) => kept,
            None => Screen::first_at(place, &mut self.context),
        };
        self.screen.resume(&mut self.context);
    }

    pub(super) fn start(&mut self, setup: Setup) {
        self.put_away();
        let earlier = self.kept.remove(&Place::of(setup));
        self.screen = Screen::start(setup, earlier, &mut self.context);
        self.screen.resume(&mut self.context);
    }

    pub(super) fn leave(&mut self) {
        match self.screen.place() {
            Some(Place::Puzzle(chosen)) => {
                self.put_away();
                self.kept.remove(&Place::PUZZLES);
                self.screen = Screen::Puzzles(Puzzles { chosen });
            }
            Some(Place::Entry(_)) | None => self.put_away(),
        }
    }

    pub(super) fn open_settings(&mut self) {
        if let Screen::Simulation(run) = &mut self.screen {
            run.pause(&mut self.context);
        }
        self.form = self.setup_at(self.screen.subject()).map(Form::new);
    }

    /// Keeps the screen, and leaves the menu in its place.
    fn put_away(&mut self) {
        let menu = Screen::Menu(Menu { chosen: self.screen.subject().entry() });
        let mut screen = mem::replace(&mut self.screen, menu);
        screen.rest(&mut self.context);
        self.kept.extend(screen.place().map(|place| (place, screen)));
        (self.form, self.drawn) = (None, Drawn::default());
    }
}
