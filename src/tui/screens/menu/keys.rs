//! The menu's keys.

use super::{Menu, Msg};
use crate::tui::keys::{Binding, Group, common};
use crate::tui::screens::{Entry, Request};

impl Menu {
    pub fn keys(&self) -> Vec<Binding> {
        Group::Choose.of([
            Binding::up_down(Msg::Move).footer("choose").help("Choose an entry"),
            Binding::enter(Request::Open(self.chosen)).footer("open").help("Open it"),
            Binding::letter('l', Request::OpenLesson)
                .footer("lesson")
                .help("The lesson on Monte Carlo simulation")
                .when(self.chosen == Entry::Simulation),
            common::settings().footer("settings").when(self.chosen.setup().is_some()),
        ])
    }
}
