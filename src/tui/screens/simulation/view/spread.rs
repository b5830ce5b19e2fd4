//! The estimates of many small runs, in a pile for each length of run, over one axis.

use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::sim::{Estimates, Spread, Statistic};
use crate::text::{capitalised, counted, grouped};
use crate::tui::screens::words;
use crate::tui::widgets::{
    Axis, Charset, Columns, Fill, Scale, Unit, Window, cells, note, panel, render_labels, theme,
};

pub struct SpreadChart<'a> {
    pub spread: &'a Spread,
    pub followed: Statistic,
    pub shows_exact: bool,
    pub window: Window,
}

impl Widget for SpreadChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let is_compact = self.window.is_compact();
        let (subject, runs) =
            (words::statistic(self.followed), counted(self.spread.done() as u64, "run"));
        let mut block = panel(&format!("{} in {runs}", capitalised(&subject)), self.window);
        if !is_compact {
            block = block.title(self.legend().right_aligned());
        }
        // The labels are set into the panel's lower edge, if it has one.
        let inner = Rect { height: area.height.saturating_sub(1), ..block.inner(area) };
        block.render(area, buf);

        let columns = Layout::horizontal([Length(if is_compact { 9 } else { 14 }), Fill(1)]);
        // Only the last pile is sure of a row for its bracket.
        let each = inner.height.saturating_sub(1) / 3;
        let rows = Layout::vertical([each, each, each.max(3), 1]).flex(Flex::End);
        let [piles @ .., labels] = inner.layout::<4>(&rows);
        let [_, labels] = labels.layout(&columns);
        let all = self.spread.estimates(self.followed);
        let scale = self.axis(&all[0]).over(labels.width, 8);
        let ticks = scale.ticks.iter().map(|(cell, label)| (labels.x + cell, format!(" {label} ")));
        render_labels(ticks, labels, buf);
        for (estimates, place) in all.iter().zip(piles) {
            let [name, field] = place.layout(&columns);
            self.name(estimates).render(name.centered_vertically(Length(2)), buf);
            let [pile, bracket] =
                field.layout(&Layout::vertical([Fill(1), Length((field.height >= 3).into())]));
            self.render_pile(estimates, &scale, pile, buf);
            self.render_bracket(estimates, &scale, bracket, buf);
        }
    }
}

impl SpreadChart<'_> {
    /// Wide enough for the shortest runs, and widened only for one that falls outside it.
    fn axis(&self, shortest: &Estimates) -> Axis {
        let one_turn = self.followed.after_one_turn(self.spread.hold());
        let reach = 3.6 * one_turn.standard_error / (shortest.turns as f64).sqrt();
        let values = || shortest.values.iter().copied();
        let low = values().fold((one_turn.exact - reach).max(0.0), f64::min);
        let most = self.followed.most(self.spread.hold());
        let unit = if self.followed == Statistic::Mean { Unit::Decimal } else { Unit::Percent };
        Axis { low, high: values().fold((one_turn.exact + reach).min(most), f64::max), unit }
    }

    fn name(&self, estimates: &Estimates) -> Text<'static> {
        let turns = match self.window.is_compact() {
            true => grouped(estimates.turns),
            false => counted(estimates.turns, "turn"),
        };
        let sign = if self.window.charset == Charset::Ascii { "+/-" } else { "±" };
        let margin = estimates
            .margin()
            .map(|margin| format!("{sign}{}", words::estimate(self.followed, margin)));
        Text::from_iter([turns.bold(), margin.unwrap_or_default().fg(theme::MUTED)])
    }

    /// Each pile has a height of its own, and grows to fill it as the runs come in.
    fn render_pile(&self, estimates: &Estimates, scale: &Scale, area: Rect, buf: &mut Buffer) {
        // A run of 100 turns can only land on every hundredth, so it covers that much of the axis.
        let half_step = 0.5 / estimates.turns as f64;
        let runs_in = |cell: u16| -> f64 {
            let [left, right] = [-0.5, 0.5].map(|edge| scale.value(f64::from(cell) + edge));
            let from = estimates.values.partition_point(|value| value + half_step <= left);
            let touching =
                estimates.values[from..].iter().take_while(|&value| value - half_step < right);
            let overlap =
                |value: &f64| (value + half_step).min(right) - (value - half_step).max(left);
            touching.map(overlap).filter(|&overlap| overlap > 1e-12).sum()
        };
        let runs: Vec<f64> = (0..area.width).map(runs_in).collect();
        let tallest = runs.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let grown = (estimates.values.len() as f64 / Spread::RUNS as f64).sqrt();
        let top = grown * (f64::from(area.height) - 0.25);
        let heights = runs.iter().map(|runs| runs / tallest * top).collect();
        let colour = theme::estimate(self.followed);
        Columns { heights, colour, fill: Fill::Solid, window: self.window }.render(area, buf);
    }

    fn render_bracket(&self, estimates: &Estimates, scale: &Scale, row: Rect, buf: &mut Buffer) {
        let mut draw = |span: Span, cell: u16| {
            let place = Rect { x: row.x + cell, width: cells(span.width()), ..row };
            span.render(place.intersection(row), buf);
        };
        let ends = estimates
            .middle()
            .map(|middle| [middle.start(), middle.end()].map(|&end| scale.cell(end)));
        if let Some([Some(left), Some(right)]) = ends {
            let bracket = match usize::from(right - left).checked_sub(1) {
                Some(between) => format!("╰{}╯", "─".repeat(between)),
                None => "╵".to_owned(),
            };
            draw(bracket.fg(theme::MUTED), left);
        }
        if let Some(cell) = self.exact().and_then(|exact| scale.cell(exact)) {
            draw("▲".fg(theme::GOOD), cell);
        }
    }

    fn exact(&self) -> Option<f64> {
        let exact = self.followed.after_one_turn(self.spread.hold()).exact;
        self.shows_exact.then_some(exact)
    }

    fn legend(&self) -> Line<'static> {
        let mut legend = vec!["╰─╯".fg(theme::MUTED), " the middle 95%".into()];
        if let Some(exact) = self.exact() {
            let exact = words::estimate(self.followed, exact);
            legend.extend(["  ▲".fg(theme::GOOD), format!(" exact, {exact}").into()]);
        }
        note(legend)
    }
}
