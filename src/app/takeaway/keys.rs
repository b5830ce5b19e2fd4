//! The keys of a take-away game.

use super::{Msg, Phase, Takeaway};
use crate::app::binding::{Binding, Key};
use crate::app::keys;
use crate::app::setup::Setup;

impl Takeaway {
    pub(in crate::app) fn bindings(&self) -> Vec<Binding> {
        let over = matches!(self.phase, Phase::Over(_));
        let reviewing = matches!(self.phase, Phase::Review(_));
        let playing = !over && !reviewing;
        let several_heaps = self.setup.rules.heaps.single().is_none();
        let digits = ('0'..='9').zip(0..).map(|(key, digit)| (Key::Char(key), Msg::Digit(digit)));
        let digit_label = match self.setup.rules.amounts.unbroken_limit() {
            Some(most @ 2..=9) => format!("1-{most}"),
            _ => "1-9".to_owned(),
        };
        vec![
            Binding::left_right(Msg::Amount)
                .footer("choose")
                .help("Choose how many to take")
                .when(playing),
            Binding::pair("Home/End", &[Key::Home], &[Key::End], Msg::Extreme)
                .help("Choose the fewest or the most")
                .when(playing),
            Binding::up_down(Msg::Heap)
                .footer("heap")
                .help("Choose the heap")
                .when(playing && several_heaps),
            Binding::enter(Msg::TakeLifted)
                .footer("take")
                .help("Take the lifted sticks")
                .when(playing),
            Binding::new(digit_label, digits)
                .footer("take now")
                .help("Take that many at once")
                .when(playing),
            Binding::letter('n', Msg::NewGame)
                .footer("rematch")
                .help("Start a rematch, once the game is over")
                .when(over),
            Binding::letter('r', Msg::Review)
                .footer("review")
                .help("Review a finished game")
                .when(over),
            Binding::left_right(Msg::StepReview)
                .footer("step")
                .help("Step through the review")
                .when(reviewing),
            Binding::enter(Msg::PlayOn)
                .footer("play on")
                .help("Play on from the reviewed position")
                .when(reviewing),
            Binding::letter('u', Msg::Undo)
                .footer("undo")
                .help("Undo a round")
                .when(self.before_last_round().is_some()),
            Binding::letter('U', Msg::Redo)
                .footer("redo")
                .help("Redo a round")
                .when(!self.undone.is_empty()),
            Binding::letter('c', Msg::Coach).footer("coach").help("Turn the coach on or off"),
            Binding::letter('n', Msg::NewGame)
                .footer("new")
                .help("Start a new game at any time")
                .when(!over),
            keys::scroll_log(),
            keys::settings(Setup::Takeaway(self.setup)),
            Binding::esc(Msg::LeaveReview).always("back").help("Leave the review").when(reviewing),
            keys::menu().when(!reviewing),
        ]
    }
}
