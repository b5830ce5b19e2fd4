//! The run as a table. The plain difference is what shrinks, so it comes before the standard errors.

use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use crate::sim::{Estimate, Results};
use crate::text::{grouped, signed};
use crate::view::widgets::Message;
use crate::view::{cells, theme};

const HEADINGS: [&str; 6] = ["Score", "Count", "Estimate", "Exact", "Difference", "Std. errors"];
/// Short of room, the columns go in this order.
const LEAST_NEEDED: [usize; 2] = [1, 5];

pub struct Figures<'a> {
    pub results: &'a Results,
}

impl Widget for Figures<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut lines: Vec<[Span; 6]> = self
            .results
            .rows
            .iter()
            .map(|row| self.cells(row.score.to_string(), grouped(row.count), row.estimate))
            .collect();
        lines.push(self.cells("Mean".to_owned(), String::new(), self.results.mean));

        let mut widths = HEADINGS.map(|heading| cells(heading.len().max(8)));
        (widths[0], widths[1]) = (5, cells(self.results.spec.turns.to_string().len()).max(5));
        let mut shown: Vec<usize> = (0..HEADINGS.len()).collect();
        for column in LEAST_NEEDED {
            if shown.iter().map(|&at| widths[at] + 1).sum::<u16>() > area.width + 1 {
                shown.retain(|&at| at != column);
            }
        }
        let row = |spans: &[Span<'static>; 6]| {
            Row::new(shown.iter().map(|&at| Line::from(spans[at].clone()).right_aligned()))
        };

        let lesson_height = if area.height >= 13 && area.width >= 72 { 1 } else { 0 };
        let rows = [Constraint::Fill(1), Constraint::Length(lesson_height)];
        let [above, lesson] = area.layout(&Layout::vertical(rows));
        let gap = u16::from(above.height > 2 * cells(lines.len()));
        let table =
            above.centered_vertically(Constraint::Length(1 + (1 + gap) * cells(lines.len())));
        let widget = Table::new(
            lines.iter().map(|line| row(line).top_margin(gap)),
            shown.iter().map(|&at| widths[at]),
        )
        .header(row(&HEADINGS.map(Span::from)).fg(theme::MUTED))
        .flex(Flex::SpaceEvenly);
        Widget::render(widget, table, buf);
        Message::plain("The difference shrinks as the turns add up. The standard errors do not.")
            .render(lesson, buf);
    }
}

impl Figures<'_> {
    fn cells(&self, name: String, count: String, estimate: Estimate) -> [Span<'static>; 6] {
        let if_rolled = |text: String| if self.results.turns > 0 { text } else { "-".to_owned() };
        let colour = if name == "0" { theme::RIVAL } else { theme::YOU };
        [
            name.fg(colour).bold(),
            count.into(),
            if_rolled(format!("{:.6}", estimate.value)).bold(),
            format!("{:.6}", estimate.exact).fg(theme::GOOD),
            if_rolled(format!("{:+.6}", estimate.value - estimate.exact)).into(),
            if_rolled(signed(estimate.error())).fg(theme::MUTED),
        ]
    }
}
