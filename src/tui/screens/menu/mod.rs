//! The menu.

mod keys;
mod standing;
mod update;
pub mod view;

use super::entry::Entry;
use crate::tui::keys::step::Step;

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Move(Step),
}

#[derive(Debug, Clone, Copy)]
pub struct Menu {
    pub chosen: Entry,
}
