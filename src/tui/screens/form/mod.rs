//! A settings form, for any screen's [fields](field).

mod editing;
pub mod field;
mod keys;
mod update;
pub mod view;

use std::collections::BTreeMap;

use tui_input::{Input, InputRequest};

use self::field::{Edit, Field};
use super::Settings;
use crate::text::Refusal;
use crate::tui::keys::Step;

#[derive(Debug, Clone)]
pub enum Msg {
    Move(Step),
    Change(Step),
    Click(&'static str),
    Edit(InputRequest),
    Paste(String),
    Submit,
    Reset,
}

/// The row under the fields, which is there once they are not as usual.
pub const RESET: &str = "Back to the usual settings";

/// A field is known by its name.
#[derive(Debug, Clone)]
pub struct Form {
    pub focus: &'static str,
    /// Whether the focused text is as it was on arrival, so that typing replaces it.
    pub untouched: bool,
    /// Why the focused field kept the form from starting.
    pub refusal: Option<Refusal>,
    /// It has the values of the fields that are switched.
    base: Settings,
    inputs: BTreeMap<&'static str, Input>,
    /// What it showed at first, which flags or an action in a game may have had a part in.
    opened: Settings,
    /// What is stored.
    kept: Settings,
}

impl Form {
    pub fn new(base: Settings) -> Self {
        let typed = base.fields().into_iter().filter(|field| matches!(field.edit, Edit::Text(_)));
        let inputs = typed.map(|field| (field.name, Input::new(field.value))).collect();
        let focus = base.fields()[0].name;
        Self { focus, untouched: true, refusal: None, base, inputs, opened: base, kept: base }
    }

    pub fn over(self, kept: Settings) -> Self {
        Self { kept, ..self }
    }

    pub fn can_reset(&self) -> bool {
        let (settings, refused) = self.read();
        refused.is_some()
            || [settings, self.kept].iter().any(|it| !it.unlike(it.usual()).is_empty())
    }

    pub fn fields(&self) -> Vec<Field<Settings>> {
        self.read().0.fields()
    }

    fn names(&self) -> Vec<&'static str> {
        let fields = self.base.fields().into_iter().map(|field| field.name);
        fields.chain(self.can_reset().then_some(RESET)).collect()
    }

    /// A field's text and cursor, if it is one to type in.
    pub fn input(&self, name: &str) -> Option<&Input> {
        self.inputs.get(name)
    }

    pub fn is_typing(&self) -> bool {
        self.input(self.focus).is_some()
    }

    /// What the fields describe, as far as they can be read, and the first that cannot.
    pub fn read(&self) -> (Settings, Option<(&'static str, Refusal)>) {
        let (mut settings, mut refused) = (self.base, None);
        for Field { name, .. } in self.base.fields() {
            if let (Some(Edit::Text(read)), Some(input)) =
                (settings.field(name).map(|it| it.edit), self.input(name))
            {
                match read(input.value()) {
                    Ok(read) => settings = read,
                    Err(refusal) => refused = refused.or(Some((name, refusal))),
                }
            }
        }
        (settings, refused)
    }
}
