//! All that is said of one student.

use std::path::Path;

use super::checklist::{Check, Status};
use super::files::{Student, Submission};
use super::findings::{Finding, Findings, Kind, Verdict};
use super::points::{FULL_MARKS, Points};

/// A marker's choices.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Marking {
    /// Whether warnings count as faults.
    pub strict: bool,
    pub skip: Vec<Kind>,
    pub points: Points,
}

impl Marking {
    /// Whether every kind of fault that could fail this check is skipped.
    pub fn leaves_out(&self, check: Check) -> bool {
        let check = if check == Check::Fractions { Check::Table } else { check };
        Kind::failing(check).all(|kind| self.skip.contains(&kind))
    }

    pub fn counted(&self, checklist: &[(Check, String)]) -> Vec<Check> {
        checklist.iter().map(|(check, _)| *check).filter(|check| !self.leaves_out(*check)).collect()
    }

    /// The lines of a checklist, before anything has been judged.
    pub fn lines(&self, checklist: Vec<(Check, String)>) -> Vec<Line> {
        let mut points = self.points.of(&self.counted(&checklist)).into_iter();
        let line = |(check, words)| {
            let points = (!self.leaves_out(check)).then(|| points.next()).flatten();
            Line { check, words, status: Status::NotJudged, points }
        };
        checklist.into_iter().map(line).collect()
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub check: Check,
    pub words: String,
    pub status: Status,
    /// What it is worth, unless it is skipped.
    pub points: Option<u32>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    /// The path that was checked.
    pub name: String,
    pub student: Student,
    pub checklist: Vec<Line>,
    pub findings: Findings,
}

impl Report {
    pub fn new(
        submission: &Submission,
        checklist: Vec<(Check, String)>,
        findings: Findings,
        marking: &Marking,
    ) -> Self {
        let findings = findings.marked(marking.strict, &marking.skip);
        let mut checklist = marking.lines(checklist);
        checklist
            .iter_mut()
            .for_each(|line| line.status = findings.observations.status(line.check));
        let name = submission.path.to_string_lossy().into_owned();
        Self { name, student: submission.student.clone(), checklist, findings }
    }

    /// As the student gets it, without the marker's folders.
    pub fn handed_back(&self) -> Self {
        let name = Path::new(&self.name).file_name().unwrap_or(self.name.as_ref());
        let mut report = Self { name: name.to_string_lossy().into_owned(), ..self.clone() };
        let file = report.findings.files.first().unwrap_or(&report.name);
        let (path, file) = (argument(&self.name), argument(file));
        if let Some(finding) = report.findings.foremost_mut()
            && let Some(words) = finding.message.strip_suffix(&path)
        {
            finding.message = format!("{words}{file}");
        }
        report
    }

    pub fn verdict(&self) -> Verdict {
        self.findings.verdict()
    }

    /// What is unclear has none.
    pub fn score(&self) -> Option<u32> {
        match self.verdict() {
            Verdict::Pass => Some(FULL_MARKS),
            Verdict::Fail => Some(self.checklist.iter().map(|line| self.earned(line)).sum()),
            Verdict::Unclear => None,
        }
    }

    /// A line that could not be judged costs nothing, unless a fault may be the reason.
    pub fn earned(&self, line: &Line) -> u32 {
        let derails = |(kind, fault): &(Kind, Finding)| {
            kind.hides_other_faults() || fault.cuts_the_game_short
        };
        let is_earned = match line.status {
            _ if self.verdict() == Verdict::Unclear => false,
            Status::Held { .. } => true,
            Status::Failed { is_a_warning, .. } => is_a_warning,
            Status::NotJudged => !self.findings.faults.iter().any(derails),
        };
        line.points.filter(|_| is_earned).unwrap_or(0)
    }

    pub fn held(&self) -> impl Iterator<Item = &Line> {
        self.checklist.iter().filter(|line| line.status.is_held())
    }

    pub fn judged(&self) -> impl Iterator<Item = &Line> {
        self.checklist.iter().filter(|line| line.status != Status::NotJudged)
    }

    /// The line that a kind of fault has failed. A table of percentages is right, but no fractions.
    pub fn failed_by(&self, kind: Kind) -> Check {
        let has_failed =
            matches!(self.findings.observations.status(kind.check()), Status::Failed { .. });
        if kind == Kind::Table && !has_failed { Check::Fractions } else { kind.check() }
    }

    /// The one finding that best explains the verdict.
    pub fn foremost(&self) -> Option<&Finding> {
        self.findings.faults.first().map(|(_, fault)| fault).or(self.findings.doubt.as_ref())
    }
}

/// A path, as it is given to `check` in a shell.
pub fn argument(path: &str) -> String {
    let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    shlex::try_quote(&path).unwrap_or_default().into_owned()
}
