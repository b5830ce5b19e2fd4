//! The list of puzzles. Each is played on the take-away screen.

use super::binding::{Binding, Group};
use super::{Place, Step, keys};
use crate::app;
use crate::game::puzzle::Puzzle;
use crate::record::Record;

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Move(Step),
}

impl From<Msg> for app::Msg {
    fn from(msg: Msg) -> Self {
        Self::Screen(app::ScreenMsg::Puzzles(msg))
    }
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

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut table = Group::Choose.of([
            Binding::up_down(Msg::Move).footer("choose").help("Choose a puzzle"),
            Binding::enter(app::Msg::Open(Place::Puzzle(self.chosen)))
                .always("play")
                .help("Play it"),
        ]);
        table.push(keys::menu());
        table
    }

    pub(super) fn update(&mut self, msg: Msg) {
        match msg {
            Msg::Move(step) => {
                self.chosen = step.cycle(self.chosen, &Vec::from_iter(Puzzle::all()))
            }
        }
    }
}
