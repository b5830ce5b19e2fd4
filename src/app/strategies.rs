//! The screen that compares Pig's hold values, and maps perfect play.

use std::sync::Arc;

use strum::VariantArray;

use super::binding::{Binding, Group, Key};
use super::context::{Context, Id};
use super::setup::{PigSetup, Setup, SimulationSetup};
use super::{Effect, Step, keys};
use crate::app;
use crate::game::pig::{Goal, Hold, Position, USUAL_GOAL, USUAL_HOLD};
use crate::opponent::duel::Duel;
use crate::opponent::holds::Figures;
use crate::opponent::{Level, Opponent, Strategy};
use crate::solve::pig::Solution;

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
    NextView(Step),
    /// Moves along the horizontal axis by this much.
    Slide(isize),
    Opponent(Step),
    TheirScore(isize),
    Measured(Id, Figures),
    Solved(Arc<Solution>),
}

impl From<Msg> for app::Msg {
    fn from(msg: Msg) -> Self {
        Self::Screen(app::ScreenMsg::Strategies(msg))
    }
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
    /// The worker whose figures count, while there is one.
    survey: Option<Id>,
}

impl Strategies {
    pub(super) fn new() -> Self {
        Self {
            view: View::Points,
            hold: USUAL_HOLD,
            against: Strategy::HoldAt(USUAL_HOLD),
            position: Position { mine: 0, theirs: 0, turn_total: 0 },
            means: Vec::new(),
            turns: Vec::new(),
            duels: Vec::new(),
            solution: None,
            survey: None,
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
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
            Binding::pair("PgUp/PgDn", &[Key::PageDown], &[Key::PageUp], |step| {
                Msg::Slide(step.by(10))
            })
            .help("The same, by 10"),
            Binding::up_down(Msg::Opponent)
                .footer_if(self.view == View::Duel, "opponent")
                .help("The opponent; on the map, their score")
                .when(!on_map),
            Binding::up_down(|step| Msg::TheirScore(step.by(-5))).footer("theirs").when(on_map),
            Binding::pair("Tab", &[Key::BackTab], &[Key::Tab], Msg::NextView)
                .footer("view")
                .help("The next view"),
            Binding::letter('s', app::Msg::Start(simulation))
                .footer("simulate")
                .help("Simulate this hold value")
                .when(!on_map),
            Binding::letter('p', app::Msg::Start(game)).footer("play").help("Play against it"),
        ]);
        table.push(keys::menu());
        table
    }

    pub(super) fn update(&mut self, msg: Msg, context: &mut Context) {
        let score = |from: usize, by: isize| from.saturating_add_signed(by).min(GOAL.size() - 1);
        match msg {
            Msg::Show(view) => self.view = view,
            Msg::NextView(step) => self.view = step.cycle(self.view, View::VARIANTS),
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
                self.start_survey(context);
            }
            Msg::Measured(survey, figures) if Some(survey) == self.survey => self.add(figures),
            Msg::Measured(_by_a_cancelled_worker, _) => {}
            Msg::Solved(solution) => self.solution = Some(solution),
        }
    }

    fn add(&mut self, Figures { hold, mean, turns, duel }: Figures) {
        if hold.size() == self.means.len() + 1 {
            self.means.push(mean);
            self.turns.push(turns);
        }
        if hold.size() == self.duels.len() + 1 {
            self.duels.push(duel);
        }
    }

    /// Asks for whatever is still missing.
    pub(super) fn start_survey(&mut self, context: &mut Context) {
        if self.solution.is_none() {
            context.emit(Effect::SolveForMap(GOAL));
        }
        if let Some(from) = Hold::all().nth(self.duels.len()) {
            let id = *self.survey.insert(context.new_id());
            context.emit(Effect::StartSurvey { id, against: self.against, goal: GOAL, from });
        }
    }

    pub(super) fn cancel_survey(&mut self, context: &mut Context) {
        self.survey = None;
        context.emit(Effect::CancelSurvey);
    }
}
