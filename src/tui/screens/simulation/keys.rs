//! The simulation's keys. In the Spread view, those that steer act on its own runs.

use crossterm::event::KeyCode;
use strum::VariantArray;

use super::{Msg, Simulation, View};
use crate::tui::Action;
use crate::tui::keys::{Binding, Group, Step, common};
use crate::tui::screens::Request;

impl Simulation {
    pub fn keys(&self) -> Vec<Binding> {
        let in_spread = self.view == View::Spread;
        let (rolling, paused) = match in_spread {
            true => (!self.spread.is_finished(), self.spread_paused),
            false => (!self.is_finished(), self.paused),
        };
        let steering = rolling && !in_spread;
        let (slower, faster) = ([KeyCode::Char('-')], [KeyCode::Char('+'), KeyCode::Char('=')]);
        let next_view = |step: Step| Msg::Show(step.cycle(self.view, View::VARIANTS));
        let mut table = Group::Watch.of([
            Binding::space(Msg::Pause)
                .always(if paused { "resume" } else { "pause" })
                .help("Pause or resume")
                .when(rolling),
            Binding::left_right(next_view).footer("view").help("The next view; so does Tab"),
            Binding::pair("Tab", &[KeyCode::BackTab], &[KeyCode::Tab], next_view),
            Binding::letter('d', Msg::StepDie)
                .footer_if(paused, "die")
                .help("Step one die")
                .when(steering),
            Binding::letter('.', Msg::StepTurn)
                .footer_if(paused, "turn")
                .help("Step one turn, or later a batch")
                .when(steering),
            Binding::up_down(Msg::Follow)
                .footer_if(self.view.follows_a_score(), "score")
                .help("The score that a chart follows"),
            Binding::letter(
                'r',
                if in_spread { Action::from(Msg::SpreadAgain) } else { Request::Restart.into() },
            )
            .footer_if(!rolling, "again")
            .help("Run again"),
            Binding::letter('x', Msg::Exact)
                .footer(if self.setup.shows_exact { "hide exact" } else { "show exact" })
                .help("Hide or show the exact values"),
            Binding::letter('z', Msg::Zoom).help("One scale for all bars; zoom the chart"),
            Binding::pair("+/-", &slower, &faster, Msg::Pace)
                .help("Double or halve the pace")
                .when(steering),
            Binding::letter('f', Msg::FullSpeed).help("Full speed").when(rolling),
            Binding::letter('s', Msg::Save)
                .footer_if(!rolling && !in_spread, "save")
                .help("Save as CSV, in this folder"),
        ]);
        table.extend([common::settings().footer("settings"), common::menu()]);
        table
    }
}
