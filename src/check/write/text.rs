//! What `check` prints: a report on one program, a line for each of many, CSV or JSON.

use serde_json::{Value, json};

use crate::check::{Finding, Findings, Kind, Verdict};
use crate::cli::args::Format;
use crate::text::{counted, escaped};

const WIDTH: usize = 78;

pub struct Marked {
    pub name: String,
    pub findings: Findings,
}

pub fn formatted(marked: &[Marked], format: Format) -> String {
    match (format, marked) {
        (Format::Table, [only]) => in_full(only),
        (Format::Table, _) => a_line_each(marked),
        (Format::Csv, _) => csv(marked),
        (Format::Json, _) => json(marked),
    }
}

fn in_full(Marked { name, findings }: &Marked) -> String {
    let mut sections = vec![format!("{}: {}\n", escaped(name), findings.verdict())];
    for (heading, sentences) in [("What held", &findings.held), ("Not judged", &findings.notes)] {
        let items: String =
            sentences.iter().map(|sentence| wrapped(sentence, "  - ", "    ")).collect();
        sections.extend((!items.is_empty()).then(|| format!("{heading}\n{items}")));
    }
    for (heading, found) in [("Fault", &findings.faults), ("Warning", &findings.warnings)] {
        sections.extend(
            found.iter().map(|(kind, finding)| explained(&format!("{heading}: {kind}"), finding)),
        );
    }
    sections.extend(findings.doubt.iter().map(|doubt| explained("Unclear", doubt)));
    sections.join("\n")
}

fn explained(heading: &str, Finding { message, answers, lines }: &Finding) -> String {
    let spelled =
        |answer: &String| if answer.is_empty() { "(Enter)".to_owned() } else { answer.clone() };
    let answers: Vec<String> = answers.iter().map(spelled).collect();
    let mut text = format!("{heading}\n{}", wrapped(message, "  ", "  "));
    if !answers.is_empty() {
        text += &wrapped(&format!("To see it, type: {}", answers.join(", ")), "  ", "    ");
    }
    text.extend(lines.iter().map(|line| format!("    | {}\n", escaped(&line.replace('\t', "  ")))));
    text
}

fn wrapped(sentence: &str, first: &str, rest: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(rest);
    textwrap::fill(&escaped(sentence), options.word_splitter(textwrap::WordSplitter::NoHyphenation))
        + "\n"
}

fn kinds(found: &[(Kind, Finding)]) -> String {
    found.iter().map(|(kind, _)| kind.to_string()).collect::<Vec<_>>().join(" ")
}

/// The one finding that best explains the verdict.
fn foremost(findings: &Findings) -> Option<&Finding> {
    findings.faults.first().map(|(_, fault)| fault).or(findings.doubt.as_ref())
}

fn a_line_each(marked: &[Marked]) -> String {
    let width =
        marked.iter().map(|program| escaped(&program.name).chars().count()).max().unwrap_or(0);
    let line = |Marked { name, findings }: &Marked| {
        let why = match (findings.verdict(), &findings.doubt) {
            (Verdict::Unclear, Some(doubt)) => {
                escaped(doubt.message.split_inclusive(". ").next().unwrap_or_default())
            }
            _ => kinds(&findings.faults),
        };
        let warnings = Some(kinds(&findings.warnings))
            .filter(|kinds| !kinds.is_empty())
            .map(|kinds| format!("(warnings: {kinds})"));
        let detail = format!("{} {}", why.trim_end(), warnings.unwrap_or_default());
        format!("{:width$}  {:7}  {}", escaped(name), findings.verdict().to_string(), detail.trim())
            .trim_end()
            .to_owned()
            + "\n"
    };
    let count =
        |verdict| marked.iter().filter(|program| program.findings.verdict() == verdict).count();
    format!(
        "{}\n{}: {} pass, {} fail, {} unclear. Check one alone for its full report.\n",
        marked.iter().map(line).collect::<String>(),
        counted(marked.len() as u64, "program"),
        count(Verdict::Pass),
        count(Verdict::Fail),
        count(Verdict::Unclear),
    )
}

fn csv(marked: &[Marked]) -> String {
    let row = |Marked { name, findings }: &Marked| {
        let Finding { message, answers, .. } = foremost(findings).cloned().unwrap_or_default();
        let cells = [
            name.clone(),
            findings.verdict().to_string(),
            kinds(&findings.faults),
            kinds(&findings.warnings),
            message,
            answers.join(", "),
        ];
        cells.map(|text| cell(&text)).join(",") + "\n"
    };
    format!(
        "program,verdict,faults,warnings,message,answers\n{}",
        marked.iter().map(row).collect::<String>()
    )
}

/// A leading apostrophe keeps a spreadsheet from running a cell as a formula.
fn cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let text = format!("{guard}{}", escaped(text));
    if text.contains([',', '"', ';']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

fn json(marked: &[Marked]) -> String {
    let described = |found: &[(Kind, Finding)]| -> Vec<Value> {
        let one = |(kind, finding): &(Kind, Finding)| json!({"kind": kind.to_string(), "message": finding.message, "answers": finding.answers, "lines": finding.lines});
        found.iter().map(one).collect()
    };
    let program = |Marked { name, findings }: &Marked| {
        let doubt = |doubt: &Finding| json!({"message": doubt.message, "answers": doubt.answers, "lines": doubt.lines});
        json!({
            "program": name,
            "verdict": findings.verdict().to_string(),
            "faults": described(&findings.faults),
            "warnings": described(&findings.warnings),
            "unclear": findings.doubt.as_ref().map(doubt),
            "held": findings.held,
            "notes": findings.notes,
        })
    };
    let document = json!({"programs": marked.iter().map(program).collect::<Vec<_>>()}).to_string();
    // JSON lets the control characters from U+007F up through as they are, and terminals obey some.
    let spell =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    document.chars().map(spell).collect::<String>() + "\n"
}
