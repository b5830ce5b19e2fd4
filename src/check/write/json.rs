//! A report as JSON: in our own form, and as Gradescope's `results.json`.

use serde::Serialize;

use super::text;
use crate::check::checklist::Status;
use crate::check::findings::{Finding, Kind};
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
    student: &'a str,
    id: Option<&'a str>,
    late: Option<bool>,
    score: Option<u32>,
    files: &'a [String],
    other_programs: &'a [String],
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
        student: &report.student.name,
        id: report.student.id.as_deref(),
        late: report.student.late,
        score: report.score(),
        files: &findings.files,
        other_programs: &findings.other_programs,
    })
}

/// From <https://gradescope-autograders.readthedocs.io/en/latest/specs/>. It adds up the tests' scores.
#[derive(Serialize)]
struct Results {
    output: String,
    /// Otherwise a program's text would be read as HTML.
    output_format: &'static str,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: String,
    score: u32,
    max_score: u32,
    output: String,
}

/// It has no way to leave a score open, so what is unclear gets 0 and says so.
pub fn gradescope(report: &Report) -> String {
    let findings = &report.findings;
    let test = |line @ Line { check, words, status, points }: &Line| {
        let found = findings
            .faults
            .iter()
            .chain(&findings.warnings)
            .filter(|(kind, _)| report.failed_by(*kind) == *check);
        let why: String = found.map(|(_, finding)| text::explained(finding)).collect();
        let heading = match status {
            Status::Held { .. } => "Passed.",
            Status::Failed { is_a_warning: true, .. } => "Only a warning, which costs nothing.",
            Status::Failed { .. } => "Failed.",
            Status::NotJudged => "Not judged.",
        };
        let output = format!("{heading}\n{why}").trim_end().to_owned();
        Some(Test {
            name: words.clone(),
            score: report.earned(line),
            max_score: (*points)?,
            output,
        })
    };
    let open = report.score().map_or(NO_SCORE, |_| "");
    encoded(&Results {
        output: text::in_full(report) + open,
        output_format: "text",
        tests: report.checklist.iter().filter_map(test).collect(),
    })
}

const NO_SCORE: &str = "\nThis has not been marked, and the 0 is no score. Mend what is unclear, or ask for it to be marked by hand.\n";

/// JSON lets the control characters from U+007F up through as they are, and terminals obey some.
fn encoded(value: &impl Serialize) -> String {
    let spell =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    serde_json::to_string(value).expect("only text and numbers").chars().map(spell).collect()
}
