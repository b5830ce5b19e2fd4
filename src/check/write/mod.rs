//! Reports in words and formats, a piece at a time, so that each can be printed when it is ready.

mod feedback;
mod handout;
mod json;
mod mixup;
mod sheet;
mod text;

pub use self::feedback::Feedback;
pub use self::handout::handout;
pub use self::mixup::Mixup;
pub use self::text::name;
use super::files::Submission;
use super::findings::Verdict;
use super::report::Report;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Table,
    Csv,
    Json,
    Gradescope,
}

/// What is printed for a batch: its start, a piece for each report, and its end.
pub struct Printout {
    format: Format,
    students: usize,
    name_width: usize,
    pub verdicts: Vec<Verdict>,
    /// The names of those who have no score.
    unclear: Vec<String>,
}

impl Printout {
    pub fn new(format: Format, students: &[Submission]) -> Self {
        let widths =
            students.iter().map(|one| textwrap::core::display_width(&text::name(&one.student)));
        let (name_width, students) = (widths.max().unwrap_or(0), students.len());
        Self { format, students, name_width, verdicts: Vec::new(), unclear: Vec::new() }
    }

    pub fn start(&self) -> String {
        match self.format {
            Format::Csv => sheet::summary_heading(),
            Format::Json => r#"{"programs":["#.to_owned(),
            Format::Table | Format::Gradescope => String::new(),
        }
    }

    pub fn add(&mut self, report: &Report) -> String {
        self.verdicts.push(report.verdict());
        self.unclear.extend(report.score().is_none().then(|| text::name(&report.student)));
        match self.format {
            Format::Table if self.students == 1 => text::in_full(report),
            Format::Table => text::in_a_line(report, self.name_width),
            Format::Csv => sheet::summary_row(report),
            Format::Json if self.verdicts.len() == 1 => json::program(report),
            Format::Json => format!(",{}", json::program(report)),
            Format::Gradescope => json::gradescope(report) + "\n",
        }
    }

    pub fn end(&self) -> String {
        match self.format {
            Format::Table if self.students > 1 && !self.verdicts.is_empty() => {
                text::totals(&self.verdicts, &self.unclear)
            }
            Format::Json => "]}\n".to_owned(),
            Format::Table | Format::Csv | Format::Gradescope => String::new(),
        }
    }
}
