//! A report as lines on the screen: its checklist, and the evidence for one finding.

use ratatui::prelude::*;

use crate::check::{self, Check, Exercise, Finding, Status};
use crate::text::escaped;
use crate::tui::widgets::{theme, wrapped};

/// What an exercise checks, before anything has been run.
pub fn promises(exercise: Exercise, width: u16) -> Text<'static> {
    let lines = exercise.checklist().into_iter();
    lines.flat_map(|(_, words)| marked("·".fg(theme::MUTED), &words, Style::new(), width)).collect()
}

fn marked(mark: Span<'static>, words: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let marks = [mark].into_iter().chain(std::iter::repeat(" ".into()));
    let line = |(mark, words): (Span<'static>, Line)| {
        Line::from(vec![mark, " ".into(), Span::styled(words.to_string(), style)])
    };
    marks.zip(wrapped(words, width.saturating_sub(2))).map(line).collect()
}

pub fn is_a_continuation(line: &Line) -> bool {
    line.spans.first().is_some_and(|mark| mark.content == " ")
}

/// `chosen` is the check whose evidence is on show.
pub fn lines(checklist: &[check::Line], chosen: Option<Check>, width: u16) -> Vec<Line<'static>> {
    let of = |line: &check::Line| {
        let (mark, style) = match line.status {
            Status::Held { .. } => ("✓".fg(theme::GOOD), Style::new()),
            Status::Failed { is_a_warning: true, .. } => {
                ("!".fg(theme::WOOD).bold(), Style::new().bold())
            }
            Status::Failed { .. } => ("✗".fg(theme::BAD).bold(), Style::new().bold()),
            Status::NotJudged => ("–".fg(theme::MUTED), theme::MUTED.into()),
        };
        let style = if chosen == Some(line.check) { theme::SELECTED } else { style };
        marked(mark, &line.words, style, width)
    };
    checklist.iter().flat_map(of).collect()
}

pub fn prose(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    wrapped(&escaped(text), width).into_iter().map(|line| line.style(style)).collect()
}

pub fn quoted(line: &str, width: u16) -> Vec<Line<'static>> {
    let lines = prose(&line.replace('\t', "  "), Style::new(), width.saturating_sub(2));
    lines
        .into_iter()
        .map(|line| Line::from(vec!["│ ".fg(theme::MUTED), line.to_string().into()]))
        .collect()
}

pub fn evidence(finding: &Finding, colour: Color, width: u16) -> Vec<Line<'static>> {
    let mut lines = prose(&finding.message, Style::new().fg(colour).bold(), width);
    // A compiler's marks point at columns, so a line of source is cut and not wrapped.
    let rows = |line: &str| if line.starts_with(' ') { 1 } else { usize::MAX };
    lines.extend(
        finding.lines.iter().flat_map(|line| quoted(line, width).into_iter().take(rows(line))),
    );
    if let Some(how) = finding.how_to_see() {
        lines.extend(prose(&how, theme::YOU.into(), width));
    }
    lines
}
