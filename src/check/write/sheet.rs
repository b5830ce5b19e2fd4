//! Reports as rows of CSV: the summary that is printed, and the sheet of marks that is saved.

use csv::{Terminator, WriterBuilder};

use super::text::kinds;
use crate::check::checklist::{Check, Status};
use crate::check::findings::Finding;
use crate::check::report::Report;
use crate::text::escaped;

pub fn summary_heading() -> String {
    row(["program", "verdict", "faults", "warnings", "message", "answers"], Terminator::Any(b'\n'))
}

pub fn summary_row(report: &Report) -> String {
    let Finding { message, answers, .. } = report.foremost().cloned().unwrap_or_default();
    let (faults, warnings) = (kinds(&report.findings.faults), kinds(&report.findings.warnings));
    let cells = [
        &report.name,
        &report.verdict().to_string(),
        &faults,
        &warnings,
        &message,
        &answers.join(", "),
    ];
    row(cells, Terminator::Any(b'\n'))
}

/// Excel reads accents rightly only after a byte-order mark.
pub fn marks_heading(checks: impl Iterator<Item = Check>) -> String {
    let cells = ["program", "verdict", "held", "judged"]
        .map(str::to_owned)
        .into_iter()
        .chain(checks.map(|check| check.to_string()));
    format!(
        "\u{feff}{}",
        row(cells.chain(["message", "report"].map(str::to_owned)), Terminator::CRLF)
    )
}

pub fn marks_row(report: &Report, file: &str) -> String {
    let first = [
        report.name.clone(),
        report.verdict().to_string(),
        report.held().count().to_string(),
        report.judged().count().to_string(),
    ];
    let last = [
        report.foremost().map(|finding| finding.message.clone()).unwrap_or_default(),
        file.to_owned(),
    ];
    let checks = report.checklist.iter().map(|line| match line.status {
        Status::Failed { is_a_warning: true, .. } => "warning".to_owned(),
        status => status.name().to_owned(),
    });
    row(first.into_iter().chain(checks).chain(last), Terminator::CRLF)
}

fn row(cells: impl IntoIterator<Item: AsRef<str>>, end: Terminator) -> String {
    // A leading apostrophe keeps a spreadsheet from running a cell as a formula.
    let guarded = |cell: &str| match cell.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{}", escaped(cell)),
        false => escaped(cell),
    };
    // A cell with the comment character is quoted, which serves spreadsheets that split at `;`.
    let mut writer =
        WriterBuilder::new().terminator(end).comment(Some(b';')).from_writer(Vec::new());
    writer
        .write_record(cells.into_iter().map(|cell| guarded(cell.as_ref())))
        .expect("memory takes any row");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
