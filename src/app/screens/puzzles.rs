//! The list of puzzles. Each is played on the take-away screen.

use crate::app::component::Component;
use crate::app::context::Context;
use crate::app::entry::Entry;
use crate::app::keys::binding::{Binding, Group};
use crate::app::keys::common;
use crate::app::request::{Carries, Request};
use crate::app::setup::Preset;
use crate::app::step::Step;
use crate::game::puzzle::Puzzle;
use crate::record::Record;

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Move(Step),
}

#[derive(Debug, Clone, Copy)]
pub struct Puzzles {
    pub chosen: Puzzle,
}

impl Puzzles {
    /// Opens at the first that is not yet solved.
    pub fn new(record: &Record) -> Self {
        Self {
            chosen: Puzzle::all()
                .find(|&puzzle| !record.has_solved(puzzle))
                .unwrap_or(Puzzle::FIRST),
        }
    }
}

impl Component for Puzzles {
    type Msg = Msg;

    fn bindings<M: Carries<Msg>>(&self) -> Vec<Binding<M>> {
        let mut table = Group::Choose.of([
            Binding::up_down(Msg::Move).footer("choose").help("Choose a puzzle"),
            Binding::enter(Request::Open(Entry::Takeaway(Preset::Puzzle(self.chosen))))
                .always("play")
                .help("Play it"),
        ]);
        table.push(common::menu());
        table
    }

    fn update(&mut self, Msg::Move(step): Msg, _: &mut Context) {
        self.chosen = step.cycle(self.chosen, &Vec::from_iter(Puzzle::all()));
    }
}
