//! The screen that watches a run of the simulation.

use super::context::{Context, Id};
use super::keys::{self, Binding};
use super::setup::SimulationSetup;
use super::{Action, Effect, Key};
use crate::sim::worker::{Control, Progress};
use crate::sim::{Pace, Results, Spec};

#[derive(Debug, Clone)]
pub struct Simulation {
    pub setup: SimulationSetup,
    pub spec: Spec,
    pub progress: Progress,
    pub pace: Pace,
    pub zoomed: bool,
    /// The row of the results that the convergence chart follows.
    pub followed: usize,
    /// Where the tally was just saved, or why it was not.
    pub saved: Option<Result<String, String>>,
    paused: bool,
    run: Id,
}

impl Simulation {
    pub(super) fn new(setup: SimulationSetup, context: &mut Context) -> Self {
        Self::at_pace(setup, Pace::default(), context)
    }

    fn at_pace(setup: SimulationSetup, pace: Pace, context: &mut Context) -> Self {
        let (run, spec) = (context.new_id(), setup.spec(&mut context.seeds));
        context.emit(Effect::StartRun(run, spec, pace));
        let progress = Progress::default();
        Self {
            setup,
            spec,
            progress,
            pace,
            zoomed: false,
            followed: 0,
            saved: None,
            paused: false,
            run,
        }
    }

    pub fn results(&self) -> Results {
        Results::new(self.spec, self.progress.tally)
    }

    pub fn is_finished(&self) -> bool {
        self.progress.tally.turns() == self.spec.turns.get()
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let running = !self.is_finished();
        let pause = if self.paused { "resume" } else { "pause" };
        let faster = ['+', '='].map(|key| (Key::Char(key), Action::Faster));
        let pace_keys = faster.into_iter().chain([(Key::Char('-'), Action::Slower)]);
        vec![
            Binding::new("Space", [(Key::Char(' '), Action::Pause)], pause, "Pause or resume")
                .when(running),
            keys::letter('.', Action::Step, "step", "Roll one turn, or later the smallest batch")
                .when(running),
            Binding::new("+/-", pace_keys, "pace", "Double or halve the pace").when(running),
            keys::letter('f', Action::FullSpeed, "full speed", "Roll as fast as possible")
                .when(running),
            keys::letter(
                'r',
                Action::RunAgain,
                "run again",
                "Run again, with a new seed unless you gave one",
            ),
            keys::letter(
                'z',
                Action::Zoom,
                "zoom",
                "Zoom on the scoring turns, and the chart's latest part",
            ),
            keys::up_down("score", "Choose the score that the chart follows"),
            keys::letter('s', Action::Save, "save", "Save the tally as CSV, in the current folder"),
            keys::settings(),
            keys::menu(),
        ]
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        self.saved = None;
        let rows = self.results().rows.len();
        match action {
            Action::Pause if self.paused => self.control(Control::Play(self.pace), context),
            Action::Pause => self.pause(context),
            Action::Step => self.control(Control::Step, context),
            Action::Faster => self.set_pace(self.pace.faster(), context),
            Action::Slower => self.set_pace(self.pace.slower(), context),
            Action::FullSpeed => self.control(Control::Play(Pace::FULL), context),
            Action::Zoom => self.zoomed = !self.zoomed,
            Action::Up => self.followed = (self.followed + rows - 1) % rows,
            Action::Down => self.followed = (self.followed + 1) % rows,
            Action::RunAgain => {
                // Full speed skips to the end of one run. The next is there to be watched.
                let pace = if self.pace == Pace::FULL { Pace::default() } else { self.pace };
                let Self { zoomed, followed, .. } = *self;
                *self = Self { zoomed, followed, ..Self::at_pace(self.setup, pace, context) };
            }
            Action::Save => self.save(context),
            _ => {}
        }
    }

    pub(super) fn pause(&mut self, context: &mut Context) {
        self.control(Control::Pause, context);
    }

    pub(super) fn progressed(&mut self, run: Id, progress: Progress) {
        if run == self.run {
            self.progress = progress;
        }
    }

    pub(super) fn saved(&mut self, run: Id, outcome: Result<String, String>) {
        if run == self.run {
            self.saved = Some(outcome);
        }
    }

    fn set_pace(&mut self, pace: Pace, context: &mut Context) {
        self.pace = pace;
        if !self.paused {
            self.control(Control::Play(pace), context);
        }
    }

    fn control(&mut self, control: Control, context: &mut Context) {
        (self.paused, self.pace) = match control {
            Control::Play(pace) => (false, pace),
            Control::Pause | Control::Step => (true, self.pace),
        };
        context.emit(Effect::ControlRun(control));
    }

    fn save(&mut self, context: &mut Context) {
        let Spec { hold, dice, .. } = self.spec;
        let stem = format!("pig-hold{hold}-{}-seed{}", dice.kind(), dice.seed());
        match self.results() {
            Results { turns: 0, .. } => {
                self.saved = Some(Err("no turn has been rolled yet".to_owned()))
            }
            results => context.emit(Effect::SaveCsv { run: self.run, stem, csv: results.csv() }),
        }
    }
}
