//! The keys of Pig strategies.

use crossterm::event::KeyCode;

use super::{Msg, Strategies, View};
use crate::games::opponent::{Opponent, Strategy};
use crate::tui::keys::{Binding, Group, Step, common};
use crate::tui::screens::{PigSetup, Request, Setup, SimulationSetup};

impl Strategies {
    pub fn keys(&self) -> Vec<Binding> {
        let on_map = self.view == View::Map;
        let simulation =
            Setup::Simulation(SimulationSetup { hold: self.hold, ..SimulationSetup::USUAL });
        let strategy = if on_map { Strategy::Optimal } else { Strategy::HoldAt(self.hold) };
        let game =
            Setup::Pig(PigSetup { opponent: Opponent::Computer(strategy), ..PigSetup::USUAL });
        let has_other = on_map || self.view == View::Duel;
        let mut table = Group::Choose.of(common::views(self.view, Msg::Show));
        table.extend(
            Group::Choose.of([
                Binding::up_down(|step| Msg::Slide(step.by(-1)))
                    .footer(if on_map { "your score" } else { "hold" })
                    .help("The hold value; on the map, your score"),
                Binding::pair("PgUp/PgDn", &[KeyCode::PageDown], &[KeyCode::PageUp], |step| {
                    Msg::Slide(step.by(10))
                })
                .help("The same, by 10"),
                Binding::enter(Msg::Other(Step::Forward))
                    .footer(if on_map { "their score" } else { "opponent" })
                    .help("The duel's next opponent; on the map, their score")
                    .when(has_other),
                common::plus_minus(Msg::Other).help("The same, either way").when(has_other),
                Binding::letter('s', Request::Start(simulation))
                    .footer("simulate")
                    .help("Simulate this hold value")
                    .when(!on_map),
                Binding::letter('p', Request::Start(game)).footer("play").help("Play against it"),
            ]),
        );
        table.push(common::menu());
        table
    }
}
