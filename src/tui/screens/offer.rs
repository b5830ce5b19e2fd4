//! The buttons that a finished game offers, and their keys.

use super::ending::Msg;
use super::{Ending, Request, Setup};
use crate::games::opponent::Level;
use crate::tui::Action;
use crate::tui::keys::{Binding, Step};

/// Both a key and a button.
#[derive(Debug, Clone)]
pub struct Offer {
    pub key: char,
    pub label: String,
    pub msg: Action,
}

impl Offer {
    pub fn new(key: char, label: &str, msg: impl Into<Action>) -> Self {
        Self { key, label: label.to_owned(), msg: msg.into() }
    }

    pub fn menu(label: &str) -> Self {
        Self::new('b', label, Request::Leave)
    }

    pub fn level_up(level: Level, setup: Setup) -> Self {
        Self::new('t', &format!("Next: {level}"), Request::Start(setup))
    }
}

impl Ending {
    /// `stops` are the moves that a review steps through.
    pub fn bindings(
        self,
        offers: Vec<Offer>,
        stops: &[usize],
        wrap: fn(Msg) -> Action,
    ) -> Vec<Binding> {
        let show = |ending| wrap(Msg::Show(ending));
        match self {
            Self::Over { button: None, .. } => Vec::new(),
            Self::Over { winner, button: Some(button) } => {
                let buttons = Vec::from_iter(0..offers.len());
                let choose = |step: Step| {
                    show(Self::Over { winner, button: Some(step.cycle(button, &buttons)) })
                };
                let mut table = vec![Binding::left_right(choose).always("choose")];
                table.extend(
                    offers
                        .get(button)
                        .map(|offer| Binding::enter(offer.msg.clone()).always("press")),
                );
                table.extend(offers.into_iter().map(|offer| Binding::letter(offer.key, offer.msg)));
                table
            }
            Self::Review { winner, at } => vec![
                Binding::left_right(|step| {
                    show(Self::Review { winner, at: step.among(at, stops) })
                })
                .always("step"),
                Binding::enter(wrap(Msg::PlayOn(at))).footer("play on"),
                Binding::esc(show(Self::ready(winner))).always("back"),
            ],
        }
    }
}
