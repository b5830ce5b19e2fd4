//! What goes into `update`, and what comes out of it.

use std::time::Duration;

use ratatui::layout::{Position, Rect, Size};

use super::setup::Setup;
use super::{Id, Key, Place, ScreenMsg, form, question};
use crate::game::pig::{Goal, Hold};
use crate::opponent::Strategy;
use crate::record::{Played, Record};
use crate::sim::Spec;
use crate::sim::worker::Control;

/// Everything that can happen to the [`Model`](super::Model).
///
/// The runtime sends what the terminal reports. A key or a click is then looked up, and comes
/// round again as the message that it stands for.
#[derive(Debug, Clone)]
pub enum Msg {
    Key(Key),
    Paste(String),
    Click(Position),
    Resize(Size),
    Drawn(Drawn),
    Timer(Id),
    RecordRead(Record),
    NotRecorded(String),

    Quit,
    Suspend,
    Repaint,
    OpenHelp,
    CloseHelp,
    /// Moves the help, or else the log, this many lines down.
    Scroll(isize),
    Open(Place),
    Leave,
    OpenSettings,
    CloseSettings,
    Start(Setup),

    Form(form::Msg),
    Question(question::Msg),
    Screen(ScreenMsg),
}

/// What `update` asks of the runtime.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    Quit,
    Suspend,
    Repaint,
    /// Replaces any timer that is still running.
    Timer(Id, Duration),
    /// Replaces any run that is still going.
    StartRun(Id, Spec, Control),
    ControlRun(Control),
    Record(Played),
    SolvePig(Goal),
    SolveForMap(Goal),
    /// Measures the hold values from `from` up, in place of any survey that is still going.
    StartSurvey {
        id: Id,
        against: Strategy,
        goal: Goal,
        from: Hold,
    },
    CancelSurvey,
    SaveCsv {
        stem: String,
        csv: String,
    },
}

/// What only the view can know about the last frame: where things are, and how far they scroll.
#[derive(Debug, Clone, Default)]
pub struct Drawn {
    pub targets: Vec<(Rect, Msg)>,
    pub scroll_limit: usize,
}

impl Drawn {
    /// Makes a click anywhere in `area` send `msg`.
    pub fn on_click(&mut self, area: Rect, msg: impl Into<Msg>) {
        self.targets.push((area, msg.into()));
    }

    pub(super) fn clicked(&self, position: Position) -> Option<Msg> {
        self.targets.iter().find(|(area, _)| area.contains(position)).map(|(_, msg)| msg.clone())
    }

    pub(super) fn scrolled(&self, from: usize, lines: isize) -> usize {
        from.min(self.scroll_limit).saturating_add_signed(lines).min(self.scroll_limit)
    }
}
