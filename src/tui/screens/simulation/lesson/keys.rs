//! The lesson's keys.

use crossterm::event::KeyCode;
use strum::VariantArray;

use super::{Lesson, Msg, Stage};
use crate::tui::keys::{Binding, Group, Step};
use crate::tui::screens::Request;
use crate::tui::screens::simulation::Msg::{CloseLesson, Lesson as InLesson};

impl Lesson {
    pub fn keys(&self, leaves_to_the_menu: bool) -> Vec<Binding> {
        let show = |step: Step| InLesson(Msg::Show(step.among(self.stage, Stage::VARIANTS)));
        let digits = ('0'..='9').map(|key| (KeyCode::Char(key), Some(key)));
        let marks = [
            (KeyCode::Char('.'), Some('.')),
            (KeyCode::Char(','), Some('.')),
            (KeyCode::Backspace, None),
        ];
        let digits = digits.chain(marks).map(|(key, typed)| (key, InLesson(Msg::Type(typed))));
        let is_guessing = self.stage == Stage::Guess;
        let enter = match self.stage {
            stage if self.is_rolling(stage) => Binding::enter(InLesson(Msg::Hurry)).always("hurry"),
            Stage::ManyRuns => Binding::enter(CloseLesson).always("done"),
            _ => Binding::enter(show(Step::Forward)).always("next"),
        };
        let leave = if leaves_to_the_menu {
            Binding::esc(Request::Leave)
        } else {
            Binding::esc(CloseLesson)
        };
        Group::Watch.of([
            enter.help("Finish this step's dice, or go to the next step"),
            Binding::up_down(|step| InLesson(Msg::Guess(step)))
                .footer("guess")
                .help("Raise or lower the guess")
                .when(is_guessing),
            Binding::new("digits", digits).help("Type the guess").when(is_guessing),
            Binding::left_right(show).footer("step").help("One step back, or on"),
            Binding::letter('r', InLesson(Msg::Again))
                .footer("roll again")
                .help("Roll this step's dice again")
                .when(!matches!(self.stage, Stage::Guess | Stage::Exact)),
            leave.always("leave").help("Go back. The lesson keeps its place"),
        ])
    }
}
