//! What is to be checked, and how.

use std::time::Duration;

use super::exercise::Exercise;
use super::files::Submission;
use super::findings::{Findings, Problem};
use super::points::Points;
use super::report::{Marking, Report};
use super::run::RunCommand;
use super::sandbox::Confinement;
use crate::text::Seconds;

pub const USUAL_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, PartialEq)]
pub struct Job {
    pub exercise: Exercise,
    pub students: Vec<Submission>,
    /// Typed first in every run.
    pub answers: Vec<String>,
    pub run: Option<RunCommand>,
    /// For one answer.
    pub timeout: Duration,
    pub marking: Marking,
    pub confinement: Confinement,
}

impl Job {
    /// As with no flags.
    pub fn new(exercise: Exercise, students: Vec<Submission>, confinement: Confinement) -> Self {
        let (answers, run, marking) = Default::default();
        Self { exercise, students, answers, run, timeout: USUAL_TIMEOUT, marking, confinement }
    }

    pub fn report(&self, student: &Submission, findings: Findings) -> Report {
        Report::new(student, self.exercise.checklist(), findings, &self.marking)
    }

    pub fn unchecked(&self, student: &Submission) -> Report {
        self.unclear(student, "It had not been checked yet.")
    }

    pub fn unclear(&self, student: &Submission, message: impl Into<String>) -> Report {
        self.report(student, Findings::of(|_| Err(Problem::doubt(message))))
    }

    /// The command that checks `exercise` with these points and this job's other options, quoted for a shell.
    pub fn command(&self, exercise: &str, points: &Points) -> String {
        let mut words = Vec::from_iter(self.marking.strict.then(|| "--strict".to_owned()));
        let mut add = |flag: &str, value: String| words.extend([flag.to_owned(), value]);
        self.marking.skip.iter().for_each(|kind| add("--skip", kind.to_string()));
        self.run.iter().for_each(|run| add("--run", run.to_string()));
        if !points.0.is_empty() {
            add("--points", points.to_string());
        }
        if self.timeout != USUAL_TIMEOUT {
            add("--timeout", Seconds(self.timeout).to_string());
        }
        if !self.answers.is_empty() {
            words.push(format!("--answers={}", self.answers.join(",")));
        }
        let options = shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
        format!("{} check {exercise} {options}", env!("CARGO_PKG_NAME")).trim_end().to_owned()
    }
}
