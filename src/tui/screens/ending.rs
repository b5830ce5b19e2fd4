//! The end of any game: the buttons that it offers, and its review.

use std::time::Duration;

use crate::games::rules::Player;

/// How long no button is chosen. Enter makes moves, so one press too many would skip the ending.
pub const MOMENT: Duration = Duration::from_millis(700);

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Show(Ending),
    /// From the game as it stood after this many moves.
    PlayOn(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// Until a button is chosen, keys do nothing.
    Over { winner: Player, button: Option<usize> },
    /// Looking back at the game as it stood after `at` moves.
    Review { winner: Player, at: usize },
}

impl Ending {
    pub fn new(winner: Player) -> Self {
        Self::Over { winner, button: None }
    }

    pub fn ready(winner: Player) -> Self {
        Self::Over { winner, button: Some(0) }
    }

    pub fn is_waiting(self) -> bool {
        matches!(self, Self::Over { button: None, .. })
    }
}
