//! What a finished game offers next. Each offer is both a key and a button.

use super::binding::{Binding, Key};
use super::setup::Setup;
use super::{Msg, Step};
use crate::opponent::Level;

#[derive(Debug, Clone)]
pub struct Offer {
    pub key: char,
    pub label: String,
    /// A word or two for the footer.
    pub brief: &'static str,
    pub msg: Msg,
}

impl Offer {
    pub(super) fn new(
        key: char,
        label: impl Into<String>,
        brief: &'static str,
        msg: impl Into<Msg>,
    ) -> Self {
        Self { key, label: label.into(), brief, msg: msg.into() }
    }

    pub(super) fn level_up(level: Level, setup: Setup) -> Self {
        Self::new('t', format!("Next: {level}"), "harder", Msg::Start(setup))
    }
}

/// The button that an arrow leads to.
///
/// None is chosen at first: Enter makes moves, so one press too many would skip the ending.
pub(super) fn next_button(button: Option<usize>, step: Step, offers: &[Offer]) -> Option<usize> {
    Some(button.map_or(0, |button| step.within(button, offers.len())))
}

pub(super) fn bindings<M: Into<Msg>>(
    offers: &[Offer],
    button: Option<usize>,
    choose: fn(Step) -> M,
) -> Vec<Binding> {
    let keyed = offers
        .iter()
        .map(|offer| Binding::letter(offer.key, offer.msg.clone()).footer(offer.brief));
    let chosen = button.and_then(|button| offers.get(button));
    let press = chosen
        .map(|offer| Binding::new("Enter", [(Key::Enter, offer.msg.clone())]).always("press"));
    press.into_iter().chain(keyed).chain([Binding::left_right(choose).footer("choose")]).collect()
}
