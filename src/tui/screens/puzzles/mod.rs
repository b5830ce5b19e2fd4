//! The list of puzzles, under a row that draws a new one. Each is played on the take-away screen.

pub mod view;

use strum::VariantArray;

use super::component::Component;
use super::context::Context;
use super::entry::Entry;
use super::request::{Carries, Request};
use super::setup::Preset;
use crate::games::opponent::Level;
use crate::games::rules::puzzle::Puzzle;
use crate::tui::keys::binding::{Binding, Group};
use crate::tui::keys::common;
use crate::tui::keys::step::Step;
use crate::tui::store::record::Record;

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Move(Step),
    Difficulty(Step),
}

#[derive(Debug, Clone, Copy)]
pub struct Puzzles {
    pub chosen: Preset,
    pub difficulty: Level,
}

impl Puzzles {
    /// Opens at the first that is not yet solved.
    pub fn new(record: &Record) -> Self {
        let unsolved = Puzzle::all().find(|&puzzle| record.solved(puzzle).is_none());
        let difficulty = record.difficulty.unwrap_or(Level::Easy);
        Self {
            chosen: unsolved.map_or(Preset::RandomPuzzle(difficulty), Preset::Puzzle),
            difficulty,
        }
    }

    pub fn at(self, chosen: Preset) -> Self {
        match chosen {
            Preset::RandomPuzzle(difficulty) => Self { chosen, difficulty },
            _ => Self { chosen, ..self },
        }
    }

    pub fn rows(self) -> Vec<Preset> {
        [Preset::RandomPuzzle(self.difficulty)]
            .into_iter()
            .chain(Puzzle::all().map(Preset::Puzzle))
            .collect()
    }
}

impl Component for Puzzles {
    type Msg = Msg;

    fn bindings<M: Carries<Msg>>(&self) -> Vec<Binding<M>> {
        let random = Entry::Takeaway(Preset::RandomPuzzle(self.difficulty));
        let mut table = Group::Choose.of([
            Binding::up_down(Msg::Move).footer("choose").help("Choose a puzzle"),
            Binding::enter(Request::Open(Entry::Takeaway(self.chosen)))
                .always("play")
                .help("Play it"),
            Binding::letter('n', Request::OpenAnew(random)).footer("new").help("A new puzzle"),
            Binding::left_right(Msg::Difficulty).footer("difficulty").help("Its difficulty"),
        ]);
        table.push(common::menu());
        table
    }

    fn update(&mut self, msg: Msg, _: &mut Context) {
        *self = self.at(match msg {
            Msg::Move(step) => step.cycle(self.chosen, &self.rows()),
            Msg::Difficulty(step) => {
                Preset::RandomPuzzle(step.cycle(self.difficulty, Level::VARIANTS))
            }
        });
    }
}
