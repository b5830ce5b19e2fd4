//! What happens to a screen, apart from its own keys and clicks.

use super::Setup;
use crate::check::judge::takeaway;
use crate::tui::Answer;

pub enum Event {
    Shown,
    /// It is left, and its timer is stopped for it.
    Hidden,
    /// Nim's rules have been set in the check screen's form.
    Rules(takeaway::Exercise),
    Timer,
    /// From one of its jobs. This may come after it has been left, unless it cancels them.
    Answer(Answer),
    UnboundKey,
    Restart,
    OpenLesson,
    /// It should save what would be [lost](Loss).
    Save,
}

/// What starting afresh would lose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    Game(Setup),
    Marks,
}
