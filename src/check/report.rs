//! All that is said of one program.

use std::path::Path;

use super::checklist::{Check, Status};
use super::findings::{Finding, Findings, Kind, Verdict};

/// A marker's choices.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Marking {
    /// Whether warnings count as faults.
    pub strict: bool,
    pub skip: Vec<Kind>,
}

impl Marking {
    /// Whether every kind of fault that could fail this check is skipped.
    pub fn leaves_out(&self, check: Check) -> bool {
        let check = if check == Check::Fractions { Check::Table } else { check };
        Kind::failing(check).all(|kind| self.skip.contains(&kind))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub check: Check,
    pub words: String,
    pub status: Status,
    pub is_skipped: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    pub name: String,
    pub checklist: Vec<Line>,
    pub findings: Findings,
}

impl Report {
    pub fn new(
        path: &Path,
        checklist: Vec<(Check, String)>,
        findings: Findings,
        marking: &Marking,
    ) -> Self {
        let findings = findings.marked(marking.strict, &marking.skip);
        let line = |(check, words)| Line {
            check,
            words,
            status: findings.observations.status(check),
            is_skipped: marking.leaves_out(check),
        };
        let checklist = checklist.into_iter().map(line).collect();
        Self { name: path.to_string_lossy().into_owned(), checklist, findings }
    }

    pub fn verdict(&self) -> Verdict {
        self.findings.verdict()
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
