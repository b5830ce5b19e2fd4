//! The run as a table.

use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use crate::sim::{Estimate, Results};
use crate::text::{grouped, signed};
use crate::tui::widgets::{cells, theme};

const HEADINGS: [&str; 7] =
    ["Score", "Count", "Estimate", "Exact", "Difference", "Std. error", "Ratio"];
/// The columns from this one on need the exact values.
const FIRST_EXACT: usize = 3;
/// Short of room, the columns go in this order.
const LEAST_NEEDED: [usize; 3] = [1, 6, 5];

pub struct Figures<'a> {
    pub results: &'a Results,
    pub shows_exact: bool,
}

impl Widget for Figures<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let line = |row: &crate::sim::Row| {
            let name = row.score.to_string().fg(theme::score(row.score));
            self.cells(name, grouped(row.count), row.estimate)
        };
        let mut lines: Vec<[Span; 7]> = self.results.rows.iter().map(line).collect();
        lines.push(self.cells("Mean".into(), String::new(), self.results.mean));

        let count = cells(self.results.spec.turns.to_string().len()).max(5);
        let widths = [5, count, 10, 8, 11, 10, 5];
        let mut shown =
            Vec::from_iter(0..if self.shows_exact { HEADINGS.len() } else { FIRST_EXACT });
        for column in LEAST_NEEDED {
            if shown.iter().map(|&at| widths[at] + 1).sum::<u16>() > area.width + 1 {
                shown.retain(|&at| at != column);
            }
        }
        let row = |spans: &[Span<'static>; 7]| {
            Row::new(shown.iter().map(|&at| Line::from(spans[at].clone()).right_aligned()))
        };

        let pitch = (area.height.saturating_sub(1) / cells(lines.len())).clamp(1, 3);
        let rows = lines.iter().map(|line| row(line).top_margin(pitch - 1));
        let table = Table::new(rows, shown.iter().map(|&at| widths[at]))
            .header(row(&HEADINGS.map(Span::from)).fg(theme::MUTED))
            .flex(Flex::SpaceEvenly);
        let height = Constraint::Length(1 + pitch * cells(lines.len()));
        Widget::render(table, area.centered_vertically(height), buf);
    }
}

impl Figures<'_> {
    fn cells(&self, name: Span<'static>, count: String, estimate: Estimate) -> [Span<'static>; 7] {
        let if_rolled = |text: String| if self.results.turns > 0 { text } else { "-".to_owned() };
        [
            name.bold(),
            count.into(),
            if_rolled(format!("{:.6}", estimate.value)).bold(),
            format!("{:.6}", estimate.exact).fg(theme::GOOD),
            if_rolled(format!("{:+.6}", estimate.value - estimate.exact)).into(),
            if_rolled(format!("{:.6}", estimate.standard_error)).fg(theme::MUTED),
            if_rolled(signed(estimate.error())).fg(theme::MUTED),
        ]
    }
}
