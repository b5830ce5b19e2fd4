//! Moving through the menu.

use super::{Menu, Msg};
use crate::tui::screens::entry::Entry;

impl Menu {
    pub fn update(&mut self, Msg::Move(step): Msg) {
        self.chosen = step.cycle(self.chosen, Entry::MENU);
    }
}
