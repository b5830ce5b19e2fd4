//! The end of any game: the buttons that it offers, and its review.

use super::keys::binding::Binding;
use super::request::Request;
use super::setup::Setup;
use super::step::Step;
use crate::game::Player;
use crate::opponent::Level;

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Show(Ending),
    /// From the game as it stood after this many moves.
    PlayOn(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// No button is chosen at first: Enter makes moves, so one press too many would skip the ending.
    Over { winner: Player, button: Option<char> },
    /// Looking back at the game as it stood after `at` moves.
    Review { winner: Player, at: usize },
}

/// Both a key and a button.
#[derive(Debug, Clone)]
pub struct Offer<M> {
    pub key: char,
    pub label: String,
    /// A word or two for the footer.
    pub brief: &'static str,
    pub msg: M,
}

impl<M: From<Request>> Offer<M> {
    pub(super) fn new(key: char, label: &str, brief: &'static str, msg: impl Into<M>) -> Self {
        Self { key, label: label.to_owned(), brief, msg: msg.into() }
    }

    pub(super) fn level_up(level: Level, setup: Setup) -> Self {
        Self::new('t', &format!("Next: {level}"), "harder", Request::Start(setup))
    }
}

impl Ending {
    pub(super) fn new(winner: Player) -> Self {
        Self::Over { winner, button: None }
    }

    /// `stops` are the moves that a review steps through.
    pub(super) fn bindings<M: Clone>(
        self,
        offers: Vec<Offer<M>>,
        stops: &[usize],
        wrap: fn(Msg) -> M,
    ) -> Vec<Binding<M>> {
        let show = |ending| wrap(Msg::Show(ending));
        match self {
            Self::Over { winner, button } => {
                let keys: Vec<char> = offers.iter().map(|offer| offer.key).collect();
                let chosen = offers.iter().find(|offer| Some(offer.key) == button);
                let press = chosen.map(|offer| Binding::enter(offer.msg.clone()).always("press"));
                let next = |step: Step| Some(button.map_or(keys[0], |key| step.among(key, &keys)));
                let choose =
                    Binding::left_right(|step| show(Self::Over { winner, button: next(step) }));
                let keyed = offers
                    .into_iter()
                    .map(|offer| Binding::letter(offer.key, offer.msg).footer(offer.brief));
                press.into_iter().chain(keyed).chain([choose.footer("choose")]).collect()
            }
            Self::Review { winner, at } => vec![
                Binding::left_right(|step| {
                    show(Self::Review { winner, at: step.among(at, stops) })
                })
                .always("step"),
                Binding::enter(wrap(Msg::PlayOn(at))).footer("play on"),
                Binding::esc(show(Self::new(winner))).always("back"),
            ],
        }
    }
}
