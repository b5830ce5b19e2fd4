//! Checking many students at once, and leaving nothing behind if cancelled.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::{io, thread};

use super::findings::Findings;
use super::job::Job;
use super::report::Report;
use super::{sandbox, student};

#[derive(Debug, Clone)]
pub enum Event {
    /// What has been found so far in the program at this place in the job.
    SoFar(usize, Box<Report>),
    /// One more program is done. Its report may be waiting for those before it.
    Progress,
    /// These come in the order of the programs. After a cancel they all come, checked or not, if any was done.
    Report(Box<Report>),
}

/// `tell` is called on this thread. It fails only if no other thread can be started.
pub fn run(
    job: &Job,
    threads: usize,
    is_cancelled: &(dyn Fn() -> bool + Sync),
    mut tell: impl FnMut(Event),
) -> io::Result<()> {
    let next = &AtomicUsize::new(0);
    let work = |done: mpsc::Sender<(usize, Report, bool)>| {
        while let at = next.fetch_add(1, Relaxed)
            && let Some(student) = job.students.get(at).filter(|_| !is_cancelled())
        {
            let so_far = |findings: &Findings| {
                let findings =
                    Findings { observations: findings.observations.clone(), ..Findings::default() };
                let _ = done.send((at, job.report(student, findings), false));
            };
            so_far(&Findings::default());
            let report = student::check(job, student, is_cancelled, &so_far);
            // A program that was stopped half way looks as if it hung.
            if !is_cancelled() {
                let _ = done.send((at, report, true));
            }
        }
    };
    sandbox::leaving_no_strays(|| {
        thread::scope(|scope| {
            let (done, reports) = mpsc::channel();
            for started in 0..threads.min(job.students.len()) {
                let done = done.clone();
                match thread::Builder::new().spawn_scoped(scope, move || work(done)) {
                    Err(error) if started == 0 => return Err(error),
                    _ => {}
                }
            }
            drop(done);
            let (mut waiting, mut due) = (BTreeMap::new(), 0);
            for (at, report, is_final) in reports {
                if !is_final {
                    tell(Event::SoFar(at, report.into()));
                    continue;
                }
                waiting.insert(at, Box::new(report));
                tell(Event::Progress);
                while let Some(report) = waiting.remove(&due) {
                    tell(Event::Report(report));
                    due += 1;
                }
            }
            if due > 0 || !waiting.is_empty() {
                for (at, student) in job.students.iter().enumerate().skip(due) {
                    let unchecked = || job.unchecked(student).into();
                    tell(Event::Report(waiting.remove(&at).unwrap_or_else(unchecked)));
                }
            }
            Ok(())
        })
    })
}
