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
    /// Straight to it, so that the class has not seen the answer.
    OpenLesson,
    Leave,
    OpenSettings,
    CloseSettings,
    /// Starts a game or a run, and stores no settings.
    Start(Setup),
    /// Starts what the form describes, and stores what was chosen in it.
    Submit(Setup),
    /// A rematch, another run or another check, on the screen that is on show.
    Restart,
}
