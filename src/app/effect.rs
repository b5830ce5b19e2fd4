//! What `update` asks of the runtime, and the jobs that run on threads of their own.

use std::sync::Arc;
use std::time::Duration;

use super::saved::Change;
use crate::game::pig::{Goal, Hold};
use crate::opponent::Strategy;
use crate::opponent::holds::Figures;
use crate::record::Played;
use crate::sim::Spec;
use crate::sim::worker::{Control, Progress};
use crate::solve::pig::Solution;

/// Names a timer or a job. None is used twice, so a message with an old one can be dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(pub(super) u64);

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
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Job {
    Simulate(Spec, Control),
    SolvePig(Goal),
    /// Measures the hold values, from this one up, against a strategy.
    Survey(Hold, Strategy, Goal),
}

/// What a job sends back, once or many times.
#[derive(Debug, Clone)]
pub enum Answer {
    Progress(Box<Progress>),
    Solved(Arc<Solution>),
    Measured(Figures),
    /// Where the file was saved, or why it was not.
    Saved(Result<String, String>),
}
