//! The work that is done off the drawing thread. Each job streams its answers over a channel.

use std::sync::mpsc::{Receiver, TryRecvError};

use super::checks;
use crate::check::Confinement;
use crate::games::opponent::holds::Survey;
use crate::games::rules::pig::Hold;
use crate::games::solve::pig::Solution;
use crate::sim::Threads;
use crate::sim::worker::{self, Control};
use crate::tui::effect::{Answer, Job};

/// It stops early if the other end of `controls` is dropped.
pub fn run(job: Job, threads: Threads, controls: Receiver<Control>, send: impl Fn(Answer)) {
    match job {
        Job::Simulate(spec, control) => {
            worker::run(spec, threads, control, &controls, |progress| {
                send(Answer::Progress(progress.into()))
            })
        }
        Job::List(folder) => {
            send(Answer::Tried(Confinement::here()));
            send(checks::list(&folder));
        }
        Job::Find(path) => send(checks::find(&path)),
        Job::Check(job) => checks::check(&job, threads, controls, send),
        Job::Watch(students) => checks::watch(&students, &controls, send),
        Job::SolvePig(goal) => send(Answer::Solved(Solution::new(goal).into())),
        Job::Survey(from, against, goal) => {
            let survey = Survey::new(against, goal);
            let is_wanted = |_: &Hold| controls.try_recv() != Err(TryRecvError::Disconnected);
            for hold in Hold::all().skip(from.size() - 1).take_while(is_wanted) {
                send(Answer::Measured(survey.figures(hold)));
            }
        }
    }
}
