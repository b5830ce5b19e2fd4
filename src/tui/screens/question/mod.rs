//! Asking before a game that is under way, or a class's marks, are given up.

pub mod view;

use crossterm::event::KeyCode;

use super::request::{Carries, Request};
use super::setup::Setup;
use crate::tui::keys::binding::Binding;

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    Game(Setup),
    Marks,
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

impl Question {
    /// The keys that raise the question, `n` and Enter, lose nothing if they are pressed again.
    pub fn bindings<M: Carries<Msg>>(self) -> Vec<Binding<M>> {
        let choices = Vec::from_iter(self.about.choices().iter().map(|(choice, ..)| *choice));
        let keep = Binding::new(
            "Esc",
            [KeyCode::Esc, KeyCode::Char('n')].map(|key| (key, Msg::Answer(Choice::Keep))),
        );
        let mut table = match self.about {
            Loss::Game(_) => vec![
                Binding::letter('y', Msg::Answer(Choice::GiveUp)).always("start anew"),
                keep.always("keep it"),
            ],
            Loss::Marks => vec![
                Binding::letter('s', Msg::Answer(Choice::Save)).always("save"),
                Binding::letter('d', Msg::Answer(Choice::GiveUp)).always("discard"),
                keep.always("back"),
            ],
        };
        table.extend([
            Binding::left_right(|step| Msg::Choose(step.among(self.chosen, &choices)))
                .footer("choose"),
            Binding::enter(Msg::Answer(self.chosen)).footer("press"),
        ]);
        table
    }
}
