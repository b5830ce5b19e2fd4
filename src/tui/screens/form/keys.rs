//! A form's keys.

use crossterm::event::{KeyCode, KeyEvent};

use super::{editing, *};
use crate::tui::keys::{Binding, Group};
use crate::tui::screens::{Request, Settings, Setup, SimulationSetup};

impl Form {
    pub fn keys(&self) -> Vec<Binding> {
        let typing = self.is_typing();
        let (brief, help) = match self.base {
            Settings::Game(_) => ("start", "Start with these settings"),
            Settings::Nim(_) => ("done", "Use these rules"),
        };
        let mut table = Group::Choose.of([
            match self.focus {
                RESET => Binding::enter(Msg::Reset).footer("reset").help(RESET),
                _ => Binding::enter(Msg::Submit).footer(brief).help(help),
            },
            Binding::pair(
                "↑↓",
                &[KeyCode::Up, KeyCode::BackTab],
                &[KeyCode::Down, KeyCode::Tab],
                Msg::Move,
            )
            .footer("field")
            .help("Choose a field; so does Tab"),
            Binding::up_down(Msg::Move).when(!typing),
            Binding::left_right(Msg::Change)
                .footer("change")
                .help("Change a choice")
                .when(!typing && self.focus != RESET),
        ]);
        if let Settings::Game(Setup::Simulation(SimulationSetup { shows_exact, .. })) = self.base {
            let exercise = SimulationSetup { shows_exact, ..SimulationSetup::EXERCISE };
            table.push(
                Binding::letter('=', Request::Start(Setup::Simulation(exercise)))
                    .footer("the exercise's run")
                    .help("Start the exercise's own run: 10,000,000 turns, glibc dice, seed 1000"),
            );
        }
        table.push(
            Binding::esc(Request::CloseSettings)
                .always("back")
                .help("Leave the settings as they were"),
        );
        table
    }

    /// What a key that has no binding means: in a text field, an edit.
    pub fn typed(&self, key: KeyEvent) -> Option<Msg> {
        editing::request(key).filter(|_| self.is_typing()).map(Msg::Edit)
    }
}
