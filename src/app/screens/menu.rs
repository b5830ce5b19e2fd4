//! The menu.

use crate::app::component::Component;
use crate::app::context::Context;
use crate::app::entry::Entry;
use crate::app::keys::binding::{Binding, Group};
use crate::app::keys::common;
use crate::app::request::{Carries, Request};
use crate::app::step::Step;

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
