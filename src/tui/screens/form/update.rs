//! Moving between fields, and editing them.

use std::iter;

use tui_input::{Input, InputRequest};

use super::field::Edit;
use super::{editing, *};
use crate::text;
use crate::tui::keys::Step;
use crate::tui::screens::Settings;

const LONGEST_VALUE: usize = 400;
const MOST_CHOICES: usize = 10;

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
            Msg::Reset => *self = Self::new(self.base.usual()),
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
        let Some(field) = self.read().0.field(self.focus) else { return };
        let Edit::Choice(next) = field.edit else { return };
        self.base = next(step);
        let reset = field.resets.and_then(|name| self.base.field(name));
        self.inputs.extend(reset.map(|it| (it.name, Input::new(it.value))));
    }

    /// The stored settings, with each field that was changed here.
    pub fn to_keep(&self) -> Option<Settings> {
        let (chosen, _) = self.read();
        if self.opened == self.kept {
            return Some(chosen);
        }
        let changed = chosen.unlike(self.opened);
        let kept = changed.iter().fold(self.kept, |kept, field| set(kept, field).unwrap_or(kept));
        // One field may not suit another that was left as it is stored.
        let (kept, refused) = Self::new(kept).read();
        refused.is_none().then_some(kept)
    }
}

/// Gives a field this value: by typing it, or by stepping through its choices.
fn set(settings: Settings, wanted: &Field<Settings>) -> Option<Settings> {
    let next = |from: &Settings| match from.field(wanted.name)?.edit {
        Edit::Text(read) => read(&wanted.value).ok(),
        Edit::Choice(next) => Some(next(Step::Forward)),
    };
    let has_it = |it: &Settings| it.field(wanted.name).is_some_and(|it| it.value == wanted.value);
    iter::successors(Some(settings), next).take(MOST_CHOICES).find(has_it)
}
