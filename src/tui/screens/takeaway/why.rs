//! "Why it wins": the steps of the explanation, and their keys.

use crossterm::event::KeyCode;

use super::{Msg, Takeaway};
use crate::games::rules::takeaway::Heaps;
use crate::tui::keys::{Binding, Group, Step};

pub const FIRST_STEP: usize = 1;

impl Takeaway {
    /// A game's position or, once it is over, its start.
    pub fn explained(&self) -> Heaps {
        let shown = self.shown();
        if shown.winner().is_some() { self.setup.rules.heaps } else { shown.heaps() }
    }

    /// One heap has a step for each pile, and one for the pattern. Several have one for the
    /// position, and one for a winning move.
    pub fn last_step(&self) -> usize {
        match self.setup.rules.heaps.single() {
            Some(size) => size + 1,
            None => FIRST_STEP + usize::from(self.solution.mover_wins(self.explained())),
        }
    }

    pub(super) fn why_keys(&self, at: usize) -> Vec<Binding> {
        let steps = Vec::from_iter(FIRST_STEP..=self.last_step());
        let next = Some(at + 1).filter(|next| steps.contains(next));
        let back = [KeyCode::Char('w'), KeyCode::Esc].map(|key| (key, Msg::Why(None)));
        Group::Watch.of([
            Binding::left_right(|step: Step| Msg::Why(Some(step.among(at, &steps))))
                .always("step")
                .help("One step back, or on"),
            Binding::enter(Msg::Why(next)).help("The next step, and then back to the game"),
            Binding::new("End", [(KeyCode::End, Msg::Why(Some(self.last_step())))])
                .footer_if(next.is_some(), "skip ahead")
                .help("The last step"),
            Binding::new("Home", [(KeyCode::Home, Msg::Why(Some(FIRST_STEP)))]),
            Binding::new("Esc", back).always("back").help("Back to the game"),
        ])
    }
}
