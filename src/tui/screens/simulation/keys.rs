//! The simulation's keys. In the Spread view, those that steer act on its own runs.

use super::{Msg, Simulation, View};
use crate::tui::Action;
use crate::tui::keys::{Binding, Group, common};
use crate::tui::screens::Request;

impl Simulation {
    pub fn keys(&self) -> Vec<Binding> {
        if let Some(lesson) = &self.lesson {
            return lesson.keys(self.is_unseen);
        }
        let in_spread = self.view == View::Spread;
        let (rolling, paused) = match in_spread {
            true => (!self.spread.is_finished(), self.spread_paused),
            false => (!self.is_finished(), self.paused),
        };
        let steering = rolling && !in_spread;
        let [arrows, tab] = common::views(self.view, Msg::Show);
        let mut table = Group::Watch.of([
            Binding::space(Msg::Pause)
                .always(if paused { "resume" } else { "pause" })
                .help("Pause or resume")
                .when(rolling),
            arrows,
            Binding::enter(Msg::OpenLesson)
                .footer("lesson")
                .help("A lesson on Monte Carlo simulation"),
            tab,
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
            match in_spread {
                true => common::plus_minus(|step| Msg::SpreadAgain(Some(step)))
                    .footer("turns")
                    .help("Ten times the turns in each run, or a tenth"),
                false => common::plus_minus(Msg::Pace)
                    .footer_if(!paused, "pace")
                    .help("Double or halve the pace")
                    .when(rolling),
            },
            Binding::letter(
                'r',
                if in_spread {
                    Action::from(Msg::SpreadAgain(None))
                } else {
                    Request::Restart.into()
                },
            )
            .footer_if(!rolling, "again")
            .help("Run again"),
            Binding::letter('x', Msg::Exact)
                .footer_if(
                    !self.is_opening() || self.view != View::Histogram,
                    if self.setup.shows_exact { "hide exact" } else { "show exact" },
                )
                .help("Hide or show the exact values"),
            Binding::letter('z', Msg::Zoom)
                .help("Zoom Convergence")
                .when(self.view == View::Convergence),
            Binding::letter('f', Msg::FullSpeed).help("Full speed").when(rolling),
            Binding::letter('s', Msg::Save)
                .footer_if(!rolling && !in_spread, "save")
                .help("Save as CSV, in this folder"),
        ]);
        table.extend([common::settings().footer("settings"), common::menu()]);
        table
    }
}
