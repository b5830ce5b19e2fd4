//! How a run is steered, and what its progress changes.

use std::time::Duration;

use super::lesson::Lesson;
use super::{Msg, Simulation, View};
use crate::sim::worker::{Control, Progress};
use crate::sim::{Pace, Results, Roller, Spec, Spread, Statistic};
use crate::tui::keys::Step;
use crate::tui::screens::{Context, Event, SimulationSetup};
use crate::tui::widgets::Ceilings;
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
            ceilings: Ceilings::default(),
            zoomed: false,
            followed: Statistic::Share(0),
            spread: spread_of(spec, Spread::USUAL_SIZE),
            spread_paused: false,
            lesson: None,
            lesson_put_aside: None,
            is_unseen: false,
            saved: None,
            paused: false,
            job: context.start(Job::Simulate(spec, Control::Play(Pace::default()))),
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
            Msg::Zoom => self.zoomed = !self.zoomed,
            Msg::Exact => self.setup.shows_exact = !self.setup.shows_exact,
            Msg::Follow(step) => self.follow(step),
            Msg::SpreadAgain(step) => {
                let [size, ..] = self.spread.lengths();
                self.spread.restart(step.map_or(size, |step| step.among(size, &Spread::SIZES)));
                self.spread_paused = false;
            }
            Msg::Save => self.save(context),
            Msg::OpenLesson => {
                let earlier = self.lesson.take().or(self.lesson_put_aside.take());
                self.lesson = earlier.or_else(|| Some(Lesson::new(self.spec)));
            }
            Msg::Lesson(msg) => self.lesson.iter_mut().for_each(|lesson| lesson.update(msg)),
            Msg::CloseLesson => self.close_the_lesson(),
        }
        if let Some(lesson) = &self.lesson {
            context.set_timer(lesson.delay());
        } else if self.is_piling() && !was_piling {
            context.set_timer(Some(SPREAD_FRAME));
        }
    }

    pub fn on_event(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Hidden => {
                self.close_the_lesson();
                self.pause_everything(context)
            }
            Event::Timer => match &mut self.lesson {
                Some(lesson) => {
                    lesson.roll(lesson.stage);
                    context.set_timer(lesson.delay());
                }
                None => self.roll_the_spread(context),
            },
            Event::OpenLesson => {
                self.is_unseen = true;
                self.update(Msg::OpenLesson, context)
            }
            Event::Restart => self.restart(context),
            Event::Answer(Answer::Progress(progress)) => self.advance(*progress),
            Event::Answer(Answer::Saved(outcome)) => self.saved = Some(outcome),
            _ => {}
        }
    }

    fn close_the_lesson(&mut self) {
        if let Some(lesson) = self.lesson.take() {
            self.lesson_put_aside = Some(lesson).filter(|lesson| !lesson.is_over());
        }
        self.is_unseen = false;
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
        self.ceilings = Ceilings::default();
        (self.saved, self.spec) = (None, self.setup.spec(&mut context.seeds));
        self.spread = spread_of(self.spec, self.spread.lengths()[0]);
        self.spread_paused = false;
        let control = if self.paused { Control::Pause } else { Control::Play(self.pace) };
        context.cancel_jobs();
        self.job = context.start(Job::Simulate(self.spec, control));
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
        self.ceilings.follow(&rows, turns);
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
        context.effects.push(Effect::Steer(self.job, control));
    }

    fn save(&mut self, context: &mut Context) {
        let Spec { hold, dice, .. } = self.spec;
        let stem = format!("pig-hold{hold}-{}-seed{}", dice.kind(), dice.seed());
        match self.results() {
            Results { turns: 0, .. } => {
                self.saved = Some(Err("no turn has been rolled yet".to_owned()))
            }
            results => {
                context.effects.push(Effect::SaveCsv { id: self.job, stem, csv: results.csv() })
            }
        }
    }
}

fn spread_of(spec: Spec, shortest: u64) -> Spread {
    Spread::new(Roller::new(spec.dice.seed(), spec.hold, 0), shortest)
}
