//! Moving between fields, and editing them.

use tui_input::{Input, InputRequest};

use super::field::Edit;
use super::{editing, *};
use crate::text;
use crate::tui::keys::Step;
use crate::tui::screens::Settings;

const LONGEST_VALUE: usize = 400;

impl Form {
    /// Returns the settings, once they are submitted.
    pub fn update(&mut self, msg: Msg) -> Option<Settings> {
        match msg {
            Msg::Move(step) => self.move_to(step.cycle(self.focus, &self.names())),
            Msg::Change(step) => self.change(step),
            Msg::Click(field) if field == self.focus => self.change(Step::Forward),
            Msg::Click(field) => self.move_to(field),
            Msg::Edit(request) => self.edit(request),
            Msg::Paste(pasted) => {
                for typed in text::escaped(text::clean(&pasted)).chars().take(LONGEST_VALUE) {
                    self.edit(InputRequest::InsertChar(typed));
                }
            }
            Msg::Submit => match self.read() {
                (setup, None) => return Some(setup),
                (_, Some((field, refusal))) => {
                    self.move_to(field);
                    self.refusal = Some(refusal);
                }
            },
        }
        None
    }

    fn move_to(&mut self, field: &'static str) {
        if self.names().contains(&field) {
            (self.focus, self.untouched, self.refusal) = (field, true, None);
        }
    }

    fn edit(&mut self, request: InputRequest) {
        let Some(input) = self.inputs.get_mut(&self.focus) else { return };
        if self.untouched {
            editing::resolve_selection(input, request);
        }
        let is_full = input.value().chars().count() >= LONGEST_VALUE;
        if !(is_full && editing::adds_text(request)) {
            input.handle(request);
        }
        (self.untouched, self.refusal) = (false, None);
    }

    fn change(&mut self, step: Step) {
        let Some(field) = self.fields().into_iter().find(|it| it.name == self.focus) else {
            return;
        };
        let Edit::Choice(next) = field.edit else { return };
        self.base = next(step);
        let reset = self.base.fields().into_iter().find(|it| Some(it.name) == field.resets);
        self.inputs.extend(reset.map(|it| (it.name, Input::new(it.value))));
    }
}
