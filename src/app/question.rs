//! Asking before a game that is under way is given up.

use super::binding::{Binding, Key};
use super::setup::Setup;
use crate::app;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Keep,
    GiveUp,
}

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Focus(Answer),
    Answer(Answer),
}

impl From<Msg> for app::Msg {
    fn from(msg: Msg) -> Self {
        Self::Question(msg)
    }
}

#[derive(Debug, Clone)]
pub struct Question {
    /// The game that would be lost.
    pub about: Setup,
    /// The button that Enter presses.
    pub focus: Answer,
    held_back: app::Msg,
}

impl Question {
    pub(super) fn new(about: Setup, held_back: app::Msg) -> Self {
        Self { about, focus: Answer::Keep, held_back }
    }

    /// The keys that raise the question, `n` and Enter, answer no if they are pressed again.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        let keep = [Key::Esc, Key::Char('n')].map(|key| (key, Msg::Answer(Answer::Keep)));
        let focus =
            |step| Msg::Focus(if step == app::Step::Back { Answer::Keep } else { Answer::GiveUp });
        vec![
            Binding::letter('y', Msg::Answer(Answer::GiveUp)).always("start anew"),
            Binding::new("Esc", keep).always("keep it"),
            Binding::left_right(focus).footer("choose"),
            Binding::enter(Msg::Answer(self.focus)).footer("press"),
        ]
    }
}

/// Returns the message that was held back, once it has been agreed to.
pub(super) fn update(open: &mut Option<Question>, msg: Msg) -> Option<app::Msg> {
    match msg {
        Msg::Focus(answer) => {
            open.as_mut()?.focus = answer;
            None
        }
        Msg::Answer(answer) => {
            open.take().filter(|_| answer == Answer::GiveUp).map(|question| question.held_back)
        }
    }
}
