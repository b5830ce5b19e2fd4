//! What any screen may ask of the app as a whole.

use super::entry::Entry;
use super::setup::Setup;

#[derive(Debug, Clone, Copy)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
    OpenHelp,
    CloseHelp,
    /// Moves the help, or else the log, this many lines down.
    Scroll(isize),
    Open(Entry),
    /// Opens it, and then asks for a new game if one is under way.
    OpenAnew(Entry),
    Leave,
    OpenSettings,
    CloseSettings,
    Start(Setup),
    /// Checks what the chooser has chosen.
    RunCheck,
    /// A rematch, or another run, on the screen that is on show.
    Restart,
}

/// The app's message, as a screen knows it: it can hold that screen's `Own` message, or a request.
pub trait Carries<Own>: From<Own> + From<Request> + Clone {}

impl<Own, M: From<Own> + From<Request> + Clone> Carries<Own> for M {}
