//! How the check screen changes.

use std::mem;
use std::time::Duration;

use super::results::Results;
use super::{Checking, Msg, chooser};
use crate::check::{Exercise, Job, Submission};
use crate::tui::screens::{Context, Event};
use crate::tui::{Answer, Effect};

/// An editor's save is several changes, and only the last should start a check.
const AFTER_A_SAVE: Duration = Duration::from_millis(60);
const REPLAY_STEP: Duration = Duration::from_millis(700);

impl Checking {
    pub fn update(&mut self, msg: Msg, context: &mut Context) {
        self.news = None;
        match (msg, &mut self.results) {
            (Msg::Chooser(msg), None) => self.chooser.update(msg, context),
            (Msg::Confine(confinement), _) => self.chooser.confinement = Some(confinement),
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

    pub fn on_event(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Shown => self.on_show(context),
            Event::Hidden => self.on_hide(context),
            Event::Timer => self.on_timer(context),
            Event::Rules(nim) => {
                self.chooser.choose(Exercise::Takeaway(nim));
                self.chooser.asking = self.chooser.asking.map(|_| chooser::Button::Run);
            }
            Event::Restart => self.chooser.run(context),
            Event::Save if self.has_unsaved_marks() => self.save(context),
            Event::Answer(answer) => self.on_answer(answer, context),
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
                for results in self.results.iter_mut().chain(&mut self.earlier) {
                    results.is_unsaved &= news.is_err();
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

    fn save(&self, context: &mut Context) {
        let id = context.listen();
        context.effects.extend(self.latest().map(|results| Effect::SaveMarks(id, results.marks())));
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
