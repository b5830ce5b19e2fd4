//! A settings form: moving between fields, and editing them.

mod editing;
mod fields;
pub mod nim;
mod texts;
pub mod view;

use std::collections::BTreeMap;

use crossterm::event::{KeyCode, KeyEvent};
use tui_input::{Input, InputRequest};

pub use self::fields::Field;
use super::request::{Carries, Request};
use super::setup::{Setup, SimulationSetup};
use crate::check::judge::takeaway;
use crate::text::{self, Refusal};
use crate::tui::keys::binding::{Binding, Group};
use crate::tui::keys::step::Step;

const LONGEST_VALUE: usize = 400;

#[derive(Debug, Clone)]
pub enum Msg {
    Move(Step),
    Change(Step),
    Click(Field),
    Edit(InputRequest),
    Paste(String),
    Submit,
}

/// What a form edits.
#[derive(Debug, Clone, Copy)]
pub enum Settings {
    Game(Setup),
    /// The rules that a checked program must follow.
    Nim(takeaway::Exercise),
}

#[derive(Debug, Clone)]
pub struct Form {
    pub focus: Field,
    /// Whether the focused text is as it was on arrival, so that typing replaces it.
    pub untouched: bool,
    /// Why the focused field kept the form from starting.
    pub refusal: Option<Refusal>,
    /// It has the values of the fields that are switched.
    base: Settings,
    inputs: BTreeMap<Field, Input>,
}

impl Form {
    pub fn new(base: Settings) -> Self {
        let fields = fields::listed(base);
        let inputs = fields.iter().filter_map(|&field| texts::input(base, field)).collect();
        Self { focus: fields[0], untouched: true, refusal: None, base, inputs }
    }

    pub fn fields(&self) -> &'static [Field] {
        fields::listed(self.base)
    }

    /// A field's text and cursor, if it is one to type in.
    pub fn input(&self, field: Field) -> Option<&Input> {
        self.inputs.get(&field)
    }

    pub fn is_typing(&self) -> bool {
        self.input(self.focus).is_some()
    }

    /// What the fields describe, as far as they can be read, and the first that cannot.
    pub fn read(&self) -> (Settings, Option<(Field, Refusal)>) {
        let (mut setup, mut refused) = (self.base, None);
        for &field in self.fields() {
            match texts::read(setup, field, self.input(field).map_or("", Input::value)) {
                Ok(read) => setup = read,
                Err(refusal) => refused = refused.or(Some((field, refusal))),
            }
        }
        (setup, refused)
    }

    pub fn bindings<M: Carries<Msg>>(&self) -> Vec<Binding<M>> {
        let typing = self.is_typing();
        let mut table = Group::Choose.of([
            match self.base {
                Settings::Game(_) => {
                    Binding::enter(Msg::Submit).footer("start").help("Start with these settings")
                }
                Settings::Nim(_) => {
                    Binding::enter(Msg::Submit).footer("done").help("Use these rules")
                }
            },
            Binding::pair(
                "↑↓",
                &[KeyCode::Up, KeyCode::BackTab],
                &[KeyCode::Down, KeyCode::Tab],
                Msg::Move,
            )
            .footer("field")
            .help("Choose a field; so does Tab"),
            Binding::up_down(Msg::Move).when(!typing),
            Binding::left_right(Msg::Change).footer("change").help("Change a choice").when(!typing),
        ]);
        if let Settings::Game(Setup::Simulation(SimulationSetup { shows_exact, .. })) = self.base {
            let exercise = SimulationSetup { shows_exact, ..SimulationSetup::EXERCISE };
            table.push(
                Binding::letter('=', Request::Start(Setup::Simulation(exercise)))
                    .footer("the exercise's run")
                    .help("Start the exercise's own run: 10,000,000 turns, glibc dice, seed 1000"),
            );
        }
        table.push(
            Binding::esc(Request::CloseSettings)
                .always("back")
                .help("Leave the settings as they were"),
        );
        table
    }

    /// What a key that has no binding means: in a text field, an edit.
    pub fn typed(&self, key: KeyEvent) -> Option<Msg> {
        editing::request(key).filter(|_| self.is_typing()).map(Msg::Edit)
    }

    /// Returns the settings, once they are submitted.
    pub fn update(&mut self, msg: Msg) -> Option<Settings> {
        match msg {
            Msg::Move(step) => self.move_to(step.cycle(self.focus, self.fields())),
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

    fn move_to(&mut self, field: Field) {
        if self.fields().contains(&field) {
            (self.focus, self.untouched, self.refusal) = (field, true, None);
        }
    }

    fn change(&mut self, step: Step) {
        self.base = fields::switched(self.read().0, self.focus, step);
        // Another opponent brings its own hold value.
        if self.focus == Field::Opponent {
            self.inputs.extend(texts::input(self.base, Field::Hold));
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
}
