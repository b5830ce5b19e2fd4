//! What goes into `update`.

use crossterm::event::KeyEvent;
use ratatui::layout::{Position, Rect, Size};

use super::effect::{Answer, Id};
use super::screens::request::Request;
use super::screens::{ScreenMsg, form, question};
use super::store::record::Record;

/// Everything that can happen to the model.
///
/// The runtime sends what the terminal reports. A key or a click is then looked up, and comes
/// round again as the message that it stands for.
#[derive(Debug, Clone, derive_more::From)]
pub enum Msg {
    Key(KeyEvent),
    Paste(String),
    Click(Position),
    Resize(Size),
    Drawn(Drawn),
    Timer(Id),
    Job(Id, Answer),
    RecordRead(Record),
    Notice(String),
    /// The last message, however the app ends.
    Ending,
    #[from]
    Request(Request),
    #[from]
    Form(form::Msg),
    #[from]
    Question(question::Msg),
    Screen(ScreenMsg),
}

impl<M: Into<ScreenMsg>> From<M> for Msg {
    fn from(msg: M) -> Self {
        Self::Screen(msg.into())
    }
}

/// What only the view can know about the last frame: where things are, and how far they scroll.
#[derive(Debug, Clone, Default)]
pub struct Drawn {
    pub targets: Vec<(Rect, Msg)>,
    pub scroll_limit: usize,
    /// Where the hidden cursor rests, for a screen reader: on what is chosen.
    pub cursor: Position,
}

impl Drawn {
    /// Makes a click anywhere in `area` send `msg`.
    pub fn on_click(&mut self, area: Rect, msg: impl Into<Msg>) {
        self.targets.push((area, msg.into()));
    }

    pub fn clicked(&self, position: Position) -> Option<Msg> {
        self.targets.iter().find(|(area, _)| area.contains(position)).map(|(_, msg)| msg.clone())
    }

    pub fn scrolled(&self, from: usize, lines: isize) -> usize {
        from.min(self.scroll_limit).saturating_add_signed(lines).min(self.scroll_limit)
    }
}
