//! The key table. Dispatch, the footer and the help all read it, so they cannot drift apart.

use super::binding::{Binding, Key};
use super::form::Form;

use super::{Model, Msg, Step};

/// What `key` means now. A key that the table names comes first.
pub(super) fn meaning(model: &Model, key: Key) -> Option<Msg> {
    let mut named = active(model).into_iter().flat_map(|binding| binding.keys);
    if let Some((_, msg)) = named.find(|(named, _)| *named == key) {
        return Some(msg);
    }
    model.form.as_ref().filter(|_| !model.form_is_covered())?.typed(key)
}

/// What to try in place of a key that means nothing now. One that is only off has no stand-in.
pub(super) fn stand_ins(model: &Model, key: Key) -> Vec<Key> {
    let has_its_own =
        of_screen(model).iter().flat_map(|binding| &binding.keys).any(|(named, _)| *named == key);
    if has_its_own { Vec::new() } else { key.plainer() }
}

pub(super) fn any_other(model: &Model) -> Option<Msg> {
    model.screen.any_other_key().filter(|_| model.form.is_none() && !model.form_is_covered())
}

/// The bindings that work now.
pub fn active(model: &Model) -> Vec<Binding> {
    let mut table = match (&model.question, model.help) {
        _ if model.is_too_small() => leaving(false).into(),
        (Some(question), _) => question.bindings().into_iter().chain(leaving(false)).collect(),
        (None, Some(_)) => in_help(),
        (None, None) => of_screen(model),
    };
    table.retain(|binding| binding.enabled);
    table
}

/// Every binding of the screen or form, whether or not it works just now.
pub fn of_screen(model: &Model) -> Vec<Binding> {
    let mut table = model.form.as_ref().map_or_else(|| model.screen.bindings(), Form::bindings);
    table.push(Binding::letter('?', Msg::OpenHelp).always("help").help("This help (or F1)"));
    table.extend(leaving(model.form.as_ref().is_some_and(Form::is_typing)));
    table
}

fn in_help() -> Vec<Binding> {
    let closing = [Key::Esc, Key::Enter, Key::Char('?')].map(|key| (key, Msg::CloseHelp));
    let own = [
        Binding::up_down(scroll(1)).footer("scroll"),
        Binding::pair("", &[Key::PageUp], &[Key::PageDown, Key::Char(' ')], scroll(8)),
        Binding::new("Esc", closing).always("back"),
    ];
    own.into_iter().chain(leaving(false)).collect()
}

fn scroll(lines: isize) -> impl Fn(Step) -> Msg {
    move |step| Msg::Scroll(step.by(lines))
}

fn leaving(typing: bool) -> [Binding; 4] {
    let interrupt =
        Binding::new("Ctrl-C", [(Key::Ctrl('c'), Msg::Quit)]).help("Quit, even while typing");
    let suspend = Binding::new("Ctrl-Z", [(Key::Ctrl('z'), Msg::Suspend)]);
    [
        Binding::letter('q', Msg::Quit).footer("quit").help("Quit").when(!typing),
        if typing { interrupt.footer("quit") } else { interrupt },
        Binding::new("Ctrl-L", [(Key::Ctrl('l'), Msg::Repaint)]),
        if cfg!(unix) { suspend.help("Suspend to the shell") } else { suspend },
    ]
}

// The bindings that screens share, so that the same thing has the same key everywhere.

pub(super) fn settings() -> Binding {
    Binding::letter('e', Msg::OpenSettings).help("Settings")
}

pub(super) fn coach(msg: impl Into<Msg>) -> Binding {
    Binding::letter('c', msg).footer("coach").help("The coach, on or off")
}

pub(super) fn new_game(msg: impl Into<Msg>) -> Binding {
    Binding::letter('n', msg).help("A new game, or a rematch")
}

/// The keys of a review. One help line covers them, since the arrows and Enter have theirs.
pub(super) fn review<M: Into<Msg>>(
    open: bool,
    step: fn(Step) -> M,
    play_on: M,
    leave: M,
) -> [Binding; 4] {
    [
        Binding::left_right(step).always("step").when(open),
        Binding::enter(play_on).footer("play on").when(open),
        Binding::esc(leave).always("back").when(open),
        Binding::offered('r', "Review: ←→ step, Enter plays on"),
    ]
}

pub(super) fn level_up() -> Binding {
    Binding::offered('t', "After a win, the next level")
}

pub(super) fn scroll_log() -> Binding {
    Binding::pair("PgUp/PgDn", &[Key::PageUp], &[Key::PageDown], scroll(3)).help("Scroll the log")
}

pub(super) fn menu() -> Binding {
    Binding::esc(Msg::Leave).always("menu").help("Back, or to the menu")
}
