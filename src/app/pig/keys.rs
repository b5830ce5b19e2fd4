//! The keys of a game of Pig.

use super::{Msg, Phase, Pig};
use crate::app::Step;
use crate::app::binding::{Binding, Key};
use crate::app::keys;
use crate::app::setup::Setup;
use crate::game::pig::Choice;

impl Pig {
    pub(in crate::app) fn bindings(&self) -> Vec<Binding> {
        let (mapping, over) = (self.map.is_some(), matches!(self.phase, Phase::Over(_)));
        let waiting = self.phase == Phase::Computer && !mapping;
        let playing = self.phase == Phase::Choosing && !mapping;
        let roll_keys =
            [Key::Char('r'), Key::Char(' ')].map(|key| (key, Msg::Choose(Choice::Roll)));
        let shift =
            |back: isize| move |step| Msg::ShiftMap(if step == Step::Back { back } else { -back });
        vec![
            Binding::new("r", roll_keys)
                .footer("roll")
                .help("Roll the die; so does Space")
                .when(playing),
            Binding::enter(Msg::Choose(Choice::Hold))
                .footer("hold")
                .help("Hold, and bank the turn total")
                .when(playing),
            Binding::space(Msg::Hurry)
                .footer("hurry")
                .help("Hurry the computer's turn")
                .when(waiting),
            Binding::letter('n', Msg::NewGame)
                .footer("rematch")
                .help("Start a rematch, once the game is over")
                .when(over && !mapping),
            Binding::left_right(shift(-1))
                .footer("their score")
                .help("Change the map's opposing score by 1")
                .when(mapping),
            Binding::up_down(shift(10)).footer("by 10").help("Change it by 10").when(mapping),
            Binding::letter('c', Msg::Coach)
                .footer("coach")
                .help("Turn the coach on or off")
                .when(!mapping),
            Binding::letter('m', Msg::Map).footer("map").help("Show or hide the strategy map"),
            Binding::letter('n', Msg::NewGame)
                .footer("new")
                .help("Start a new game at any time")
                .when(!mapping && !over),
            keys::scroll_log().when(!mapping),
            keys::settings(Setup::Pig(self.setup)).when(!mapping),
            Binding::esc(Msg::Map).always("back").help("Leave the map").when(mapping),
            keys::menu().when(!mapping),
        ]
    }
}
