//! The estimates of many small runs, in a pile for each length of run, over one axis.

use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::sim::{Estimates, Spread, Statistic};
use crate::text::{counted, grouped};
use crate::tui::screens::simulation::Simulation;
use crate::tui::screens::words;
use crate::tui::widgets::{
    Axis, Charset, Columns, Fill, Scale, Unit, Window, cells, note, panel, render_labels, theme,
};

pub struct SpreadChart<'a> {
    pub run: &'a Simulation,
    pub window: Window,
}

impl Widget for SpreadChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let (run, is_compact) = (self.run, self.window.is_compact());
        let (subject, runs) =
            (words::statistic(run.followed), counted(run.spread.done() as u64, "run"));
        let mut block = panel(&format!("{} in {runs}", words::sentence(&subject)), self.window);
        if !is_compact {
            block = block.title(self.legend().right_aligned());
        }
        // The labels are set into the panel's lower edge, if it has one.
        let inner = Rect { height: area.height.saturating_sub(1), ..block.inner(area) };
        block.render(area, buf);

        let columns = Layout::horizontal([Length(if is_compact { 8 } else { 12 }), Fill(1)]);
        // Only the last pile is sure of a row for its bracket.
        let each = inner.height.saturating_sub(1) / 3;
        let rows = Layout::vertical([each, each, each.max(3), 1]).flex(Flex::End);
        let [piles @ .., labels] = inner.layout::<4>(&rows);
        let [_, labels] = labels.layout(&columns);
        let all = run.spread.estimates(run.followed);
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
        let one_turn = self.run.followed.after_one_turn(self.run.spec.hold);
        let reach = 3.6 * one_turn.standard_error / (shortest.turns as f64).sqrt();
        let values = || shortest.values.iter().copied();
        let low = values().fold((one_turn.exact - reach).max(0.0), f64::min);
        let unit = if self.run.followed == Statistic::Mean { Unit::Decimal } else { Unit::Percent };
        Axis { low, high: values().fold(one_turn.exact + reach, f64::max), unit }
    }

    fn name(&self, estimates: &Estimates) -> Text<'static> {
        let turns = match self.window.is_compact() {
            true => grouped(estimates.turns),
            false => counted(estimates.turns, "turn"),
        };
        let margin =
            estimates.margin().map(|margin| plus_or_minus(self.run, margin, self.window.charset));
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
        let colour = theme::estimate(self.run.followed);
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
        let exact = self.run.followed.after_one_turn(self.run.spec.hold).exact;
        self.run.setup.shows_exact.then_some(exact)
    }

    fn legend(&self) -> Line<'static> {
        let mut legend = vec!["╰─╯".fg(theme::MUTED), " 19 runs in 20".into()];
        if let Some(exact) = self.exact() {
            let exact = words::estimate(self.run.followed, exact);
            legend.extend(["  ▲".fg(theme::GOOD), format!(" exact, {exact}").into()]);
        }
        note(legend)
    }
}

fn plus_or_minus(run: &Simulation, margin: f64, charset: Charset) -> String {
    let sign = if charset == Charset::Ascii { "+/-" } else { "±" };
    format!("{sign}{}", words::estimate(run.followed, margin))
}

/// What the piles show, at length and in brief. It claims a half only where the runs gave one.
pub fn lesson(run: &Simulation) -> [String; 2] {
    let margins = run.spread.estimates(run.followed).map(|estimates| estimates.margin());
    let [long, brief] = match margins {
        _ if run.spread_paused && !run.spread.is_finished() => {
            ["Paused.\nPress Space to roll the rest.", "Paused."]
        }
        [Some(short), Some(middle), Some(long)] if run.spread.is_finished() => {
            let ratios = [middle / short, long / middle];
            if ratios.iter().all(|ratio| (0.4..=0.6).contains(ratio)) {
                let [first, second] = ratios;
                return [
                    format!(
                        "Four times the turns, about half the spread: here {first:.2} of it, and then {second:.2}.\n\
                         So each new digit of the answer costs a hundred times the turns."
                    ),
                    "Four times the turns, half the spread.".to_owned(),
                ];
            }
            [
                "Four times the turns did not halve the spread here.\n\
                 The rule is rough where a short run sees a score only a few times.",
                "Here the spread did not quite halve.",
            ]
        }
        _ => [
            "Every run estimates the same number, and each lands somewhere else.\n\
             The longer the runs, the closer together they land.",
            "Longer runs land closer together.",
        ],
    };
    [long, brief].map(str::to_owned)
}
