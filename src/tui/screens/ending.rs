//! The end of any game: the buttons that it offers, and its review.

use std::time::Duration;

use super::request::Request;
use super::setup::Setup;
use crate::games::opponent::Level;
use crate::games::rules::Player;
use crate::tui::keys::binding::Binding;
use crate::tui::keys::step::Step;

/// How long no button is chosen. Enter makes moves, so one press too many would skip the ending.
pub const MOMENT: Duration = Duration::from_millis(700);

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Show(Ending),
    /// From the game as it stood after this many moves.
    PlayOn(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// Until a button is chosen, keys do nothing.
    Over { winner: Player, button: Option<usize> },
    /// Looking back at the game as it stood after `at` moves.
    Review { winner: Player, at: usize },
}

/// Both a key and a button.
#[derive(Debug, Clone)]
pub struct Offer<M> {
    pub key: char,
    pub label: String,
    pub msg: M,
}

impl<M: From<Request>> Offer<M> {
    pub fn new(key: char, label: &str, msg: impl Into<M>) -> Self {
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
    pub fn new(winner: Player) -> Self {
        Self::Over { winner, button: None }
    }

    pub fn ready(winner: Player) -> Self {
        Self::Over { winner, button: Some(0) }
    }

    pub fn is_waiting(self) -> bool {
        matches!(self, Self::Over { button: None, .. })
    }

    /// `stops` are the moves that a review steps through.
    pub fn bindings<M: Clone>(
        self,
        offers: Vec<Offer<M>>,
        stops: &[usize],
        wrap: fn(Msg) -> M,
    ) -> Vec<Binding<M>> {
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
