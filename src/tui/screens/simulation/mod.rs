//! The screen that watches a run of the simulation.

mod keys;
pub mod lesson;
pub mod settings;
mod update;
pub mod view;

use self::lesson::Lesson;
use super::SimulationSetup;
use crate::games::dice::RngKind;
use crate::sim::worker::Progress;
use crate::sim::{Pace, Results, Spec, Spread, Statistic, Tally};
use crate::tui::Id;
use crate::tui::keys::Step;
use crate::tui::widgets::Ceilings;

/// Until this many turns they come one by one, and the exact chances wait for their explanation.
const OPENING: u64 = 4;

#[derive(Debug, Clone)]
pub enum Msg {
    Pause,
    StepTurn,
    StepDie,
    Pace(Step),
    FullSpeed,
    Show(View),
    Zoom,
    Exact,
    Follow(Step),
    /// With runs of the next size, or else of the same.
    SpreadAgain(Option<Step>),
    Save,
    OpenLesson,
    Lesson(lesson::Msg),
    CloseLesson,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum View {
    Histogram,
    Convergence,
    Spread,
    Table,
}

impl View {
    fn follows_a_score(self) -> bool {
        matches!(self, Self::Convergence | Self::Spread)
    }
}

#[derive(Debug, Clone)]
pub struct Simulation {
    pub setup: SimulationSetup,
    pub spec: Spec,
    pub progress: Progress,
    /// The trails of the last few runs.
    pub earlier: Vec<Vec<Tally>>,
    pub pace: Pace,
    pub view: View,
    pub ceilings: Ceilings,
    /// Whether the convergence chart shows only the latest turns.
    pub zoomed: bool,
    pub followed: Statistic,
    pub spread: Spread,
    pub spread_paused: bool,
    /// While it is open, the run goes on unseen.
    pub lesson: Option<Lesson>,
    /// One that was left before its end, and goes on from there.
    lesson_put_aside: Option<Lesson>,
    /// Whether the lesson was opened from the menu, so that the class has not seen the run.
    is_unseen: bool,
    /// Where the tally was just saved, or why it was not.
    pub saved: Option<Result<String, String>>,
    paused: bool,
    job: Id,
}

impl Simulation {
    pub fn results(&self) -> Results {
        Results::new(self.spec, self.progress.tally)
    }

    pub fn is_finished(&self) -> bool {
        self.progress.tally.turns() == self.spec.turns.get()
    }

    pub fn is_opening(&self) -> bool {
        self.progress.tally.turns() < OPENING && !self.is_finished()
    }

    /// The spread is rolled only while it is watched.
    fn is_piling(&self) -> bool {
        self.lesson.is_none()
            && self.view == View::Spread
            && !self.spread_paused
            && !self.spread.is_finished()
    }

    /// Whether the turns so far took more than some seconds to roll.
    pub fn is_costly_to_repeat(&self) -> bool {
        let many =
            if self.spec.dice.kind() == RngKind::Fast { 100_000_000_000 } else { 1_000_000_000 };
        self.progress.tally.turns() >= many
    }
}
