//! The keys of Pig strategies.

use crossterm::event::KeyCode;
use strum::VariantArray;

use super::{Msg, Strategies, View};
use crate::games::opponent::{Opponent, Strategy};
use crate::tui::keys::{Binding, Group, common};
use crate::tui::screens::{PigSetup, Request, Setup, SimulationSetup};

impl Strategies {
    pub fn keys(&self) -> Vec<Binding> {
        let on_map = self.view == View::Map;

        let simulation =
            Setup::Simulation(SimulationSetup { hold: self.hold, ..SimulationSetup::USUAL });
        let strategy = if on_map { Strategy::Optimal } else { Strategy::HoldAt(self.hold) };
        let game =
            Setup::Pig(PigSetup { opponent: Opponent::Computer(strategy), ..PigSetup::USUAL });
        let mut table = Group::Choose.of([
            Binding::left_right(|step| Msg::Slide(step.by(1)))
                .footer(if on_map { "your score" } else { "hold" })
                .help("The hold value; on the map, your score"),
            Binding::pair("PgUp/PgDn", &[KeyCode::PageDown], &[KeyCode::PageUp], |step| {
                Msg::Slide(step.by(10))
            })
            .help("The same, by 10"),
            Binding::up_down(Msg::Opponent)
                .footer_if(self.view == View::Duel, "opponent")
                .help("The opponent; on the map, their score")
                .when(!on_map),
            Binding::up_down(|step| Msg::TheirScore(step.by(-5))).footer("theirs").when(on_map),
            Binding::pair("Tab", &[KeyCode::BackTab], &[KeyCode::Tab], |step| {
                Msg::Show(step.cycle(self.view, View::VARIANTS))
            })
            .footer("view")
            .help("The next view"),
            Binding::letter('s', Request::Start(simulation))
                .footer("simulate")
                .help("Simulate this hold value")
                .when(!on_map),
            Binding::letter('p', Request::Start(game)).footer("play").help("Play against it"),
        ]);
        table.push(common::menu());
        table
    }
}
