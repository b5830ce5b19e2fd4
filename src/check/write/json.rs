//! A report as JSON: in our own form, and as Gradescope's `results.json`.

use serde::Serialize;

use super::text;
use crate::check::checklist::Status;
use crate::check::findings::{Finding, Kind, Verdict};
use crate::check::report::Line;
use crate::check::report::Report;
use crate::check::sandbox::Confinement;

#[derive(Serialize)]
struct Program<'a> {
    program: &'a str,
    verdict: String,
    faults: Vec<Found<'a>>,
    warnings: Vec<Found<'a>>,
    unclear: Option<&'a Finding>,
    held: Vec<&'a str>,
    notes: &'a [String],
    checks: Vec<Checked>,
    readings: &'a [String],
    compiler_warnings: &'a [String],
    confined: Option<bool>,
}

#[derive(Serialize)]
struct Found<'a> {
    kind: String,
    #[serde(flatten)]
    finding: &'a Finding,
}

#[derive(Serialize)]
struct Checked {
    name: String,
    status: &'static str,
    tried: u32,
}

pub fn program(report: &Report) -> String {
    fn each(found: &[(Kind, Finding)]) -> Vec<Found<'_>> {
        found.iter().map(|(kind, finding)| Found { kind: kind.to_string(), finding }).collect()
    }
    let checked = |line: &Line| Checked {
        name: line.check.to_string(),
        status: line.status.name(),
        tried: line.status.tried(),
    };
    let findings = &report.findings;
    encoded(&Program {
        program: &report.name,
        verdict: report.verdict().to_string(),
        faults: each(&findings.faults),
        warnings: each(&findings.warnings),
        unclear: findings.doubt.as_ref(),
        held: report.held().map(|line| line.words.as_str()).collect(),
        notes: &findings.notes,
        checks: report.checklist.iter().map(checked).collect(),
        readings: &findings.readings,
        compiler_warnings: &findings.compiler_warnings,
        confined: findings.confinement.as_ref().map(|it| *it == Confinement::Holds),
    })
}

/// From <https://gradescope-autograders.readthedocs.io/en/latest/specs/>. It adds up the tests' scores.
#[derive(Serialize)]
struct Results {
    output: String,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: String,
    score: u8,
    max_score: u8,
    output: String,
}

/// A pass gets full marks, even if some line could not be tried.
pub fn gradescope(report: &Report) -> String {
    let findings = &report.findings;
    let test = |Line { check, words, status, .. }: &Line| {
        let found = findings
            .faults
            .iter()
            .chain(&findings.warnings)
            .filter(|(kind, _)| report.failed_by(*kind) == *check);
        let why: String = found.map(|(_, finding)| text::explained(finding, findings)).collect();
        let (is_earned, heading) = match status {
            Status::Held { .. } => (true, "Held."),
            Status::Failed { is_a_warning: true, .. } => {
                (true, "Only a warning, which costs nothing.")
            }
            Status::Failed { .. } => (false, "Failed."),
            Status::NotJudged => (report.verdict() == Verdict::Pass, "Not judged."),
        };
        let output = format!("{heading}\n{why}").trim_end().to_owned();
        Test { name: words.clone(), score: is_earned.into(), max_score: 1, output }
    };
    encoded(&Results {
        output: text::in_full(report),
        tests: report.checklist.iter().filter(|line| !line.is_skipped).map(test).collect(),
    })
}

/// JSON lets the control characters from U+007F up through as they are, and terminals obey some.
fn encoded(value: &impl Serialize) -> String {
    let spell =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    serde_json::to_string(value).expect("only text and numbers").chars().map(spell).collect()
}
