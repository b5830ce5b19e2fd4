//! The programs that were run, and their reports as they come in.

use crate::check::batch::Event;
use crate::check::replay::Replay;
use crate::check::{self, Finding, Kind, Report, write};
use crate::text::escaped;
use crate::tui::screens::Context;
use crate::tui::{Id, Job};

#[derive(Debug, Clone)]
pub enum State {
    Waiting,
    Checking(Box<Report>),
    Done(Box<Report>),
}

#[derive(Debug, Clone, Copy)]
pub struct Found<'a> {
    pub kind: Kind,
    pub finding: &'a Finding,
    pub is_a_warning: bool,
}

#[derive(Debug, Clone)]
pub struct Results {
    pub job: check::Job,
    /// One for each of the job's students.
    pub states: Vec<State>,
    pub chosen: usize,
    pub finding: usize,
    pub button: usize,
    /// The step on show, while the chosen finding is replayed or the table is drawn.
    pub replay: Option<usize>,
    /// Whether a mark has come since they were last saved.
    pub(super) is_unsaved: bool,
    /// The programs of the check that is running, in its order, and how many it has reported.
    queued: Vec<usize>,
    reported: usize,
    check: Option<Id>,
}

impl Results {
    pub(super) fn start(job: check::Job, context: &mut Context) -> Self {
        context.start(Job::Watch(job.students.clone()));
        let states = vec![State::Waiting; job.students.len()];
        let mut results = Self {
            job,
            states,
            chosen: 0,
            finding: 0,
            button: 0,
            replay: None,
            is_unsaved: false,
            queued: Vec::new(),
            reported: 0,
            check: None,
        };
        results.go_on(context);
        results
    }

    /// A student's name, or a lone program's.
    pub fn name(&self, index: usize) -> String {
        match &self.job.students[..] {
            [only] => {
                escaped(&only.path.file_name().unwrap_or(only.path.as_os_str()).to_string_lossy())
            }
            all => all.get(index).map(|one| write::name(&one.student)).unwrap_or_default(),
        }
    }

    /// A row for everybody, whether their check is done or not.
    pub(super) fn marks(&self) -> Vec<Report> {
        let mark = |(student, state): (_, &State)| {
            state.report().cloned().unwrap_or_else(|| self.job.unchecked(student))
        };
        self.job.students.iter().zip(&self.states).map(mark).collect()
    }

    pub fn reports(&self) -> impl Iterator<Item = &Report> {
        self.states.iter().filter_map(State::report)
    }

    pub fn report(&self) -> Option<&Report> {
        self.states.get(self.chosen)?.report()
    }

    /// The chosen program's faults and warnings, in the checklist's order.
    pub fn findings(&self) -> Vec<Found<'_>> {
        let Some(Report { findings, checklist, .. }) = self.report() else { return Vec::new() };
        let both = [(&findings.faults, false), (&findings.warnings, true)].into_iter();
        let mut all: Vec<Found> = both
            .flat_map(|(found, is_a_warning)| {
                found.iter().map(move |(kind, finding)| Found {
                    kind: *kind,
                    finding,
                    is_a_warning,
                })
            })
            .collect();
        all.sort_by_key(|found| checklist.iter().position(|line| line.check == found.kind.check()));
        all
    }

    pub fn replayed(&self) -> Option<(Found<'_>, &Replay)> {
        let found = *self.findings().get(self.finding)?;
        Some((found, found.finding.replay.as_deref()?))
    }

    /// On the first fault, and the first button.
    fn look_anew(&mut self) {
        self.finding = self.findings().iter().position(|found| !found.is_a_warning).unwrap_or(0);
        (self.button, self.replay) = (0, None);
    }

    pub(super) fn choose(&mut self, index: usize) {
        self.chosen = index.min(self.states.len().saturating_sub(1));
        self.look_anew();
    }

    /// Cancels the check, and keeps the reports that are done.
    pub(super) fn stop(&mut self, context: &mut Context) {
        context.replace(&mut self.check, None);
        for state in self.states.iter_mut().filter(|state| state.report().is_none()) {
            *state = State::Waiting;
        }
    }

    /// Stops the check, since what it finds of that program would be stale.
    pub(super) fn forget(&mut self, program: usize, context: &mut Context) {
        self.stop(context);
        if let Some(state) = self.states.get_mut(program) {
            *state = State::Waiting;
        }
        self.look_anew();
    }

    pub(super) fn check_again(&mut self, context: &mut Context) {
        self.forget(self.chosen, context);
        self.go_on(context);
    }

    /// Checks the programs that have no report, the chosen one first, unless that is under way.
    pub(super) fn go_on(&mut self, context: &mut Context) {
        if self.check.is_none() && self.reports().count() < self.states.len() {
            self.queued = (0..self.states.len())
                .filter(|&index| self.states[index].report().is_none())
                .collect();
            self.queued.sort_by_key(|&index| index != self.chosen);
            self.reported = 0;
            let students =
                self.queued.iter().map(|&index| self.job.students[index].clone()).collect();
            let job = check::Job { students, ..self.job.clone() };
            context.replace(&mut self.check, Some(Job::Check(job.into())));
        }
    }

    pub(super) fn hear(&mut self, event: Event) {
        let (place, state) = match event {
            Event::SoFar(place, report) => (place, State::Checking(report)),
            Event::Report(report) => {
                (self.reported, self.is_unsaved) = (self.reported + 1, true);
                (self.reported - 1, State::Done(report))
            }
            Event::Progress => return,
        };
        if let Some(&index) = self.queued.get(place) {
            self.states[index] = state;
            if index == self.chosen && self.report().is_some() {
                self.look_anew();
            }
        }
    }

    /// Returns whether there was another step that way.
    pub(super) fn step_replay(&mut self, moves: isize) -> bool {
        let (before, steps) = (
            self.replay,
            self.replayed()
                .map_or(1, |(found, replay)| replay.length(found.kind.is_about_the_pick())),
        );
        self.replay = before.map(|at| at.saturating_add_signed(moves).min(steps.saturating_sub(1)));
        self.replay != before
    }
}

impl State {
    pub fn report(&self) -> Option<&Report> {
        if let Self::Done(report) = self { Some(report) } else { None }
    }
}
