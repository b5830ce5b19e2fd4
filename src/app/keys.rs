//! The key table. Dispatch, the footer and the help all read it, so they cannot drift apart.

use super::{Action, Key, Model, Screen};

#[derive(Debug, Clone)]
enum Trigger {
    Keys(Vec<(Key, Action)>),
    /// Any character, as text.
    Typing,
    /// Whatever no other binding takes.
    OtherKeys(Action),
}

/// Where a binding is listed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Listing {
    Nowhere,
    Help,
    Footer,
    /// Kept in a footer that has no room for everything.
    Always,
}

#[derive(Debug, Clone)]
pub struct Binding {
    pub label: String,
    /// A word or two for the footer.
    pub brief: &'static str,
    /// A phrase for the help.
    pub description: &'static str,
    pub enabled: bool,
    pub listing: Listing,
    trigger: Trigger,
}

impl Binding {
    pub(super) fn new(
        label: impl Into<String>,
        keys: impl IntoIterator<Item = (Key, Action)>,
        brief: &'static str,
        description: &'static str,
    ) -> Self {
        let trigger = Trigger::Keys(keys.into_iter().collect());
        Self {
            label: label.into(),
            brief,
            description,
            enabled: true,
            listing: Listing::Footer,
            trigger,
        }
    }

    pub(super) fn typing() -> Self {
        Self::unlisted(Trigger::Typing)
    }

    pub(super) fn other_keys(action: Action) -> Self {
        Self::unlisted(Trigger::OtherKeys(action))
    }

    fn unlisted(trigger: Trigger) -> Self {
        Self { trigger, ..Self::new("", [], "", "").listed(Listing::Nowhere) }
    }

    pub(super) fn when(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(super) fn listed(self, listing: Listing) -> Self {
        Self { listing, ..self }
    }

    /// The keys that are named for it, each with its action.
    pub fn keys(&self) -> &[(Key, Action)] {
        match &self.trigger {
            Trigger::Keys(keys) => keys,
            Trigger::Typing | Trigger::OtherKeys(_) => &[],
        }
    }
}

/// What `key` means now. A named key comes before typing, and typing before the rest.
pub(super) fn action(model: &Model, key: Key) -> Option<Action> {
    let table = active(model);
    let named = table.iter().flat_map(Binding::keys).find(|(named, _)| *named == key);
    named.map(|&(_, action)| action).or_else(|| {
        table.iter().find_map(|binding| match (&binding.trigger, key) {
            (Trigger::Typing, Key::Char(typed)) => Some(Action::Type(typed)),
            (Trigger::OtherKeys(action), _) => Some(*action),
            _ => None,
        })
    })
}

/// The bindings that work now.
pub fn active(model: &Model) -> Vec<Binding> {
    let mut table = match model.help {
        _ if model.is_too_small() => leaving(false).into(),
        Some(_) => in_help(),
        None => of_screen(model),
    };
    table.retain(|binding| binding.enabled);
    table
}

/// Every binding of the screen or form, whether or not it works just now.
pub fn of_screen(model: &Model) -> Vec<Binding> {
    let mut table = match (&model.form, &model.screen) {
        (Some(form), _) => form.bindings(),
        (None, Screen::Menu) => vec![
            up_down("choose", "Choose an entry"),
            enter(Action::Open(model.entry), "open", "Open it"),
            letter('e', Action::Settings, "settings", "Change its settings first"),
        ],
        (None, Screen::Takeaway(takeaway)) => takeaway.bindings(),
        (None, Screen::Simulation(simulation)) => simulation.bindings(),
        (None, Screen::Pig(pig)) => pig.bindings(),
    };
    table.push(letter('?', Action::Help, "help", "Show this help").listed(Listing::Always));
    table.extend(leaving(model.form.as_ref().is_some_and(|form| form.is_typing())));
    table
}

fn in_help() -> Vec<Binding> {
    let lines = [(Key::Up, -1), (Key::Char('k'), -1), (Key::Down, 1), (Key::Char('j'), 1)];
    let pages = [(Key::PageUp, -8), (Key::PageDown, 8), (Key::Char(' '), 8)];
    let scrolling = lines.into_iter().chain(pages).map(|(key, lines)| (key, Action::Scroll(lines)));
    let closing = [Key::Esc, Key::Enter, Key::Char('?')].map(|key| (key, Action::Back));
    let own =
        [Binding::new("↑↓", scrolling, "scroll", ""), Binding::new("Esc", closing, "back", "")];
    own.into_iter().chain(leaving(false)).collect()
}

fn leaving(typing: bool) -> [Binding; 3] {
    let interrupt = Binding::new(
        "Ctrl-C",
        [(Key::Ctrl('c'), Action::Quit)],
        "quit",
        "Quit, even from a text field",
    );
    let suspend = Binding::new(
        "Ctrl-Z",
        [(Key::Ctrl('z'), Action::Suspend)],
        "suspend",
        "Suspend to the shell",
    );
    [
        letter('q', Action::Quit, "quit", "Quit").when(!typing),
        interrupt.listed(if typing { Listing::Footer } else { Listing::Help }),
        suspend.listed(if cfg!(unix) { Listing::Help } else { Listing::Nowhere }),
    ]
}

// The bindings that screens share, so that the same thing has the same key everywhere.

pub(super) fn letter(
    key: char,
    action: Action,
    brief: &'static str,
    description: &'static str,
) -> Binding {
    Binding::new(key, [(Key::Char(key), action)], brief, description)
}

pub(super) fn enter(action: Action, brief: &'static str, description: &'static str) -> Binding {
    Binding::new("Enter", [(Key::Enter, action)], brief, description)
}

pub(super) fn up_down(brief: &'static str, description: &'static str) -> Binding {
    let up = [Key::Up, Key::Char('k')].map(|key| (key, Action::Up));
    let down = [Key::Down, Key::Char('j')].map(|key| (key, Action::Down));
    Binding::new("↑↓", [up, down].concat(), brief, description)
}

pub(super) fn left_right(brief: &'static str, description: &'static str) -> Binding {
    let left = [Key::Left, Key::Char('h')].map(|key| (key, Action::Left));
    let right = [Key::Right, Key::Char('l')].map(|key| (key, Action::Right));
    Binding::new("←→", [left, right].concat(), brief, description)
}

/// Not Enter: that makes moves, so one press too many would skip the end of the game.
pub(super) fn rematch() -> Binding {
    letter('n', Action::NewGame, "rematch", "Start a rematch, once the game is over")
}

pub(super) fn new_game() -> Binding {
    letter('n', Action::NewGame, "new", "Start a new game at any time")
}

pub(super) fn coach() -> Binding {
    letter('c', Action::Coach, "coach", "Turn the coach on or off")
}

pub(super) fn settings() -> Binding {
    letter('e', Action::Settings, "settings", "Change the settings")
}

pub(super) fn scroll_log() -> Binding {
    let keys = [(Key::PageUp, Action::Scroll(-3)), (Key::PageDown, Action::Scroll(3))];
    Binding::new("PgUp/PgDn", keys, "scroll", "Scroll the log; so does the mouse wheel")
        .listed(Listing::Help)
}

pub(super) fn back(description: &'static str) -> Binding {
    Binding::new("Esc", [(Key::Esc, Action::Back)], "back", description).listed(Listing::Always)
}

pub(super) fn menu() -> Binding {
    Binding::new("Esc", [(Key::Esc, Action::Menu)], "menu", "Go back to the menu")
        .listed(Listing::Always)
}
