//! The bindings that screens share, so that the same thing has the same key everywhere.

use crossterm::event::KeyCode;
use strum::VariantArray;

use super::key::ctrl;
use super::{Binding, Step};
use crate::tui::Action;
use crate::tui::screens::Request;

pub fn in_help() -> Vec<Binding> {
    let closing =
        [KeyCode::Esc, KeyCode::Enter, KeyCode::Char('?')].map(|key| (key, Request::CloseHelp));
    let own = [
        Binding::up_down(scroll(1)).footer("scroll"),
        Binding::pair("", &[KeyCode::PageUp], &[KeyCode::PageDown, KeyCode::Char(' ')], scroll(8)),
        Binding::new("Esc", closing).always("back"),
    ];
    own.into_iter().chain(leaving(false)).collect()
}

fn scroll(lines: isize) -> impl Fn(Step) -> Request {
    move |step| Request::Scroll(step.by(lines))
}

pub fn leaving(typing: bool) -> [Binding; 4] {
    let interrupt =
        Binding::new("Ctrl-C", [(ctrl('c'), Request::Quit)]).help("Quit, even while typing");
    let suspend = Binding::new("Ctrl-Z", [(ctrl('z'), Request::Suspend)]);
    [
        Binding::letter('q', Request::Quit).footer("quit").help("Quit").when(!typing),
        if typing { interrupt.footer("quit") } else { interrupt },
        Binding::new("Ctrl-L", [(ctrl('l'), Request::Repaint)]),
        if cfg!(unix) { suspend.help("Suspend to the shell") } else { suspend },
    ]
}

/// From tab to tab.
pub fn views<V, A>(shown: V, show: fn(V) -> A) -> [Binding; 2]
where
    V: VariantArray + PartialEq + Copy,
    A: Into<Action>,
{
    let next = |step: Step| show(step.cycle(shown, V::VARIANTS));
    [
        Binding::left_right(next).footer("view").help("The next view; so does Tab"),
        Binding::pair("Tab", &[KeyCode::BackTab], &[KeyCode::Tab], next),
    ]
}

pub fn plus_minus<A: Into<Action>>(msg: impl Fn(Step) -> A) -> Binding {
    Binding::pair("+/-", &[KeyCode::Char('-')], &[KeyCode::Char('+'), KeyCode::Char('=')], msg)
}

pub fn settings() -> Binding {
    Binding::letter('e', Request::OpenSettings).help("Settings")
}

pub fn coach(msg: impl Into<Action>) -> Binding {
    Binding::letter('c', msg).footer("coach").help("The coach, on or off")
}

pub fn new_game() -> Binding {
    Binding::letter('n', Request::Restart).help("A new game, or a rematch")
}

pub fn level_up() -> Binding {
    Binding::offered('t', "After a win, the next level")
}

pub fn scroll_log() -> Binding {
    Binding::pair("PgUp/PgDn", &[KeyCode::PageUp], &[KeyCode::PageDown], scroll(3))
        .help("Scroll the log")
}

pub fn menu() -> Binding {
    Binding::esc(Request::Leave).always("menu").help("Back, or to the menu")
}

pub fn review() -> Binding {
    Binding::offered('r', "Review: ←→ step, Enter plays on")
}
