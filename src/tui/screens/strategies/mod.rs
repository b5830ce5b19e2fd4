//! The screen that compares Pig's hold values, and maps perfect play.

pub mod view;

use std::sync::Arc;

use crossterm::event::KeyCode;
use strum::VariantArray;

use super::component::Component;
use super::context::Context;
use super::request::{Carries, Request};
use super::setup::{PigSetup, Setup, SimulationSetup};
use crate::games::opponent::duel::Duel;
use crate::games::opponent::holds::Figures;
use crate::games::opponent::{Level, Opponent, Strategy};
use crate::games::rules::pig::{Goal, Hold, Position, USUAL_GOAL, USUAL_HOLD};
use crate::games::solve::pig::Solution;
use crate::tui::effect::{Answer, Job};
use crate::tui::keys::binding::{Binding, Group};
use crate::tui::keys::common;
use crate::tui::keys::step::Step;

pub const GOAL: Goal = USUAL_GOAL;
/// From the weakest to the strongest.
const OPPONENTS: [Strategy; 5] = [
    Strategy::at(Level::Easy),
    Strategy::HoldAt(USUAL_HOLD),
    Strategy::HoldAt(Hold::clamped(25)),
    Strategy::KeepPace,
    Strategy::Optimal,
];

#[derive(Debug, Clone)]
pub enum Msg {
    Show(View),
    /// Moves along the horizontal axis by this much.
    Slide(isize),
    Opponent(Step),
    TheirScore(isize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum View {
    Points,
    Turns,
    Duel,
    Map,
}

/// The lists of figures start at a hold value of 1, and grow as the worker reports.
#[derive(Debug, Clone)]
pub struct Strategies {
    pub view: View,
    pub hold: Hold,
    pub against: Strategy,
    /// The scores that the map is read at.
    pub position: Position,
    pub means: Vec<f64>,
    pub turns: Vec<f64>,
    pub duels: Vec<Duel>,
    pub solution: Option<Arc<Solution>>,
}

impl Strategies {
    pub fn new() -> Self {
        Self {
            view: View::Points,
            hold: USUAL_HOLD,
            against: Strategy::HoldAt(USUAL_HOLD),
            position: Position { mine: 0, theirs: 0, turn_total: 0 },
            means: Vec::new(),
            turns: Vec::new(),
            duels: Vec::new(),
            solution: None,
        }
    }
}

impl Component for Strategies {
    type Msg = Msg;

    fn bindings<M: Carries<Msg>>(&self) -> Vec<Binding<M>> {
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

    fn update(&mut self, msg: Msg, context: &mut Context) {
        let score = |from: usize, by: isize| from.saturating_add_signed(by).min(GOAL.size() - 1);
        match msg {
            Msg::Show(view) => self.view = view,
            Msg::Slide(by) if self.view == View::Map => {
                self.position.mine = score(self.position.mine, by)
            }
            Msg::Slide(by) => {
                self.hold = Hold::clamped(self.hold.size().saturating_add_signed(by) as u64)
            }
            Msg::TheirScore(by) => {
                self.position.theirs = score(self.position.theirs.next_multiple_of(5), by)
            }
            // From another view, the first press only brings up the duel.
            Msg::Opponent(_) if self.view != View::Duel => self.view = View::Duel,
            Msg::Opponent(step) => {
                self.against = step.cycle(self.against, &OPPONENTS);
                self.duels.clear();
                context.cancel_jobs();
                self.on_show(context);
            }
        }
    }

    fn on_answer(&mut self, answer: Answer, _: &mut Context) {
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

    fn on_hide(&mut self, context: &mut Context) {
        context.cancel_jobs();
    }
}
