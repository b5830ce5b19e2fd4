//! Checking one student: each of their programs in a sandbox, until one passes.

use std::collections::BTreeSet;

use super::checklist::Check;
use super::files::{self, Files, Submission, Work, claim, is_executable, shown};
use super::findings::{Findings, Problem, Verdict};
use super::job::Job;
use super::language::builder::unwritable;
use super::language::{Language, not_built};
use super::points::Points;
use super::process::limits::Limits;
use super::report::{Report, argument};
use super::run::{self, Start};
use super::sandbox::{Confinement, Denial, Sandbox};
use super::seeming;
use crate::text::list;

const MOST_PROGRAMS: usize = 12;
const MOST_COMPILER_WARNINGS: usize = 5;

struct Checker<'a> {
    job: &'a Job,
    student: &'a Submission,
    limits: Limits<'a>,
    so_far: &'a dyn Fn(&Findings),
}

pub fn check(
    job: &Job,
    student: &Submission,
    is_cancelled: &(dyn Fn() -> bool + Sync),
    so_far: &dyn Fn(&Findings),
) -> Report {
    let limits = Limits {
        time: job.timeout,
        bytes: job.exercise.assignment().longest_reply(),
        is_cancelled,
    };
    let checker = Checker { job, student, limits, so_far };
    let is_built = |file: &&std::path::Path| job.run.is_some() || Language::of(file).is_some();
    match student.named_file().filter(|file| !is_built(file) && is_executable(file)) {
        Some(file) => checker.report_on(Start::Executable(file)),
        None => match student.read(job.run.is_some()) {
            Ok(work) => checker.best_of(&work),
            Err(message) => job.unclear(student, message),
        },
    }
}

