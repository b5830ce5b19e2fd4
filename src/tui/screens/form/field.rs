//! One row of a form. Each screen lists its own, as ways to get from its settings `S` to others.

use crate::games::opponent::Opponent;
use crate::games::rules::Player;
use crate::games::rules::pig::Hold;
use crate::text::{self, Refusal};
use crate::tui::keys::Step;
use crate::tui::screens::words::Names;

pub const HOLD: &str = "Hold at";
pub const SECOND_PERSON: &str = "Two of you, at this keyboard.";
const NO_SEED: &str = "random";

pub struct Field<S> {
    pub name: &'static str,
    pub value: String,
    pub hint: &'static str,
    pub edit: Edit<S>,
    /// A field whose text a change of this one replaces.
    pub resets: Option<&'static str>,
}

type Read<S> = dyn Fn(&str) -> Result<S, Refusal>;

pub enum Edit<S> {
    Choice(Box<dyn Fn(Step) -> S>),
    Text(Box<Read<S>>),
}

impl<S: Copy + 'static> Field<S> {
    fn new(name: &'static str, value: impl ToString, edit: Edit<S>) -> Self {
        Self { name, value: value.to_string(), hint: "", edit, resets: None }
    }

    pub fn choice(
        name: &'static str,
        value: impl ToString,
        next: impl Fn(Step) -> S + 'static,
    ) -> Self {
        Self::new(name, value, Edit::Choice(Box::new(next)))
    }

    pub fn text(
        name: &'static str,
        value: impl ToString,
        read: impl Fn(&str) -> Result<S, Refusal> + 'static,
    ) -> Self {
        Self::new(name, value, Edit::Text(Box::new(read)))
    }

    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    pub fn resetting(self, name: &'static str) -> Self {
        Self { resets: Some(name), ..self }
    }

    pub fn first_move<T>(opponent: &Opponent<T>, first: Player, swapped: S) -> Self {
        let name = Names::of(opponent).name(first).to_lowercase();
        Self::choice("First move", name, move |_| swapped).hint("Who starts.")
    }

    pub fn hold(hold: Hold, with: impl Fn(Hold) -> S + 'static) -> Self {
        Self::text(HOLD, hold, move |typed| typed.parse().map(&with))
            .hint("The turn total at which to stop rolling, from 1 to 100.")
    }

    pub fn seed(
        seed: Option<u64>,
        read: impl Fn(Option<&str>) -> Result<S, Refusal> + 'static,
    ) -> Self {
        let value = seed.map_or(NO_SEED.to_owned(), |seed| seed.to_string());
        Self::text("Seed", value, move |typed| read(given(typed, NO_SEED)))
            .hint("A number here gives the same dice and the same picks again.")
    }
}

/// What was typed, unless it is nothing or the word for that.
pub fn given<'a>(typed: &'a str, none: &str) -> Option<&'a str> {
    Some(text::clean(typed)).filter(|typed| !typed.is_empty() && !typed.eq_ignore_ascii_case(none))
}

/// A screen's fields, for the type that holds any screen's settings.
pub fn wrapped<S: 'static, T: 'static>(fields: Vec<Field<S>>, wrap: fn(S) -> T) -> Vec<Field<T>> {
    let each = |Field { name, value, hint, edit, resets }| {
        let edit = match edit {
            Edit::Choice(next) => Edit::Choice(Box::new(move |step| wrap(next(step)))),
            Edit::Text(read) => Edit::Text(Box::new(move |typed| read(typed).map(wrap))),
        };
        Field { name, value, hint, edit, resets }
    };
    fields.into_iter().map(each).collect()
}
