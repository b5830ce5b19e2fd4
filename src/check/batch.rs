//! Checking many programs at once, and leaving nothing behind if cancelled.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use super::checklist::Check;
use super::exercise::Exercise;
use super::files::Files;
use super::findings::{Findings, Kind, Problem};
use super::report::{Marking, Report};
use super::run::builder::unwritable;
use super::run::{self, Limits, RunCommand};
use super::sandbox::{self, Confinement, Denial, Sandbox};
use crate::text::Seconds;

pub const USUAL_TIMEOUT: Duration = Duration::from_secs(5);
const MOST_COMPILER_WARNINGS: usize = 5;

#[derive(Debug, Clone, PartialEq)]
pub struct Job {
    pub exercise: Exercise,
    pub programs: Vec<PathBuf>,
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
    pub fn new(exercise: Exercise, programs: Vec<PathBuf>, confinement: Confinement) -> Self {
        let (answers, run, marking) = Default::default();
        Self { exercise, programs, answers, run, timeout: USUAL_TIMEOUT, marking, confinement }
    }

    /// The command that checks `exercise` with this job's options, quoted for a shell.
    pub fn command(&self, exercise: &str) -> String {
        let mut words = Vec::from_iter(self.marking.strict.then(|| "--strict".to_owned()));
        let mut add = |flag: &str, value: String| words.extend([flag.to_owned(), value]);
        self.marking.skip.iter().for_each(|kind| add("--skip", kind.to_string()));
        self.run.iter().for_each(|run| add("--run", run.to_string()));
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

#[derive(Debug, Clone)]
pub enum Event {
    /// What has been found so far in the program at this place in the job.
    SoFar(usize, Box<Report>),
    /// One more program is done. Its report may be waiting for those before it.
    Progress,
    /// These come in the order of the programs. After a cancel, those that were done still come.
    Report(Box<Report>),
}

type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

/// `tell` is called on this thread. It fails only if no other thread can be started.
pub fn run(
    job: &Job,
    threads: usize,
    is_cancelled: IsCancelled,
    mut tell: impl FnMut(Event),
) -> io::Result<()> {
    let next = &AtomicUsize::new(0);
    let work = |done: mpsc::Sender<(usize, Report, bool)>| {
        while let at = next.fetch_add(1, Relaxed)
            && let Some(path) = job.programs.get(at).filter(|_| !is_cancelled())
        {
            let so_far = |findings: &Findings| {
                let findings =
                    Findings { observations: findings.observations.clone(), ..Findings::default() };
                let _ = done.send((
                    at,
                    Report::new(path, job.exercise.checklist(), findings, &job.marking),
                    false,
                ));
            };
            so_far(&Findings::default());
            let report = check_one(job, path, is_cancelled, &so_far);
            // A program that was stopped half way looks as if it hung.
            if !is_cancelled() {
                let _ = done.send((at, report, true));
            }
        }
    };
    sandbox::leaving_no_strays(|| {
        thread::scope(|scope| {
            let (done, reports) = mpsc::channel();
            for started in 0..threads.min(job.programs.len()) {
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
            waiting.into_values().map(Event::Report).for_each(tell);
            Ok(())
        })
    })
}

fn check_one(
    job: &Job,
    path: &Path,
    is_cancelled: IsCancelled,
    so_far: &dyn Fn(&Findings),
) -> Report {
    let mut findings = in_a_sandbox(job, path, is_cancelled, so_far)
        .unwrap_or_else(|problem| Findings::of(|_| Err(problem)));
    if let Some(exercise) = findings.its_own_exercise.take()
        && let [(Kind::Rules, fault)] = &mut findings.faults[..]
    {
        let name = path.to_string_lossy();
        let name = if name.starts_with('-') { format!("./{name}") } else { name.into_owned() };
        let (command, name) = (job.command(&exercise), shlex::try_quote(&name).unwrap_or_default());
        fault.message += &format!(" To check it by its own rules: {command} {name}");
    }
    Report::new(path, job.exercise.checklist(), findings, &job.marking)
}

fn in_a_sandbox(
    job: &Job,
    path: &Path,
    is_cancelled: IsCancelled,
    so_far: &dyn Fn(&Findings),
) -> Result<Findings, Problem> {
    let files = Files::of(path, job.run.is_some())?;
    let sandbox = Sandbox::new(path, &job.confinement).map_err(unwritable)?;
    let limits = Limits { time: job.timeout, bytes: job.exercise.longest_reply(), is_cancelled };
    let mut has_run = false;
    let findings = Findings::of(|findings| {
        let built = run::prepare(&files, job.run.as_ref(), &sandbox, limits, so_far)?;
        has_run = true;
        if built.was_compiled {
            findings.held(Check::Build);
        }
        so_far(findings);
        let judged = job.exercise.judge(&built, &job.answers, findings);
        findings.compiler_warnings =
            built.runnable.warnings.iter().take(MOST_COMPILER_WARNINGS).cloned().collect();
        judged
    });
    let may_be_silent = has_run && job.confinement == Confinement::Holds && findings.has_stopped();
    let named = || may_be_silent.then(|| Denial::named_in(&files.all_text)).flatten();
    let findings = match sandbox.denial().cloned().or_else(named) {
        Some(denial) => findings.after(&denial),
        None => findings,
    };
    Ok(Findings { confinement: Some(job.confinement.clone()), ..findings })
}
