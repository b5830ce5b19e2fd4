//! The end of any game: the buttons that it offers, and its review.

use super::keys::binding::{Binding, Group};
use super::request::Request;
use super::setup::Setup;
use super::step::Step;
use crate::game::Player;
use crate::opponent::Level;

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Button(usize),
    Review,
    StepReview(Step),
    LeaveReview,
    PlayOn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// No button is chosen at first: Enter makes moves, so one press too many would skip the ending.
    Over { winner: Player, button: Option<usize> },
    /// Looking back at the game as it stood after this many moves.
    Review(usize),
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

/// What an ending needs to know of its game.
pub(super) struct Finished {
    pub winner: Player,
    /// The moves that the review steps through, and the one that it opens at.
    pub stops: Vec<usize>,
    pub first_stop: usize,
}

impl Ending {
    pub(super) fn new(winner: Player) -> Self {
        Self::Over { winner, button: None }
    }

    /// Returns the move to play on from, once that is asked for.
    pub(super) fn update(&mut self, msg: Msg, game: Finished) -> Option<usize> {
        match (&mut *self, msg) {
            (Self::Over { button, .. }, Msg::Button(chosen)) => *button = Some(chosen),
            (Self::Over { .. }, Msg::Review) if !game.stops.is_empty() => {
                *self = Self::Review(game.first_stop)
            }
            (Self::Review(at), Msg::StepReview(step)) => {
                let stop = game.stops.partition_point(|earlier| earlier < at);
                *at = game.stops[step.within(stop, game.stops.len())];
            }
            (Self::Review(_), Msg::LeaveReview) => *self = Self::new(game.winner),
            (Self::Review(at), Msg::PlayOn) => return Some(*at),
            _ => {}
        }
        None
    }
}

/// While a game goes on, there is only a line for the help.
pub(super) fn bindings<M: Clone>(
    ending: Option<Ending>,
    offers: Vec<Offer<M>>,
    wrap: fn(Msg) -> M,
) -> Vec<Binding<M>> {
    let mut table = match ending {
        Some(Ending::Over { button, .. }) => {
            let chosen = button.and_then(|button| offers.get(button));
            let press = chosen.map(|offer| Binding::enter(offer.msg.clone()).always("press"));
            let count = offers.len();
            let next = |step: Step| {
                wrap(Msg::Button(button.map_or(0, |button| step.within(button, count))))
            };
            let keyed = offers
                .into_iter()
                .map(|offer| Binding::letter(offer.key, offer.msg).footer(offer.brief));
            let choose = Binding::left_right(next).footer("choose");
            press.into_iter().chain(keyed).chain([choose]).collect()
        }
        Some(Ending::Review(_)) => vec![
            Binding::left_right(|step| wrap(Msg::StepReview(step))).always("step"),
            Binding::enter(wrap(Msg::PlayOn)).footer("play on"),
            Binding::esc(wrap(Msg::LeaveReview)).always("back"),
        ],
        None => Vec::new(),
    };
    table.extend(Group::Afterwards.of([Binding::offered('r', "Review: ←→ step, Enter plays on")]));
    table
}
