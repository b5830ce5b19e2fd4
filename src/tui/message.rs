//! What goes into `update`.

use crossterm::event::KeyEvent;
use ratatui::layout::{Position, Rect, Size};

use super::effect::{Answer, Id};
use super::screens::{
    Request, check, form, menu, pig, puzzles, question, simulation, strategies, takeaway,
};
use super::store::Record;

/// Everything that can happen to the model.
#[derive(Debug, Clone)]
pub enum Msg {
    Key(KeyEvent),
    Paste(String),
    Click(Position),
    Action(Action),
    Resize(Size),
    Drawn(Drawn),
    Timer(Id),
    Job(Id, Answer),
    RecordRead(Record),
    Notice(String),
    /// The app is being ended from outside, so nobody can be asked anything.
    Terminated,
}

/// What a key or a click means: a request to the whole app, or one screen's own message.
#[derive(Debug, Clone, derive_more::From)]
pub enum Action {
    Request(Request),
    UnboundKey,
    Form(form::Msg),
    Question(question::Msg),
    Menu(menu::Msg),
    Takeaway(takeaway::Msg),
    Simulation(simulation::Msg),
    Pig(pig::Msg),
    Strategies(strategies::Msg),
    Puzzles(puzzles::Msg),
    Checking(check::Msg),
}

impl<A: Into<Action>> From<A> for Msg {
    fn from(action: A) -> Self {
        Self::Action(action.into())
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
