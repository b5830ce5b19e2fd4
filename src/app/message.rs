//! What goes into `update`, and what comes out of it.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Position, Rect, Size};

use super::Id;
use super::form::Field;
use super::menu::Entry;
use crate::game::pig::Goal;
use crate::game::takeaway::Move;
use crate::sim::worker::{Control, Progress};
use crate::sim::{Pace, Spec};
use crate::solve::pig::Solution;

#[derive(Debug, Clone)]
pub enum Msg {
    Key(Key),
    Paste(String),
    Click(Position),
    /// Lines to scroll, downwards.
    Wheel(isize),
    Resize(Size),
    Drawn(Drawn),
    Timer(Id),
    Progress(Id, Box<Progress>),
    Solved(Arc<Solution>),
    /// Where a run was saved, or why it was not.
    Saved(Id, Result<String, String>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    Quit,
    Suspend,
    /// Replaces any timer that is still running.
    Timer(Id, Duration),
    /// Replaces any run that is still going.
    StartRun(Id, Spec, Pace),
    ControlRun(Control),
    CancelRun,
    SolvePig(Goal),
    SaveCsv {
        run: Id,
        stem: String,
        csv: String,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
}

/// What a key or a click means. A screen ignores the actions that it has no use for just now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Quit,
    Suspend,
    Help,
    Menu,
    Settings,
    /// Close the help, the form, the review or the map.
    Back,
    Scroll(isize),
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Open(Entry),

    Focus(Field),
    Type(char),
    Erase,
    Exercise,

    NewGame,
    Coach,
    Hurry,
    Take(usize),
    Fewest,
    Most,
    Point(Move),
    Undo,
    Redo,
    Review,
    PlayOn,
    Roll,
    Hold,
    Map,

    Pause,
    Step,
    Faster,
    Slower,
    FullSpeed,
    Zoom,
    RunAgain,
    Save,
}

/// What only the view can know about the last frame: where things are, and how far they scroll.
#[derive(Debug, Clone, Default)]
pub struct Drawn {
    pub targets: Vec<(Rect, Action)>,
    pub scroll_limit: usize,
}

impl Drawn {
    pub(super) fn action_at(&self, position: Position) -> Option<Action> {
        self.targets.iter().find(|(area, _)| area.contains(position)).map(|&(_, action)| action)
    }

    pub(super) fn scrolled(&self, from: usize, lines: isize) -> usize {
        from.min(self.scroll_limit).saturating_add_signed(lines).min(self.scroll_limit)
    }
}
