//! The chosen program's checklist and evidence, beside the list of a class.

use ratatui::prelude::*;

use super::checklist::{self, prose, quoted};
use super::list::{ListRow, LongList};
use crate::check::files::Student;
use crate::check::write::{self, Mixup};
use crate::check::{Confinement, Finding, Report, Status, Verdict};
use crate::tui::Drawn;
use crate::tui::screens::check::Msg;
use crate::tui::screens::check::results::{Found, Results, State};
use crate::tui::widgets::{Buttons, Header, Log, Window, cells, note, panel, shortened, theme};

const WIDTH_FOR_IDS: u16 = 40;

pub struct ResultsScreen<'a> {
    pub results: &'a Results,
    pub log_scroll: usize,
    pub window: Window,
}

pub fn header(results: &Results, aside: Vec<String>) -> Header {
    Header {
        title: match results.job.confinement {
            Confinement::Holds => "Check".to_owned(),
            Confinement::Unavailable(_) | Confinement::Waived => "Check, unconfined".to_owned(),
        },
        rule: vec![results.job.exercise.assignment().name().to_owned(), String::new()],
        aside,
    }
}

fn mark(verdict: Verdict) -> Span<'static> {
    match verdict {
        Verdict::Pass => "✓".fg(theme::GOOD),
        Verdict::Fail => "✗".fg(theme::BAD),
        Verdict::Unclear => "~".fg(theme::WOOD),
    }
}

impl StatefulWidget for ResultsScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let Self { results, window, .. } = self;
        let warning = self.warning(area.width);
        let buttons = if area.height < 28 { 1 } else { 3 };
        let rows = [Length(1), Length(cells(warning.height())), Fill(1), Length(buttons)];
        let [top, below, body, buttons] = area.layout(&Layout::vertical(rows));
        warning.render(below, buf);
        let is_a_class = results.states.len() > 1;
        header(results, if is_a_class { self.totals() } else { Vec::new() }).render(top, buf);
        let list_width = if is_a_class && !window.is_compact() { area.width / 3 } else { 0 };
        let [list, page] = body.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
        if !list.is_empty() {
            let row = |index: usize| {
                let mark = match &results.states[index] {
                    State::Waiting => " ".into(),
                    State::Checking(_) => "○".fg(theme::MUTED),
                    State::Done(report) => mark(report.verdict()),
                };
                let score = results.states[index].report().and_then(Report::score);
                let aside =
                    format!("{:>4}", score.map(|score| score.to_string()).unwrap_or_default());
                // The page's title has the id too.
                let student = results.job.students[index].student.clone();
                let id = student.id.clone().filter(|_| list.width >= WIDTH_FOR_IDS);
                ListRow {
                    mark,
                    name: write::name(&Student { id, ..student }),
                    aside,
                    msg: Msg::Program(index).into(),
                }
            };
            LongList {
                block: panel("Students", window),
                count: results.states.len(),
                chosen: results.chosen,
                row: &row,
            }
            .render(list, buf, drawn);
        }
        self.render_page(page, buf, drawn);
        let cursor = drawn.cursor;
        Buttons::offering(results.offers(), Some(results.button)).render(buttons, buf, drawn);
        if !list.is_empty() {
            drawn.cursor = cursor;
        }
    }
}

