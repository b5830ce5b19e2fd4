//! Reports as rows of CSV: the summary that is printed, and the sheet of marks that is saved.

use csv::{Terminator, WriterBuilder};
use lazy_regex::regex;

use super::text::kinds;
use crate::check::checklist::{Check, Status};
use crate::check::findings::Finding;
use crate::check::report::Report;
use crate::text::escaped;

/// These come last, so that the other columns keep their places.
const OF_THE_STUDENT: [&str; 5] = ["student", "id", "late", "score", "files"];

fn of_the_student(report: &Report) -> [String; 5] {
    [
        report.student.name.clone(),
        report.student.id.clone().unwrap_or_default(),
        report.student.late.map(|late| late.to_string()).unwrap_or_default(),
        report.score().map(|score| score.to_string()).unwrap_or_default(),
        report.findings.files.join(", "),
    ]
}

pub fn summary_heading() -> String {
    let first = ["program", "verdict", "faults", "warnings", "message", "answers"];
    row(first.into_iter().chain(OF_THE_STUDENT), Terminator::Any(b'\n'))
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
    row(cells.into_iter().chain(&of_the_student(report)), Terminator::Any(b'\n'))
}

/// Excel reads accents rightly only after a byte-order mark.
pub fn marks_heading(checks: impl Iterator<Item = Check>) -> String {
    let cells = ["program", "verdict", "held", "judged"]
        .map(str::to_owned)
        .into_iter()
        .chain(checks.map(|check| check.to_string()));
    format!(
        "\u{feff}{}",
        row(
            cells.chain(["message", "report"].into_iter().chain(OF_THE_STUDENT).map(str::to_owned)),
            Terminator::CRLF
        )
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
    row(first.into_iter().chain(checks).chain(last).chain(of_the_student(report)), Terminator::CRLF)
}

pub fn gradebook_heading(columns: &[(&str, &str)]) -> String {
    format!("\u{feff}{}", row(columns.iter().map(|(heading, _)| heading), Terminator::CRLF))
}

pub fn gradebook_row(report: &Report) -> String {
    let [name, id, _, score, _] = of_the_student(report);
    let cell = |&(_, cell): &(&str, &str)| match cell {
        "{name}" => name.clone(),
        _ => cell.replace("{score}", &score).replace("{id}", &id),
    };
    row(report.student.gradebook.iter().map(cell), Terminator::CRLF)
}

fn row(cells: impl IntoIterator<Item: AsRef<str>>, end: Terminator) -> String {
    // An apostrophe keeps a spreadsheet from running a cell as a formula. Where it splits at `;`,
    // a cell may start after any of those.
    let guarded = |cell: &str| {
        regex!(r#"(^|;)([\s"]*[=+@-])"#).replace_all(&escaped(cell), "$1'$2").into_owned()
    };
    // A cell with the comment character is quoted, which serves spreadsheets that split at `;`.
    let mut writer =
        WriterBuilder::new().terminator(end).comment(Some(b';')).from_writer(Vec::new());
    writer
        .write_record(cells.into_iter().map(|cell| guarded(cell.as_ref())))
        .expect("memory takes any row");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
