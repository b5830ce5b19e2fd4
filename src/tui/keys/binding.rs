//! A row of the key table: some keys, what they send, and how they are described.

use crossterm::event::{KeyCode, KeyEvent};

use super::Step;
use crate::tui::Action;

/// Whether the footer lists a binding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Listing {
    Nowhere,
    Footer,
    /// Kept in a footer that has no room for everything.
    Always,
}

/// The headings of the help.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Group {
    #[strum(to_string = "Playing")]
    Play,
    #[strum(to_string = "Watching")]
    Watch,
    #[strum(to_string = "Choosing")]
    Choose,
    #[strum(to_string = "After a game")]
    Afterwards,
    #[strum(to_string = "Any time")]
    Anywhere,
}

impl Group {
    pub fn of(self, bindings: impl IntoIterator<Item = Binding>) -> Vec<Binding> {
        bindings.into_iter().map(|binding| Binding { group: self, ..binding }).collect()
    }
}

#[derive(Debug, Clone)]
pub struct Binding {
    pub label: String,
    pub keys: Vec<(KeyEvent, Action)>,
    /// A word or two for the footer.
    pub brief: &'static str,
    /// A phrase for the help.
    pub description: &'static str,
    pub group: Group,
    pub enabled: bool,
    pub listing: Listing,
    /// What a click on its hint presses. A pair of arrows has no one meaning.
    pub click: Option<KeyEvent>,
}

impl Binding {
    pub fn new<T: Into<Action>>(
        label: impl Into<String>,
        keys: impl IntoIterator<Item = (impl Into<KeyEvent>, T)>,
    ) -> Self {
        let keys: Vec<_> = keys.into_iter().map(|(key, msg)| (key.into(), msg.into())).collect();
        Self {
            label: label.into(),
            click: keys.last().map(|(key, _)| *key),
            keys,
            brief: "",
            description: "",
            group: Group::Anywhere,
            enabled: true,
            listing: Listing::Nowhere,
        }
    }

    pub fn letter(letter: char, msg: impl Into<Action>) -> Self {
        Self::new(letter, [(KeyCode::Char(letter), msg)])
    }

    pub fn space(msg: impl Into<Action>) -> Self {
        Self::new("Space", [(KeyCode::Char(' '), msg)])
    }

    pub fn enter(msg: impl Into<Action>) -> Self {
        Self::new("Enter", [(KeyCode::Enter, msg)])
    }

    pub fn esc(msg: impl Into<Action>) -> Self {
        Self::new("Esc", [(KeyCode::Esc, msg)])
    }

    pub fn up_down<T: Into<Action>>(msg: impl Fn(Step) -> T) -> Self {
        Self::pair(
            "↑↓",
            &[KeyCode::Up, KeyCode::Char('k')],
            &[KeyCode::Down, KeyCode::Char('j')],
            msg,
        )
    }

    pub fn left_right<T: Into<Action>>(msg: impl Fn(Step) -> T) -> Self {
        Self::pair(
            "←→",
            &[KeyCode::Left, KeyCode::Char('h')],
            &[KeyCode::Right, KeyCode::Char('l')],
            msg,
        )
    }

    pub fn home_end<T: Into<Action>>(msg: impl Fn(Step) -> T) -> Self {
        Self::pair("Home/End", &[KeyCode::Home], &[KeyCode::End], msg)
    }

    /// Keys that step back, and keys that step forward.
    pub fn pair<T: Into<Action>>(
        label: &str,
        back: &[KeyCode],
        forward: &[KeyCode],
        msg: impl Fn(Step) -> T,
    ) -> Self {
        let back = back.iter().map(|&key| (key, msg(Step::Back)));
        let forward = forward.iter().map(|&key| (key, msg(Step::Forward)));
        Self { click: None, ..Self::new(label, back.chain(forward)) }
    }

    /// The help's line for a key that works only once a finished game offers it.
    pub fn offered(letter: char, description: &'static str) -> Self {
        Self::new(letter, None::<(KeyCode, Action)>).help(description)
    }

    /// Lists it in the help.
    pub fn help(self, description: &'static str) -> Self {
        Self { description, ..self }
    }

    /// Lists it in the footer, if there is room.
    pub fn footer(self, brief: &'static str) -> Self {
        Self { brief, listing: Listing::Footer, ..self }
    }

    /// Lists it in the footer only while it matters.
    pub fn footer_if(self, matters: bool, brief: &'static str) -> Self {
        if matters { self.footer(brief) } else { self }
    }

    /// Lists it in the footer, however narrow that is.
    pub fn always(self, brief: &'static str) -> Self {
        Self { brief, listing: Listing::Always, ..self }
    }

    pub fn always_if(self, matters: bool, brief: &'static str) -> Self {
        if matters { self.always(brief) } else { self }
    }

    /// A binding that is off does nothing and leaves the footer, but stays in the help.
    pub fn when(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
