//! Asking before a game that is under way is given up.

use crossterm::event::KeyCode;

use crate::app::keys::binding::Binding;
use crate::app::request::{Carries, Request};
use crate::app::setup::Setup;
use crate::app::step::Step;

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

#[derive(Debug, Clone)]
pub struct Question {
    /// The game that would be lost.
    pub about: Setup,
    /// The button that Enter presses.
    pub focus: Answer,
    held_back: Request,
}

impl Question {
    pub(in crate::app) fn new(about: Setup, held_back: Request) -> Self {
        Self { about, focus: Answer::Keep, held_back }
    }

    /// The keys that raise the question, `n` and Enter, answer no if they are pressed again.
    pub(in crate::app) fn bindings<M: Carries<Msg>>(&self) -> Vec<Binding<M>> {
        let keep = [KeyCode::Esc, KeyCode::Char('n')].map(|key| (key, Msg::Answer(Answer::Keep)));
        let focus =
            |step| Msg::Focus(if step == Step::Back { Answer::Keep } else { Answer::GiveUp });
        vec![
            Binding::letter('y', Msg::Answer(Answer::GiveUp)).always("start anew"),
            Binding::new("Esc", keep).always("keep it"),
            Binding::left_right(focus).footer("choose"),
            Binding::enter(Msg::Answer(self.focus)).footer("press"),
        ]
    }
}

/// Returns the message that was held back, once it has been agreed to.
pub(in crate::app) fn update(open: &mut Option<Question>, msg: Msg) -> Option<Request> {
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
