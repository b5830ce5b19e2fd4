//! How a run is steered, and what its progress changes.

use std::time::Duration;

use super::ceiling::Ceiling;
use super::{Msg, Simulation, View};
use crate::sim::worker::{Control, Progress};
use crate::sim::{Pace, Results, Spec, Spread, Statistic};
use crate::tui::keys::Step;
use crate::tui::screens::{Context, Event, SimulationSetup};
use crate::tui::{Answer, Effect, Job};

/// How many runs stay on the chart behind the present one.
const EARLIER_RUNS: usize = 4;
/// The spread takes about six seconds to pile up.
const SPREAD_FRAME: Duration = Duration::from_millis(40);
const SPREAD_RUNS_A_FRAME: usize = 7;

impl Simulation {
    pub fn new(setup: SimulationSetup, context: &mut Context) -> Self {
        let spec = setup.spec(&mut context.seeds);
        Self {
            setup,
            spec,
            progress: Progress::default(),
            earlier: Vec::new(),
            pace: Pace::default(),
            view: View::Histogram,
            pigs: Ceiling::default(),
            scores: Ceiling::default(),
            one_scale: false,
            zoomed: false,
            followed: Statistic::Share(0),
            spread: Spread::new(spec.dice.seed(), spec.hold),
            spread_paused: false,
            saved: None,
            paused: false,
            run: context.start(Job::Simulate(spec, Control::Play(Pace::default()))),
        }
    }

    pub fn update(&mut self, msg: Msg, context: &mut Context) {
        self.saved = None;
        let in_spread = self.view == View::Spread;
        let was_piling = self.is_piling();
        match msg {
            Msg::Pause if in_spread => self.spread_paused = !self.spread_paused,
            Msg::Pause if self.paused => self.control(Control::Play(self.pace), context),
            Msg::Pause => self.control(Control::Pause, context),
            Msg::StepTurn => self.control(Control::Step, context),
            Msg::StepDie => self.control(Control::StepDie, context),
            Msg::Pace(Step::Forward) => self.set_pace(self.pace.faster(), context),
            Msg::Pace(Step::Back) => self.set_pace(self.pace.slower(), context),
            Msg::FullSpeed if in_spread => self.spread.roll(Spread::RUNS),
            Msg::FullSpeed => {
                self.paused = false;
                self.set_pace(Pace::FULL, context);
            }
            Msg::Show(view) => self.view = view,
            Msg::Zoom if self.view == View::Histogram => self.one_scale = !self.one_scale,
            Msg::Zoom => self.zoomed = !self.zoomed,
            Msg::Exact => self.setup.shows_exact = !self.setup.shows_exact,
            Msg::Follow(step) => self.follow(step),
            Msg::SpreadAgain => {
                self.spread.clear();
                self.spread_paused = false;
            }
            Msg::Save => self.save(context),
        }
        if self.is_piling() && !was_piling {
            context.set_timer(Some(SPREAD_FRAME));
        }
    }

    pub fn on_event(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Hidden | Event::Covered => self.pause_everything(context),
            Event::Timer => self.roll_the_spread(context),
            Event::Restart => self.restart(context),
            Event::Answer(Answer::Progress(progress)) => self.advance(*progress),
            Event::Answer(Answer::Saved(outcome)) => self.saved = Some(outcome),
            _ => {}
        }
    }

    /// Stops whatever is rolling, until it is told to go on.
    fn pause_everything(&mut self, context: &mut Context) {
        self.spread_paused |= self.is_piling();
        if !self.is_finished() {
            self.control(Control::Pause, context);
        }
    }

    fn restart(&mut self, context: &mut Context) {
        if self.progress.tally.turns() > 0 {
            self.earlier.insert(0, self.progress.trail());
            self.earlier.truncate(EARLIER_RUNS);
        }
        // Full speed skips to the end of one run. The next is there to be watched.
        if self.pace == Pace::FULL {
            self.pace = Pace::default();
        }
        self.progress = Progress { paused: self.paused, ..Progress::default() };
        (self.pigs, self.scores) = Default::default();
        (self.saved, self.spec) = (None, self.setup.spec(&mut context.seeds));
        let control = if self.paused { Control::Pause } else { Control::Play(self.pace) };
        context.cancel_jobs();
        self.run = context.start(Job::Simulate(self.spec, control));
    }

    fn roll_the_spread(&mut self, context: &mut Context) {
        if self.is_piling() {
            self.spread.roll(SPREAD_RUNS_A_FRAME);
        }
        context.set_timer(self.is_piling().then_some(SPREAD_FRAME));
    }

    fn advance(&mut self, progress: Progress) {
        self.progress = progress;
        let Results { rows, turns, .. } = self.results();
        // No score is likelier than a pig, so it is never the pigs that are magnified.
        self.scores.follow(&rows[1..], turns);
        self.pigs.follow(&rows, turns);
        self.pigs.share = self.pigs.share.max(self.scores.share);
    }

    /// Choosing what the charts follow also brings one up.
    fn follow(&mut self, step: Step) {
        self.followed = step.cycle(self.followed, &Statistic::all(self.spec.hold));
        if !self.view.follows_a_score() {
            self.view = View::Convergence;
        }
    }

    fn set_pace(&mut self, pace: Pace, context: &mut Context) {
        self.pace = pace;
        if !self.paused {
            self.control(Control::Play(pace), context);
        }
    }

    fn control(&mut self, control: Control, context: &mut Context) {
        self.paused = !matches!(control, Control::Play(_));
        context.effects.push(Effect::Steer(self.run, control));
    }

    fn save(&mut self, context: &mut Context) {
        let Spec { hold, dice, .. } = self.spec;
        let stem = format!("pig-hold{hold}-{}-seed{}", dice.kind(), dice.seed());
        match self.results() {
            Results { turns: 0, .. } => {
                self.saved = Some(Err("no turn has been rolled yet".to_owned()))
            }
            results => {
                context.effects.push(Effect::SaveCsv { id: self.run, stem, csv: results.csv() })
            }
        }
    }
}
