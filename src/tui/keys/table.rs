//! The keys that work just now, and what a key means by them.

use crossterm::event::KeyEvent;

use super::Binding;
use super::common::{in_help, leaving};
use super::key::{esc_and_key, plainer};
use crate::tui::model::is_too_small;
use crate::tui::screens::Request;
use crate::tui::screens::form::Form;
use crate::tui::{Action, Model, Screen};

/// Every binding of the screen or form, whether or not it works just now.
pub fn all(model: &Model) -> Vec<Binding> {
    let mut table = match (&model.form, model.screen()) {
        (Some(form), _) => form.keys(),
        (None, None) => model.menu.keys(),
        (None, Some(Screen::Takeaway(game))) => game.keys(),
        (None, Some(Screen::Simulation(run))) => run.keys(),
        (None, Some(Screen::Pig(game))) => game.keys(),
        (None, Some(Screen::Strategies(strategies))) => strategies.keys(),
        (None, Some(Screen::Puzzles(list))) => list.keys(),
        (None, Some(Screen::Checking(checking))) => checking.keys(),
    };
    table.push(Binding::letter('?', Request::OpenHelp).always("help").help("This help (or F1)"));
    table.extend(leaving(model.form.as_ref().is_some_and(Form::is_typing)));
    table
}

pub fn active(model: &Model) -> Vec<Binding> {
    let mut table = match (&model.question, model.help) {
        _ if is_too_small(model.size) => leaving(false).into(),
        (Some(question), _) => question.keys().into_iter().chain(leaving(false)).collect(),
        (None, Some(_)) => in_help(),
        (None, None) => all(model),
    };
    table.retain(|binding| binding.enabled);
    table
}

/// Itself, unless it is two keys that arrived together.
pub fn keys_in(model: &Model, key: KeyEvent) -> Vec<KeyEvent> {
    esc_and_key(key).filter(|_| own_action(model, key).is_none()).map_or(vec![key], Vec::from)
}

/// A key that means nothing is tried as a plainer one, unless it is only off just now.
pub fn action_for(model: &Model, key: KeyEvent) -> Option<Action> {
    own_action(model, key).or_else(|| match plainer(key) {
        Some(plainer) if find(all(model), key).is_none() => action_for(model, plainer),
        _ => (model.form.is_none() && !model.is_covered()).then_some(Action::UnboundKey),
    })
}

fn own_action(model: &Model, key: KeyEvent) -> Option<Action> {
    let typed = || Some(model.form.as_ref().filter(|_| !model.is_covered())?.typed(key)?.into());
    find(active(model), key).or_else(typed)
}

fn find(table: Vec<Binding>, key: KeyEvent) -> Option<Action> {
    let mut keys = table.into_iter().flat_map(|binding| binding.keys);
    keys.find(|(bound, _)| *bound == key).map(|(_, action)| action)
}
