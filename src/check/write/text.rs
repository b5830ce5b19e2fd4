//! A report for people: in full, or as one line among many.

use crate::check::checklist::Status;
use crate::check::findings::{Finding, Findings, Kind, Verdict};
use crate::check::report::Line;
use crate::check::report::Report;
use crate::check::sandbox::Confinement;
use crate::text::{counted, escaped, grouped};

const WIDTH: usize = 78;
const COMMAND: &str = concat!(env!("CARGO_PKG_NAME"), " check");

pub fn in_full(report: &Report) -> String {
    let findings = &report.findings;
    let each = |heading: &str, found: &[(Kind, Finding)]| -> Vec<String> {
        found
            .iter()
            .map(|(kind, finding)| format!("{heading}: {kind}\n{}", explained(finding, findings)))
            .collect()
    };
    let mut sections = vec![format!("{}: {}\n", escaped(&report.name), report.verdict())];
    let caveat = findings.confinement.as_ref().and_then(Confinement::caveat);
    sections.extend(caveat.map(|caveat| wrapped(&caveat, "", "")));
    sections.extend(each("Fault", &findings.faults));
    if !findings.faults.is_empty() && !findings.compiler_warnings.is_empty() {
        sections.push(format!(
            "The compiler's warnings may explain it\n{}",
            quoted(&findings.compiler_warnings)
        ));
    }
    sections.extend(
        findings.doubt.iter().map(|doubt| format!("Unclear\n{}", explained(doubt, findings))),
    );
    sections.extend(each("Warning", &findings.warnings));
    if report.judged().next().is_some() {
        sections.push(format!(
            "{:19}tried\n{}",
            "Checklist",
            report.checklist.iter().map(checked).collect::<String>()
        ));
    }
    for (heading, sentences) in
        [("Not judged", &findings.notes), ("How it was read", &findings.readings)]
    {
        let items: String =
            sentences.iter().map(|sentence| wrapped(sentence, "  - ", "    ")).collect();
        sections.extend((!items.is_empty()).then(|| format!("{heading}\n{items}")));
    }
    sections.join("\n")
}

fn checked(Line { words, status, .. }: &Line) -> String {
    let (name, tried) = match status {
        Status::Held { .. } => ("held", grouped(status.tried().into())),
        Status::Failed { is_a_warning: true, .. } => {
            ("failed (warning)", grouped(status.tried().into()))
        }
        Status::Failed { .. } => ("FAILED", grouped(status.tried().into())),
        Status::NotJudged => ("not judged", String::new()),
    };
    wrapped(words, &format!("  {name:17}{tried:>5}  "), &" ".repeat(26))
}

pub fn explained(finding: &Finding, findings: &Findings) -> String {
    let Finding { message, lines, .. } = finding;
    // A command is kept on one line, so that it can be pasted.
    let mut text = match message.find(COMMAND).map(|at| message.split_at(at)) {
        Some((words, command)) => {
            format!("{}    {}\n", wrapped(words, "  ", "  "), escaped(command))
        }
        None => wrapped(message, "  ", "  "),
    };
    text.extend(findings.how_to_see(finding).map(|how| wrapped(&how, "  ", "    ")));
    text + &quoted(lines)
}

fn quoted(lines: &[String]) -> String {
    lines.iter().map(|line| format!("    | {}\n", escaped(&line.replace('\t', "  ")))).collect()
}

fn wrapped(sentence: &str, first: &str, rest: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(rest);
    textwrap::fill(&escaped(sentence), options.word_splitter(textwrap::WordSplitter::NoHyphenation))
        + "\n"
}

pub fn kinds(found: &[(Kind, Finding)]) -> String {
    found.iter().map(|(kind, _)| kind.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn name_width(name: &str) -> usize {
    textwrap::core::display_width(&escaped(name))
}

pub fn in_a_line(report: &Report, width: usize) -> String {
    let findings = &report.findings;
    let why = match (report.verdict(), &findings.doubt) {
        (Verdict::Unclear, Some(doubt)) => {
            escaped(doubt.message.split_inclusive(". ").next().unwrap_or_default())
        }
        _ => kinds(&findings.faults),
    };
    let warnings = (!findings.warnings.is_empty())
        .then(|| format!("(warnings: {})", kinds(&findings.warnings)));
    let detail = format!("{} {}", why.trim_end(), warnings.unwrap_or_default());
    let line = format!(
        "{}{}  {:7}  {}",
        escaped(&report.name),
        " ".repeat(width.saturating_sub(name_width(&report.name))),
        report.verdict().to_string(),
        detail.trim()
    );
    line.trim_end().to_owned() + "\n"
}

pub fn totals(verdicts: &[Verdict]) -> String {
    let count = |verdict| verdicts.iter().filter(|&&other| other == verdict).count();
    format!(
        "\n{}: {} pass, {} fail, {} unclear. Check one alone for its full report.\n",
        counted(verdicts.len() as u64, "program"),
        count(Verdict::Pass),
        count(Verdict::Fail),
        count(Verdict::Unclear),
    )
}
