//! The screen that watches a run of the simulation.

use super::binding::{Binding, Key};
use super::context::{Context, Id};
use super::setup::{Setup, SimulationSetup};
use super::{Effect, Step, keys};
use crate::app;
use crate::sim::worker::{Control, Progress};
use crate::sim::{Pace, Results, Spec};

#[derive(Debug, Clone)]
pub enum Msg {
    Pause,
    Step,
    Pace(Step),
    FullSpeed,
    Zoom,
    Follow(Step),
    RunAgain,
    Save,
    Progress(Id, Box<Progress>),
    /// Where the tally was saved, or why it was not.
    Saved(Result<String, String>),
}

impl From<Msg> for app::Msg {
    fn from(msg: Msg) -> Self {
        Self::Simulation(msg)
    }
}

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
        vec![
            Binding::space(Msg::Pause).footer(pause).help("Pause or resume").when(running),
            Binding::letter('.', Msg::Step)
                .footer("step")
                .help("Roll one turn, or later the smallest batch")
                .when(running),
            Binding::pair("+/-", &[Key::Char('-')], &[Key::Char('+'), Key::Char('=')], Msg::Pace)
                .footer("pace")
                .help("Double or halve the pace")
                .when(running),
            Binding::letter('f', Msg::FullSpeed)
                .footer("full speed")
                .help("Roll as fast as possible")
                .when(running),
            Binding::letter('r', Msg::RunAgain)
                .footer("run again")
                .help("Run again, with a new seed unless you gave one"),
            Binding::letter('z', Msg::Zoom)
                .footer("zoom")
                .help("Zoom on the scoring turns, and the chart's latest part"),
            Binding::up_down(Msg::Follow)
                .footer("score")
                .help("Choose the score that the chart follows"),
            Binding::letter('s', Msg::Save)
                .footer("save")
                .help("Save the tally as CSV, in the current folder"),
            keys::settings(Setup::Simulation(self.setup)),
            keys::menu(),
        ]
    }

    pub(super) fn update(&mut self, msg: Msg, context: &mut Context) {
        if !matches!(msg, Msg::Progress(..)) {
            self.saved = None;
        }
        match msg {
            Msg::Pause if self.paused => self.control(Control::Play(self.pace), context),
            Msg::Pause => self.pause(context),
            Msg::Step => self.control(Control::Step, context),
            Msg::Pace(Step::Forward) => self.set_pace(self.pace.faster(), context),
            Msg::Pace(Step::Back) => self.set_pace(self.pace.slower(), context),
            Msg::FullSpeed => self.control(Control::Play(Pace::FULL), context),
            Msg::Zoom => self.zoomed = !self.zoomed,
            Msg::Follow(step) => {
                self.followed = step.around(self.followed, self.results().rows.len())
            }
            Msg::RunAgain => {
                // Full speed skips to the end of one run. The next is there to be watched.
                let pace = if self.pace == Pace::FULL { Pace::default() } else { self.pace };
                let Self { zoomed, followed, .. } = *self;
                *self = Self { zoomed, followed, ..Self::at_pace(self.setup, pace, context) };
            }
            Msg::Save => self.save(context),
            Msg::Progress(run, progress) if run == self.run => self.progress = *progress,
            Msg::Progress(_of_an_earlier_run, _) => {}
            Msg::Saved(outcome) => self.saved = Some(outcome),
        }
    }

    pub(super) fn pause(&mut self, context: &mut Context) {
        self.control(Control::Pause, context);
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
            results => context.emit(Effect::SaveCsv { stem, csv: results.csv() }),
        }
    }
}
