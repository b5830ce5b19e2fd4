//! The menu.

mod keys;
mod standing;
pub mod view;

use super::Entry;
use crate::tui::keys::Step;

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Move(Step),
}

#[derive(Debug, Clone, Copy)]
pub struct Menu {
    pub chosen: Entry,
}

impl Menu {
    pub fn update(&mut self, Msg::Move(step): Msg) {
        self.chosen = step.cycle(self.chosen, Entry::MENU);
    }
}
