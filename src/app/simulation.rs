//! The screen that watches a run of the simulation.

use strum::VariantArray;

use super::binding::{Binding, Group, Key};
use super::context::{Context, Id};
use super::setup::SimulationSetup;
use super::{Effect, Step, keys};
use crate::app;
use crate::rng::RngKind;
use crate::sim::worker::{Control, Progress};
use crate::sim::{Pace, Results, Spec, Tally};

/// How many runs stay on the chart behind the present one.
const EARLIER_RUNS: usize = 4;

#[derive(Debug, Clone)]
pub enum Msg {
    Pause,
    StepTurn,
    StepDie,
    Pace(Step),
    FullSpeed,
    Show(View),
    NextView(Step),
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
        Self::Screen(app::ScreenMsg::Simulation(msg))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum View {
    Histogram,
    Convergence,
    Table,
}

/// The estimate that the convergence chart follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Followed {
    Score(usize),
    Mean,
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
    pub zoomed: bool,
    pub followed: Followed,
    /// Where the tally was just saved, or why it was not.
    pub saved: Option<Result<String, String>>,
    paused: bool,
    run: Id,
}

impl Simulation {
    pub(super) fn new(setup: SimulationSetup, context: &mut Context) -> Self {
        let screen = Self {
            setup,
            spec: setup.spec(&mut context.seeds),
            progress: Progress::default(),
            earlier: Vec::new(),
            pace: Pace::default(),
            view: View::Histogram,
            zoomed: false,
            followed: Followed::Score(0),
            saved: None,
            paused: false,
            run: context.new_id(),
        };
        screen.start_worker(context);
        screen
    }

    pub fn results(&self) -> Results {
        Results::new(self.spec, self.progress.tally)
    }

    pub fn is_finished(&self) -> bool {
        self.progress.tally.turns() == self.spec.turns.get()
    }

    /// Whether the turns so far took more than some seconds to roll.
    pub(super) fn is_costly_to_repeat(&self) -> bool {
        let many =
            if self.spec.dice.kind() == RngKind::Fast { 100_000_000_000 } else { 1_000_000_000 };
        self.progress.tally.turns() >= many
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let running = !self.is_finished();
        let (stepping, charting) = (running && self.paused, self.view == View::Convergence);
        let pause = if self.paused { "resume" } else { "pause" };
        let (slower, faster) = ([Key::Char('-')], [Key::Char('+'), Key::Char('=')]);
        let mut table = Group::Watch.of([
            Binding::space(Msg::Pause).always(pause).help("Pause or resume").when(running),
            Binding::letter('d', Msg::StepDie)
                .footer_if(stepping, "die")
                .help("Step one die")
                .when(running),
            Binding::letter('.', Msg::StepTurn)
                .footer_if(stepping, "turn")
                .help("Step one turn, or later a batch")
                .when(running),
            Binding::pair("Tab", &[Key::BackTab], &[Key::Tab], Msg::NextView)
                .footer("view")
                .help("The next view; so do ←→"),
            Binding::left_right(Msg::NextView),
            Binding::up_down(Msg::Follow)
                .footer_if(charting, "score")
                .help("The score that the chart follows"),
            Binding::letter('r', Msg::RunAgain).footer("again").help("Run again"),
            Binding::letter('z', Msg::Zoom)
                .footer_if(!running, "zoom")
                .help("Zoom on the scoring turns"),
            Binding::pair("+/-", &slower, &faster, Msg::Pace)
                .help("Double or halve the pace")
                .when(running),
            Binding::letter('f', Msg::FullSpeed).help("Full speed").when(running),
            Binding::letter('s', Msg::Save)
                .footer_if(!running, "save")
                .help("Save as CSV, in this folder"),
        ]);
        table.extend([keys::settings().footer("settings"), keys::menu()]);
        table
    }

    pub(super) fn update(&mut self, msg: Msg, context: &mut Context) {
        if !matches!(msg, Msg::Progress(..)) {
            self.saved = None;
        }
        match msg {
            Msg::Pause if self.paused => self.control(Control::Play(self.pace), context),
            Msg::Pause => self.pause(context),
            Msg::StepTurn => self.control(Control::Step, context),
            Msg::StepDie => self.control(Control::StepDie, context),
            Msg::Pace(Step::Forward) => self.set_pace(self.pace.faster(), context),
            Msg::Pace(Step::Back) => self.set_pace(self.pace.slower(), context),
            Msg::FullSpeed => self.control(Control::Play(Pace::FULL), context),
            Msg::Show(view) => self.view = view,
            Msg::NextView(step) => self.view = step.cycle(self.view, View::VARIANTS),
            Msg::Zoom => self.zoomed = !self.zoomed,
            Msg::Follow(step) => self.follow(step),
            Msg::RunAgain => self.run_again(context),
            Msg::Save => self.save(context),
            Msg::Progress(run, progress) if run == self.run => self.progress = *progress,
            Msg::Progress(_of_an_earlier_run, _) => {}
            Msg::Saved(outcome) => self.saved = Some(outcome),
        }
    }

    pub(super) fn pause(&mut self, context: &mut Context) {
        if !self.is_finished() {
            self.control(Control::Pause, context);
        }
    }

    fn start_worker(&self, context: &mut Context) {
        let control = if self.paused { Control::Pause } else { Control::Play(self.pace) };
        context.emit(Effect::StartRun(self.run, self.spec, control));
    }

    fn run_again(&mut self, context: &mut Context) {
        if self.progress.tally.turns() > 0 {
            self.earlier.insert(0, self.progress.trail());
            self.earlier.truncate(EARLIER_RUNS);
        }
        // Full speed skips to the end of one run. The next is there to be watched.
        if self.pace == Pace::FULL {
            self.pace = Pace::default();
        }
        self.progress = Progress { paused: self.paused, ..Progress::default() };
        (self.run, self.spec) = (context.new_id(), self.setup.spec(&mut context.seeds));
        self.start_worker(context);
    }

    /// Choosing what the chart follows also brings the chart up.
    fn follow(&mut self, step: Step) {
        let scores = self.results().rows.into_iter().map(|row| Followed::Score(row.score));
        let all: Vec<Followed> = scores.chain([Followed::Mean]).collect();
        (self.followed, self.view) = (step.cycle(self.followed, &all), View::Convergence);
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
            Control::Pause | Control::Step | Control::StepDie => (true, self.pace),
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
