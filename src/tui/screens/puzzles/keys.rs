//! The keys of the list of puzzles.

use super::{Msg, Puzzles};
use crate::tui::keys::{Binding, Group, common};
use crate::tui::screens::{Entry, Preset, Request};

impl Puzzles {
    pub fn keys(&self) -> Vec<Binding> {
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
}
