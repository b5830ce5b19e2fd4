//! Asking before a game that is under way, or a class's marks, are given up.

mod keys;
pub mod view;

use crossterm::event::KeyCode;

use super::{Loss, Request};

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Choose(Choice),
    Answer(Choice),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Keep,
    Save,
    GiveUp,
}

#[derive(Debug, Clone, Copy)]
pub struct Question {
    pub about: Loss,
    pub held_back: Request,
    /// What Enter does.
    pub chosen: Choice,
}

impl Loss {
    /// Each with its key and its label. The first is chosen at the start, and loses nothing.
    pub fn choices(self) -> &'static [(Choice, KeyCode, &'static str)] {
        match self {
            Self::Game(_) => &[
                (Choice::Keep, KeyCode::Esc, "Keep it"),
                (Choice::GiveUp, KeyCode::Char('y'), "Start anew"),
            ],
            Self::Marks => &[
                (Choice::Save, KeyCode::Char('s'), "Save"),
                (Choice::GiveUp, KeyCode::Char('d'), "Discard"),
                (Choice::Keep, KeyCode::Esc, "Back"),
            ],
        }
    }
}
