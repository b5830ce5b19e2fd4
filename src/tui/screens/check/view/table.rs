//! A Pig program's table, on the simulation's histogram.

use std::collections::BTreeMap;

use ratatui::prelude::*;

use super::results::header;
use crate::check::Kind;
use crate::check::replay::PrintedTable;
use crate::games::solve::one_turn;
use crate::sim::{Estimate, Row};
use crate::text::{counted, escaped};
use crate::tui::screens::check::results::Results;
use crate::tui::widgets::{Ceilings, Exact, Histogram, Message, Window, theme};

const MOST_BARS: usize = 12;

pub struct TableScreen<'a> {
    pub results: &'a Results,
    pub table: &'a PrintedTable,
    pub window: Window,
}

impl Widget for TableScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let Self { results, table, window } = self;
        let turns = counted(table.turns, "turn");
        let mut faults = results.report().into_iter().flat_map(|report| &report.findings.faults);
        let words = match faults.find(|(kind, _)| *kind == Kind::Table) {
            Some((_, fault)) => Message::coloured(escaped(&fault.message), theme::BAD),
            None => {
                Message::plain(format!("What it printed for {turns}, beside the exact chances."))
            }
        };
        let rows = [Length(1), Fill(1), Length(words.height(area.width - 2).min(area.height / 5))];
        let [top, chart, below] = area.layout(&Layout::vertical(rows));
        header(results, vec![format!("{}, {turns}", results.name(results.chosen)), turns])
            .render(top, buf);
        words.render(below.inner(Margin::new(1, 0)), buf);

        let rows = self.rows();
        if rows.len() > MOST_BARS
            || rows.iter().any(|row| !(0.0..=1.0).contains(&row.estimate.value))
        {
            let reason = format!(
                "It cannot be drawn: it has over {MOST_BARS} scores, or a share that is not from 0 to 1."
            );
            return Message::plain(reason).render(chart.centered_vertically(Length(3)), buf);
        }
        let mut ceilings = Ceilings::default();
        ceilings.follow(&rows, table.turns);
        Histogram { rows: &rows, ceilings, exact: Exact::Shown, lit: None, window }
            .render(chart, buf);
    }
}

impl TableScreen<'_> {
    /// One for each score that is possible, or that it says has happened.
    fn rows(&self) -> Vec<Row> {
        let PrintedTable { hold, turns, shares } = self.table;
        let mut exact: BTreeMap<usize, f64> = shares
            .iter()
            .filter(|(_, share)| **share != 0.0)
            .map(|(&score, _)| (score, 0.0))
            .collect();
        exact.extend(
            one_turn::outcomes(*hold).into_iter().map(|outcome| (outcome.score, outcome.chance)),
        );
        let row = |(score, exact)| {
            let value = shares.get(&score).copied().unwrap_or(0.0);
            let count = (value * *turns as f64).round() as u64;
            Row {
                score,
                count,
                estimate: Estimate { value, ..Estimate::share(count, *turns, exact) },
            }
        };
        exact.into_iter().map(row).collect()
    }
}
