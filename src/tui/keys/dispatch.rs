//! From a key to the message that it stands for just now.

use crossterm::event::KeyEvent;

use super::binding::Binding;
use super::common::{in_help, leaving};
use super::key::plainer;
use crate::tui::message::Msg;
use crate::tui::model::{Model, is_too_small};
use crate::tui::screens::form::Form;
use crate::tui::screens::request::Request;

impl Model {
    /// The bindings that work now.
    pub fn active_bindings(&self) -> Vec<Binding<Msg>> {
        let mut table = match (&self.question, self.help) {
            _ if is_too_small(self.size) => leaving(false).into(),
            (Some(question), _) => question.bindings().into_iter().chain(leaving(false)).collect(),
            (None, Some(_)) => in_help(),
            (None, None) => self.bindings(),
        };
        table.retain(|binding| binding.enabled);
        table
    }

    /// Every binding of the screen or form, whether or not it works just now.
    pub fn bindings(&self) -> Vec<Binding<Msg>> {
        let mut table = self.form.as_ref().map_or_else(|| self.screen.bindings(), Form::bindings);
        table
            .push(Binding::letter('?', Request::OpenHelp).always("help").help("This help (or F1)"));
        table.extend(leaving(self.form.as_ref().is_some_and(Form::is_typing)));
        table
    }

    /// A key that means nothing is tried as a plainer one, unless it is only off just now.
    pub fn press(&mut self, key: KeyEvent) {
        let named = |table: Vec<Binding<Msg>>| {
            table.into_iter().flat_map(|binding| binding.keys).find(|(named, _)| *named == key)
        };
        let typed = || Some(self.form.as_ref().filter(|_| !self.is_covered())?.typed(key)?.into());
        let stand_ins = plainer(key);
        match named(self.active_bindings()).map(|(_, msg)| msg).or_else(typed) {
            meaning @ Some(_) => self.obey(meaning),
            None if !stand_ins.is_empty() && named(self.bindings()).is_none() => {
                stand_ins.into_iter().for_each(|key| self.press(key))
            }
            None if self.form.is_none() && !self.is_covered() => {
                self.log_scroll = 0;
                self.screen.on_unbound_key(&mut self.context);
            }
            None => {}
        }
    }

    /// Does what a key or a click meant, which brings the log back to its latest move.
    pub fn obey(&mut self, meaning: Option<Msg>) {
        let Some(msg) = meaning else { return };
        if !matches!(msg, Msg::Request(Request::Scroll(_))) {
            self.log_scroll = 0;
        }
        self.handle(msg);
    }
}
