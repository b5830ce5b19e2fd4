//! What any screen may ask of the app as a whole.

use super::{Entry, Setup};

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
    /// A rematch, another run or another check, on the screen that is on show.
    Restart,
}
