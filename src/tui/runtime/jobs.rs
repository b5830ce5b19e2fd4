//! The work that is done off the drawing thread. Each job streams its answers over a channel.

use std::collections::BTreeMap;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use super::checks;
use super::mailbox::Mailbox;
use crate::check::Confinement;
use crate::games::opponent::holds::Survey;
use crate::games::rules::pig::Hold;
use crate::games::solve::pig::Solution;
use crate::sim::Threads;
use crate::sim::worker::{self, Control};
use crate::tui::{Answer, Id, Job, Msg};

pub struct Jobs {
    threads: Threads,
    /// The channel that steers each job. Dropping it cancels the job.
    running: BTreeMap<Id, Sender<Control>>,
    /// Fields are dropped in order, so by now the jobs are cancelled.
    _clean_up: checks::CleanUp,
}

impl Jobs {
    pub fn new(threads: Threads) -> Self {
        Self { threads, running: BTreeMap::new(), _clean_up: checks::CleanUp }
    }

    /// Each of its answers comes to the loop as a `Msg::Job`.
    pub fn start(&mut self, id: Id, job: Job, mailbox: &Mailbox) -> io::Result<()> {
        let ((sender, controls), threads) = (mpsc::channel(), self.threads);
        self.running.insert(id, sender);
        mailbox.spawn(move |mailbox| {
            run(job, threads, controls, |answer| mailbox.send(Msg::Job(id, answer)))
        })
    }

    /// A job that has finished no longer listens.
    pub fn steer(&self, id: Id, control: Control) {
        let _ = self.running.get(&id).map(|job| job.send(control));
    }

    pub fn cancel(&mut self, id: Id) {
        self.running.remove(&id);
    }
}

/// It stops early if the other end of `controls` is dropped.
fn run(job: Job, threads: Threads, controls: Receiver<Control>, send: impl Fn(Answer)) {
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