impl Checker<'_> {
    fn best_of(&self, work: &Work) -> Report {
        let mains = work.mains();
        if let Some(message) = reason_not_to_run(work, mains.len()) {
            return self.job.unclear(self.student, message);
        }
        let mut tried = Vec::new();
        for &(main, is_aside) in &mains {
            let files = Files::new(work, main);
            let is_ours = self.student.is_in_a_class && files.language().is_some();
            let sent = self.student.as_sent_with(main);
            let checker = Checker { student: sent.as_ref().unwrap_or(self.student), ..*self };
            let report = checker.report_on(match self.job.run.as_ref().filter(|_| !is_ours) {
                Some(command) => Start::Command(&files, command),
                None => Start::Source(&files),
            });
            let is_last = report.verdict() == Verdict::Pass || (self.limits.is_cancelled)();
            tried.push((main, is_aside, report));
            if is_last {
                break;
            }
        }
        let best = tried.iter().rev().max_by_key(|(_, is_aside, report)| rank(report, *is_aside));
        let (chosen, _, mut report) = best.cloned().expect("there is a program");
        let other = |&(main, _): &(&std::path::Path, bool)| {
            let found = tried.iter().find(|(tried, ..)| *tried == main);
            let verdict =
                found.map_or("not run".to_owned(), |(.., report)| report.verdict().to_string());
            (main != chosen).then(|| format!("{} ({verdict})", shown(main)))
        };
        let documents =
            work.files.iter().filter(|(_, source)| source.kind == files::Kind::Document);
        report.findings.documents = documents.map(|(file, _)| shown(file)).collect();
        report.findings.other_programs = mains.iter().filter_map(other).collect();
        report.findings.notes.extend(work.unread.iter().cloned());
        match work.unread.first() {
            // What could not be read may be the better program, or the part that this one lacks.
            Some(unread) if report.verdict() != Verdict::Pass => {
                self.job.unclear(self.student, unread)
            }
            _ => report,
        }
    }

    fn report_on(&self, start: Start) -> Report {
        let mut findings =
            self.in_a_sandbox(start).unwrap_or_else(|problem| Findings::of(|_| Err(problem)));
        if let Some(exercise) = findings.its_own_exercise.clone() {
            let name = argument(&self.student.path.to_string_lossy());
            // The other exercise has other checks, which these points may not fit.
            let command = self.job.command(&exercise, &Points::default());
            if let Some(finding) = findings.foremost_mut() {
                finding.message += &format!(" To check it by its own rules: {command} {name}");
            }
        }
        self.job.report(self.student, findings)
    }

    fn in_a_sandbox(&self, start: Start) -> Result<Findings, Problem> {
        let Self { job, student, limits, so_far } = *self;
        let sandbox = Sandbox::new(&student.path, &job.confinement).map_err(unwritable)?;
        let (mut files, mut has_run) = (start.files(), false);
        let mut findings = Findings::of(|findings| {
            let built = run::prepare(start, &sandbox, limits, so_far)?;
            has_run = true;
            files.extend(built.runnable.helpers.iter().map(|file| shown(file)));
            if let Start::Source(_) = start {
                findings.held(Check::Build);
            }
            so_far(findings);
            let judged = job.exercise.assignment().judge(&built, &job.answers, findings);
            findings.compiler_warnings =
                built.runnable.warnings.iter().take(MOST_COMPILER_WARNINGS).cloned().collect();
            let has_passed = judged.is_ok() && findings.verdict() == Verdict::Pass;
            if !has_passed
                && !seeming::is_its_exercise(&job.exercise, findings)
                && let Some(other) = seeming::another_exercise(&built, &job.exercise)
            {
                let (name, words) = (other.assignment().name(), other.assignment().words());
                *findings = Findings { its_own_exercise: Some(words), ..Findings::default() };
                return Err(Problem::doubt(format!("It seems to be another exercise: {name}.")));
            }
            judged
        });
        if findings.verdict() == Verdict::Unclear
            && findings.its_own_exercise.is_none()
            && let Some(doubt) = &mut findings.doubt
            && let Some(kind) =
                seeming::out_of_reach(&[start.text(), &doubt.lines.join("\n")].concat())
        {
            doubt.message = format!("{kind} {}", doubt.message);
        }
        let may_be_silent =
            has_run && job.confinement == Confinement::Holds && findings.has_stopped();
        let named = || may_be_silent.then(|| Denial::named_in(start.text())).flatten();
        let findings = match sandbox.denial().cloned().or_else(named) {
            Some(denial) => findings.after(&denial),
            None => findings,
        };
        let mut seen = BTreeSet::new();
        files.retain(|file| seen.insert(file.clone()));
        Ok(Findings { confinement: Some(job.confinement.clone()), files, ..findings })
    }
}

/// The higher, the better a program stands for its student. One that plays comes first, but a test
/// or an old copy never takes the place of a program that could not be judged.
fn rank(report: &Report, is_aside: bool) -> (bool, bool, bool, Option<u32>) {
    let plays = report.judged().any(|line| ![Check::Build, Check::Runs].contains(&line.check));
    match report.verdict() {
        Verdict::Pass => (true, true, true, None),
        Verdict::Fail if plays => (!is_aside, true, false, report.score()),
        Verdict::Unclear => (!is_aside, false, true, None),
        Verdict::Fail => (!is_aside, false, false, report.score()),
    }
}

fn reason_not_to_run(work: &Work, programs: usize) -> Option<String> {
    let names = work.files.keys().flat_map(|file| file.iter());
    let owners = BTreeSet::from_iter(names.filter_map(|name| claim(name.to_str()?)?.student.id));
    let sent = list(work.files.keys().take(3).map(|file| shown(file)), "and");
    Some(match programs {
        _ if owners.len() > 1 => {
            "It holds several students' work. Check it alone, as a class.".to_owned()
        }
        0 if !work.unread.is_empty() => work.unread[0].clone(),
        0 if sent.is_empty() => "No program was found in it. It is empty, but for what is passed over, such as a build folder.".to_owned(),
        0 => not_built(&sent, work.may_need_a_command()),
        1..=MOST_PROGRAMS => return None,
        _ => format!(
            "It holds {programs} programs, and at most {MOST_PROGRAMS} are tried. Check it alone, or name the one that is meant."
        ),
    })
}
