//! The menu.

mod standing;
pub mod view;

use super::component::Component;
use super::context::Context;
use super::entry::Entry;
use super::request::{Carries, Request};
use crate::tui::keys::binding::{Binding, Group};
use crate::tui::keys::common;
use crate::tui::keys::step::Step;

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Move(Step),
}

#[derive(Debug, Clone, Copy)]
pub struct Menu {
    pub chosen: Entry,
}

impl Component for Menu {
    type Msg = Msg;

    fn bindings<M: Carries<Msg>>(&self) -> Vec<Binding<M>> {
        Group::Choose.of([
            Binding::up_down(Msg::Move).footer("choose").help("Choose an entry"),
            Binding::enter(Request::Open(self.chosen)).footer("open").help("Open it"),
            common::settings().footer("settings").when(self.chosen.setup().is_some()),
        ])
    }

    fn update(&mut self, Msg::Move(step): Msg, _: &mut Context) {
        self.chosen = step.cycle(self.chosen, Entry::MENU);
    }
}
