//! How the comparison of hold values changes.

use super::{GOAL, Msg, Strategies, View};
use crate::games::opponent::holds::Figures;
use crate::games::opponent::{Level, Strategy};
use crate::games::rules::pig::{Hold, USUAL_HOLD};
use crate::tui::screens::{Context, Event};
use crate::tui::{Answer, Job};

/// From the weakest to the strongest.
const OPPONENTS: [Strategy; 5] = [
    Strategy::at(Level::Easy),
    Strategy::HoldAt(USUAL_HOLD),
    Strategy::HoldAt(Hold::clamped(25)),
    Strategy::KeepPace,
    Strategy::Optimal,
];

impl Strategies {
    pub fn update(&mut self, msg: Msg, context: &mut Context) {
        match msg {
            Msg::Show(view) => self.view = view,
            Msg::Slide(by) if self.view == View::Map => {
                self.position.mine =
                    self.position.mine.saturating_add_signed(by).min(GOAL.size() - 1)
            }
            Msg::Slide(by) => {
                self.hold = Hold::clamped(self.hold.size().saturating_add_signed(by) as u64)
            }
            Msg::Other(step) if self.view == View::Map => {
                let scores = Vec::from_iter((0..GOAL.size()).step_by(5).chain([GOAL.size() - 1]));
                self.position.theirs = step.cycle(self.position.theirs, &scores)
            }
            Msg::Other(step) => {
                self.against = step.cycle(self.against, &OPPONENTS);
                self.duels.clear();
                context.cancel_jobs();
                self.on_show(context);
            }
        }
    }

    pub fn on_event(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Shown => self.on_show(context),
            Event::Hidden => context.cancel_jobs(),
            Event::Answer(answer) => self.on_answer(answer),
            _ => {}
        }
    }

    fn on_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Measured(Figures { hold, mean, turns, duel }) => {
                // These are the same against every opponent.
                if hold.size() > self.means.len() {
                    self.means.push(mean);
                    self.turns.push(turns);
                }
                self.duels.extend((hold.size() > self.duels.len()).then_some(duel));
            }
            Answer::Solved(solution) => self.solution = Some(solution),
            _ => {}
        }
    }

    /// Asks for whatever is still missing.
    fn on_show(&mut self, context: &mut Context) {
        if self.solution.is_none() {
            context.start(Job::SolvePig(GOAL));
        }
        if let Some(from) = Hold::all().nth(self.duels.len()) {
            context.start(Job::Survey(from, self.against, GOAL));
        }
    }
}
