//! What `update` asks of the runtime, and the jobs that run on threads of their own.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::store::{Change, Played};
use crate::check::files::Listing;
use crate::check::{self, Confinement, Report, Submission, batch};
use crate::games::opponent::Strategy;
use crate::games::opponent::holds::Figures;
use crate::games::rules::pig::{Goal, Hold};
use crate::games::solve::pig::Solution;
use crate::sim::Spec;
use crate::sim::worker::{Control, Progress};

/// Names a timer or a job. None is used twice, so a message with an old one can be dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub u64);

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    Quit,
    Suspend,
    Repaint,
    /// Replaces any timer that is still running.
    Timer(Id, Duration),
    Start(Id, Job),
    Steer(Id, Control),
    Cancel(Id),
    Record(Played),
    Store(Box<Change>),
    /// Its answer is sent under this id.
    SaveCsv {
        id: Id,
        stem: String,
        csv: String,
    },
    SaveMarks(Id, Vec<Report>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Job {
    Simulate(Spec, Control),
    SolvePig(Goal),
    /// Measures the hold values, from this one up, against a strategy.
    Survey(Hold, Strategy, Goal),
    List(PathBuf),
    /// Finds the students that a file or a folder stands for.
    Find(PathBuf),
    Check(Box<check::Job>),
    Watch(Vec<Submission>),
}

/// What a job sends back, once or many times.
#[derive(Debug, Clone)]
pub enum Answer {
    Progress(Box<Progress>),
    Solved(Arc<Solution>),
    Measured(Figures),
    Tried(Confinement),
    Listed(Result<Listing, String>),
    Found(Result<Vec<Submission>, String>),
    Checked(batch::Event),
    /// The watched program at this place has been saved.
    Changed(usize),
    /// A check could not be started.
    Failed(String),
    /// Where the file was saved, or why it was not.
    Saved(Result<String, String>),
}
