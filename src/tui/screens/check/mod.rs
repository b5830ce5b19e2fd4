//! The screen that checks programs: the chooser, and then the results.

pub mod chooser;
mod keys;
pub mod results;
pub mod view;

use std::mem;
use std::time::Duration;

use self::chooser::Chooser;
use self::results::Results;
use super::component::Component;
use super::context::Context;
use super::request::Carries;
use crate::check::judge::takeaway;
use crate::check::write::{Format, Printout};
use crate::check::{Confinement, Exercise, Job, Submission};
use crate::tui::effect::{Answer, Effect};
use crate::tui::keys::binding::Binding;

/// An editor's save is several changes, and only the last should start a check.
const AFTER_A_SAVE: Duration = Duration::from_millis(60);
const REPLAY_STEP: Duration = Duration::from_millis(700);

#[derive(Debug, Clone)]
pub enum Msg {
    Chooser(chooser::Msg),
    Confine(Confinement),
    Rules(takeaway::Exercise),
    Run(Box<Job>),
    /// From the results to the chooser, or back.
    Switch,
    Program(usize),
    Finding(usize),
    Button(usize),
    Again,
    Save,
    Replay,
    /// By so many moves, back or on.
    StepReplay(isize),
    CloseReplay,
}

#[derive(Debug, Clone)]
pub struct Checking {
    pub chooser: Chooser,
    pub results: Option<Results>,
    /// The results that were left for the chooser, until something else is run.
    earlier: Option<Results>,
    /// What has just been saved, or what went wrong.
    pub news: Option<Result<String, String>>,
    /// Saves are noted all the time, so that no mark is stale, but nothing runs unseen.
    is_on_show: bool,
}

impl Checking {
    pub fn new() -> Self {
        Self {
            chooser: Chooser::default(),
            results: None,
            earlier: None,
            news: None,
            is_on_show: true,
        }
    }

    fn latest(&self) -> Option<&Results> {
        self.results.as_ref().or(self.earlier.as_ref())
    }

    pub fn has_unsaved_marks(&self) -> bool {
        self.latest().is_some_and(|results| results.is_unsaved && results.states.len() > 1)
    }

    pub fn let_the_marks_go(&mut self) {
        self.results.iter_mut().chain(&mut self.earlier).for_each(|it| it.is_unsaved = false);
    }

    pub fn save_if_unsaved(&mut self, context: &mut Context) {
        if self.has_unsaved_marks() {
            self.save(context);
        }
    }

    fn save(&self, context: &mut Context) {
        let id = context.listen();
        context.effects.extend(self.latest().map(|results| Effect::SaveMarks(id, results.marks())));
    }

    pub fn run_chosen(&mut self, context: &mut Context) {
        self.chooser.run(context);
    }

    /// What the command would have printed of the marks that are done, and where they were saved.
    pub fn summary(&self) -> String {
        let Some(results) = self.latest() else { return String::new() };
        let mut printout = Printout::new(Format::Table, &results.job.students);
        let marks: String = results.reports().map(|report| printout.add(report)).collect();
        let saved = self.news.clone().and_then(Result::ok).map(|path| format!("Saved in {path}\n"));
        marks + &printout.end() + &saved.unwrap_or_default()
    }

    fn run(&mut self, students: Vec<Submission>, context: &mut Context) {
        let Some(confinement) = self.chooser.confinement.clone() else { return };
        match confinement.admits(students.len()) {
            Ok(()) => {
                let job = Job::new(self.chooser.exercise, students, confinement);
                self.update(Msg::Run(job.into()), context);
            }
            Err(refusal) => self.news = Some(Err(refusal.to_string())),
        }
    }
}

impl Component for Checking {
    type Msg = Msg;

    fn bindings<M: Carries<Msg>>(&self) -> Vec<Binding<M>> {
        self.results
            .as_ref()
            .map_or_else(|| self.chooser.keys(self.earlier.is_some()), Results::keys)
    }

    fn update(&mut self, msg: Msg, context: &mut Context) {
        self.news = None;
        match (msg, &mut self.results) {
            (Msg::Chooser(msg), None) => self.chooser.update(msg, context),
            (Msg::Confine(confinement), _) => self.chooser.confinement = Some(confinement),
            (Msg::Rules(nim), _) => {
                self.chooser.choose(Exercise::Takeaway(nim));
                self.chooser.asking = self.chooser.asking.map(|_| chooser::Button::Run);
            }
            (Msg::Run(job), _) => {
                self.chooser.confinement = Some(job.confinement.clone());
                context.cancel_jobs();
                self.chooser.choose(job.exercise);
                self.earlier = None;
                self.results = Some(Results::start(*job, context));
            }
            (Msg::Switch, _) => {
                self.on_hide(context);
                mem::swap(&mut self.results, &mut self.earlier);
                self.on_show(context);
            }
            (Msg::Program(index), Some(results)) => results.choose(index),
            (Msg::Finding(index), Some(results)) => results.finding = index,
            (Msg::Button(index), Some(results)) => results.button = index,
            (Msg::Again, Some(results)) => results.check_again(context),
            (Msg::Save, _) => self.save(context),
            (Msg::Replay, Some(results)) => {
                // The replay takes over the timer, which a save may be waiting on.
                results.go_on(context);
                results.replay = Some(0);
                context.set_timer(Some(REPLAY_STEP));
            }
            (Msg::StepReplay(moves), Some(results)) => {
                results.step_replay(moves);
                context.set_timer(None);
            }
            (Msg::CloseReplay, Some(results)) => results.replay = None,
            _ => {}
        }
    }

    fn on_answer(&mut self, answer: Answer, context: &mut Context) {
        match (answer, &mut self.results) {
            (Answer::Listed(Ok(listing)), _) => self.chooser.show(listing),
            (Answer::Tried(found), _) => _ = self.chooser.confinement.get_or_insert(found),
            (Answer::Found(Ok(students)), _) => self.run(students, context),
            (Answer::Checked(event), Some(results)) => results.hear(event),
            (Answer::Changed(program), results) => {
                self.news = None;
                if let Some(results) = results.as_mut().or(self.earlier.as_mut()) {
                    results.forget(program, context);
                }
                if self.is_on_show {
                    context.set_timer(Some(AFTER_A_SAVE));
                }
            }
            (Answer::Saved(news), _) => {
                if news.is_ok() {
                    self.let_the_marks_go();
                }
                self.news = Some(news);
            }
            (
                Answer::Listed(Err(reason)) | Answer::Found(Err(reason)) | Answer::Failed(reason),
                _,
            ) => self.news = Some(Err(reason)),
            _ => {}
        }
    }

    fn on_timer(&mut self, context: &mut Context) {
        match &mut self.results {
            Some(results) if results.replay.is_some() => {
                let has_moved = results.step_replay(1);
                context.set_timer(has_moved.then_some(REPLAY_STEP));
            }
            Some(results) => results.go_on(context),
            None => {}
        }
    }

    fn on_show(&mut self, context: &mut Context) {
        self.is_on_show = true;
        match &mut self.results {
            Some(results) => results.go_on(context),
            None => self.chooser.refresh(context),
        }
    }

    fn on_hide(&mut self, context: &mut Context) {
        self.is_on_show = false;
        match &mut self.results {
            Some(results) => results.stop(context),
            None => self.chooser.stop(context),
        }
    }
}
