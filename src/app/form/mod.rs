//! A settings form: moving between fields, and editing them.

mod fields;

use std::collections::BTreeMap;

pub use fields::Field;

use super::keys::{self, Binding, Listing};
use super::menu::cycled;
use super::setup::{Setup, SimulationSetup};
use super::{Action, Key};
use crate::text::{self, Refusal};

const LONGEST_VALUE: usize = 400;

#[derive(Debug, Clone)]
pub struct Form {
    pub opened_with: Setup,
    pub focus: Field,
    /// Whether the focused value is as it was on arrival, so that typing replaces it.
    pub untouched: bool,
    /// Why the focused field kept the form from starting.
    pub refusal: Option<Refusal>,
    values: BTreeMap<Field, String>,
}

impl Form {
    pub(super) fn new(setup: Setup) -> Self {
        let values = fields::filled_in(setup);
        Self {
            opened_with: setup,
            focus: values[0].0,
            untouched: true,
            refusal: None,
            values: values.into_iter().collect(),
        }
    }

    /// A choice that the other fields have ruled out reads as the first that is left.
    pub fn value(&self, field: Field) -> String {
        let stored = self.values.get(&field).cloned().unwrap_or_default();
        let choices = self.choices(field);
        choices.first().filter(|_| !choices.contains(&stored)).cloned().unwrap_or(stored)
    }

    pub fn is_typing(&self) -> bool {
        self.choices(self.focus).is_empty()
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let typing = self.is_typing();
        let up = [Key::Up, Key::BackTab].map(|key| (key, Action::Up));
        let down = [Key::Down, Key::Tab].map(|key| (key, Action::Down));
        let mut table = vec![
            keys::enter(Action::Confirm, "start", "Start with these settings"),
            Binding::new("↑↓", [up, down].concat(), "field", "Choose a field; so does Tab"),
            keys::up_down("", "").listed(Listing::Nowhere).when(!typing),
            keys::left_right("change", "Change a choice").when(!typing),
            Binding::typing().when(typing),
            Binding::new(
                "Backspace",
                [(Key::Backspace, Action::Erase)],
                "erase",
                "Erase a character",
            )
            .listed(Listing::Help)
            .when(typing),
        ];
        if let Setup::Simulation(_) = self.opened_with {
            let description =
                "Start the exercise's own run: 10,000,000 turns, glibc dice, seed 1000";
            table.push(keys::letter('=', Action::Exercise, "the exercise's run", description));
        }
        table.push(keys::back("Leave the settings as they were"));
        table
    }

    /// Returns the setup to start, once there is one.
    pub(super) fn act(&mut self, action: Action) -> Option<Setup> {
        let fields = self.fields();
        let at = fields.iter().position(|&field| field == self.focus).unwrap_or(0);
        match action {
            Action::Up => self.move_to(cycled(&fields, at, -1)),
            Action::Down => self.move_to(cycled(&fields, at, 1)),
            Action::Left => self.change_choice(-1),
            Action::Right => self.change_choice(1),
            Action::Focus(field) if field == self.focus => self.change_choice(1),
            Action::Focus(field) if fields.contains(&field) => self.move_to(field),
            Action::Type(typed) => self.insert(&typed.to_string()),
            Action::Erase => self.edit(|value| _ = value.pop()),
            Action::Exercise => return Some(Setup::Simulation(SimulationSetup::EXERCISE)),
            Action::Confirm => match self.read() {
                Ok(setup) => return Some(setup),
                Err((field, refusal)) => {
                    self.move_to(field);
                    self.refusal = Some(refusal);
                }
            },
            _ => {}
        }
        None
    }

    pub(super) fn paste(&mut self, pasted: &str) {
        self.insert(&text::escaped(text::clean(pasted)));
    }

    fn move_to(&mut self, field: Field) {
        (self.focus, self.untouched, self.refusal) = (field, true, None);
    }

    fn change_choice(&mut self, by: isize) {
        let (choices, value) = (self.choices(self.focus), self.value(self.focus));
        if let Some(at) = choices.iter().position(|choice| *choice == value) {
            self.values.insert(self.focus, cycled(&choices, at, by));
            self.refusal = None;
        }
    }

    fn insert(&mut self, typed: &str) {
        let replace = self.untouched;
        self.edit(|value| {
            let kept = if replace { "" } else { value.as_str() };
            *value = kept.chars().chain(typed.chars()).take(LONGEST_VALUE).collect();
        });
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        if self.is_typing() {
            change(self.values.entry(self.focus).or_default());
            (self.untouched, self.refusal) = (false, None);
        }
    }
}
