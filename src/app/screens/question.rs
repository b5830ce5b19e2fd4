//! Asking before a game that is under way is given up.

use crossterm::event::KeyCode;

use crate::app::keys::binding::Binding;
use crate::app::request::{Carries, Request};
use crate::app::setup::Setup;
use crate::app::step::Step;

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Choose(Step),
    /// Whether it is given up.
    Answer(bool),
}

#[derive(Debug, Clone, Copy)]
pub struct Question {
    /// The game that would be lost.
    pub about: Setup,
    pub held_back: Request,
    /// Whether Enter gives it up.
    pub gives_up: bool,
}

impl Question {
    /// The keys that raise the question, `n` and Enter, answer no if they are pressed again.
    pub(in crate::app) fn bindings<M: Carries<Msg>>(self) -> Vec<Binding<M>> {
        vec![
            Binding::letter('y', Msg::Answer(true)).always("start anew"),
            Binding::new(
                "Esc",
                [KeyCode::Esc, KeyCode::Char('n')].map(|key| (key, Msg::Answer(false))),
            )
            .always("keep it"),
            Binding::left_right(Msg::Choose).footer("choose"),
            Binding::enter(Msg::Answer(self.gives_up)).footer("press"),
        ]
    }
}