impl ResultsScreen<'_> {
    fn totals(&self) -> Vec<String> {
        let count =
            |verdict| self.results.reports().filter(|report| report.verdict() == verdict).count();
        let [pass, fail, unclear] = [Verdict::Pass, Verdict::Fail, Verdict::Unclear].map(count);
        let done = format!("{} of {}", pass + fail + unclear, self.results.states.len());
        vec![
            format!("{done} marked: {pass} pass, {fail} fail, {unclear} unclear"),
            format!("{done} marked"),
        ]
    }

    fn warning(&self, width: u16) -> Text<'static> {
        let mut mixup = Mixup::default();
        self.results.reports().for_each(|report| mixup.add(report));
        let warning = mixup.warning(self.results.states.len());
        let lines =
            warning.iter().flat_map(|it| prose(it, Style::new().fg(theme::WOOD).bold(), width));
        Text::from_iter(lines).centered()
    }

    fn render_page(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let Self { results, log_scroll, window } = *self;
        let standing = match results.report() {
            Some(report) => {
                let score = report.score().map(|score| format!(": {score} of 100"));
                let words = format!("{}{}", report.verdict(), score.unwrap_or_default());
                Span::styled(words, mark(report.verdict()).style.bold())
            }
            None => "checking…".fg(theme::MUTED),
        };
        let room = usize::from(area.width).saturating_sub(standing.width() + 8);
        let name = shortened(&results.name(results.chosen), room);
        let mut block = panel(&name, window).title(note(standing).right_aligned());
        if !window.is_compact() {
            block = block.title_bottom(
                note("checked again whenever it is saved".fg(theme::MUTED)).right_aligned(),
            );
        }
        let inner = block.inner(area);
        let lines = match results.states.get(results.chosen) {
            Some(State::Done(report)) => self.report(report, inner.as_size()),
            Some(State::Checking(report)) => checklist::lines(&report.checklist, None, inner.width),
            _ => checklist::promises(results.job.exercise, inner.width).lines,
        };
        Log::of_lines(block, lines, log_scroll).render(area, buf, drawn);
    }

    /// Where it is too long, the end is what shows, so the evidence comes last.
    fn report(&self, report: &Report, room: Size) -> Vec<Line<'static>> {
        let (findings, width) = (&report.findings, room.width);
        let chosen = self.results.findings().get(self.results.finding).copied();
        let colour = |is_a_warning| if is_a_warning { theme::WOOD } else { theme::BAD };
        let muted = |texts: &[String]| -> Vec<Line> {
            texts.iter().flat_map(|text| prose(text, theme::MUTED.into(), width)).collect()
        };
        let mut lines = muted(&findings.notes);
        let named =
            [("Files", &findings.files, 1), ("Other programs", &findings.other_programs, 0)];
        for (label, names, _) in named.into_iter().filter(|(_, names, plain)| names.len() > *plain)
        {
            lines.extend(muted(&[format!("{label}: {}", names.join(", "))]));
        }
        if !findings.faults.is_empty() {
            lines.extend(
                findings.compiler_warnings.iter().flat_map(|warning| quoted(warning, width)),
            );
        }
        let doubt = findings.doubt.iter().map(|doubt| (doubt.clone(), true));
        let found = chosen.map(|Found { finding, is_a_warning, .. }| {
            let label = if is_a_warning { "A warning: " } else { "" };
            (
                Finding { message: format!("{label}{}", finding.message), ..finding.clone() },
                is_a_warning,
            )
        });
        for (finding, is_mild) in doubt.chain(found) {
            let evidence = checklist::evidence(&finding, colour(is_mild), width);
            lines.push(Line::default());
            lines.extend(evidence.into_iter().take(room.height.into()));
        }
        let (mut checks, chosen) =
            (report.checklist.clone(), chosen.map(|found| report.failed_by(found.kind)));
        for line in checks.iter_mut().filter(|_| report.verdict() == Verdict::Fail) {
            let lost = line.points.unwrap_or(0) - report.earned(line);
            if lost > 0 {
                line.words += &format!(" (-{lost})");
            }
        }
        // The top would scroll away, so the lines that failed move down beside the evidence.
        if checklist::lines(&checks, chosen, width).len() + lines.len() > room.height.into() {
            checks.sort_by_key(|line| matches!(line.status, Status::Failed { .. }));
        }
        let checks = checklist::lines(&checks, chosen, width);
        let spare = usize::from(room.height).saturating_sub(checks.len() + lines.len());
        let longest_first = (1..=findings.readings.len()).rev();
        let readings = longest_first
            .map(|count| muted(&findings.readings[..count]))
            .find(|readings| readings.len() <= spare)
            .unwrap_or_default();
        // Blank lines push the rest of a check that is cut at the top out of view.
        let hidden = (checks.len() + lines.len()).saturating_sub(room.height.into());
        let rest = checks.iter().skip(hidden).take_while(|line| checklist::is_a_continuation(line));
        let gap = vec![Line::default(); rest.count()];
        [checks, gap, readings, lines].concat()
    }
}
