//! The screen that checks programs: the chooser, and then the results.

pub mod chooser;
mod keys;
pub mod results;
pub mod settings;
mod update;
pub mod view;

use self::chooser::Chooser;
use self::results::Results;
use crate::check::write::{Format, Printout};
use crate::check::{Confinement, Job};

#[derive(Debug, Clone)]
pub enum Msg {
    Chooser(chooser::Msg),
    Confine(Confinement),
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

#[derive(Debug, Clone, Default)]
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
    fn latest(&self) -> Option<&Results> {
        self.results.as_ref().or(self.earlier.as_ref())
    }

    pub fn has_unsaved_marks(&self) -> bool {
        self.latest().is_some_and(|results| results.is_unsaved && results.states.len() > 1)
    }

    /// What the command would have printed of the marks, and where they were saved.
    pub fn summary(&self) -> String {
        let begun = self.latest().filter(|results| results.reports().next().is_some());
        let Some(results) = begun else { return String::new() };
        let mut printout = Printout::new(Format::Table, &results.job.students);
        let marks: String = results.marks().iter().map(|report| printout.add(report)).collect();
        let saved = self.news.clone().and_then(Result::ok).map(|path| format!("Saved in {path}\n"));
        marks + &printout.end() + &saved.unwrap_or_default()
    }
}
