//! A settings form: moving between fields, and editing them.

mod editing;
mod fields;
mod reading;

use std::collections::BTreeMap;

use crate::app::keys::binding::{Binding, Group};
use crate::app::keys::key::Key;
use crate::app::request::{Carries, Request};
use crate::app::setup::{Setup, SimulationSetup};
use crate::app::step::Step;

pub use fields::{Choice, Choices, Field, Text};

use tui_input::{Input, InputRequest};

use crate::opponent::{Opponent, Strategy};
use crate::text::{self, Refusal};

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

#[derive(Debug, Clone)]
pub struct Form {
    pub opened_with: Setup,
    pub focus: Field,
    /// Whether the focused text is as it was on arrival, so that typing replaces it.
    pub untouched: bool,
    /// Why the focused field kept the form from starting.
    pub refusal: Option<Refusal>,
    choices: Choices,
    texts: BTreeMap<Text, Input>,
}

impl Form {
    pub(in crate::app) fn new(setup: Setup) -> Self {
        let choices = Choices::of(setup);
        Self {
            opened_with: setup,
            focus: fields::listed(setup, choices)[0],
            untouched: true,
            refusal: None,
            choices,
            texts: fields::texts(setup).map(|(field, text)| (field, Input::new(text))).into(),
        }
    }

    /// The fields that matter, given the others' values.
    pub fn fields(&self) -> Vec<Field> {
        fields::listed(self.opened_with, self.choices)
    }

    pub fn text(&self, field: Text) -> &str {
        self.texts.get(&field).map_or("", Input::value)
    }

    /// The focused field's text and cursor, if it is one to type in.
    pub fn input(&self) -> Option<&Input> {
        match self.focus {
            Field::Text(field) => self.texts.get(&field),
            Field::Choice(_) => None,
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.focus, Field::Text(_))
    }

    pub(in crate::app) fn bindings<M: Carries<Msg>>(&self) -> Vec<Binding<M>> {
        let typing = self.is_typing();
        let mut table = Group::Choose.of([
            Binding::enter(Msg::Submit).footer("start").help("Start with these settings"),
            Binding::pair("↑↓", &[Key::Up, Key::BackTab], &[Key::Down, Key::Tab], Msg::Move)
                .footer("field")
                .help("Choose a field; so does Tab"),
            Binding::up_down(Msg::Move).when(!typing),
            Binding::left_right(Msg::Change).footer("change").help("Change a choice").when(!typing),
        ]);
        if let Setup::Simulation(_) = self.opened_with {
            let exercise = SimulationSetup {
                shows_exact: self.choices.shows_exact,
                ..SimulationSetup::EXERCISE
            };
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
    pub(in crate::app) fn typed(&self, key: Key) -> Option<Msg> {
        editing::request(key).filter(|_| self.is_typing()).map(Msg::Edit)
    }

    /// Returns the setup to start, once there is one.
    pub(in crate::app) fn update(&mut self, msg: Msg) -> Option<Setup> {
        match msg {
            Msg::Move(step) => self.move_to(step.cycle(self.focus, &self.fields())),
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
                Ok(setup) => return Some(setup),
                Err((field, refusal)) => {
                    self.move_to(Field::Text(field));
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
        if let Field::Choice(choice) = self.focus {
            self.choices = self.choices().changed(choice, step, self.likely_rules());
            if let (Choice::Strategy, Opponent::Computer(Strategy::HoldAt(hold))) =
                (choice, self.choices.strategy)
            {
                self.texts.insert(Text::Hold, Input::new(hold.to_string()));
            }
        }
    }

    fn edit(&mut self, request: InputRequest) {
        let Field::Text(field) = self.focus else { return };
        let input = self.texts.entry(field).or_default();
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
