//! A bar for each score beside a slim one for its exact chance, under the dice of a turn.

use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::symbols::bar;
use ratatui::widgets::{Bar, BarChart};

use crate::sim::worker::Sample;
use crate::sim::{Results, Row};
use crate::text::grouped;
use crate::view::widgets::{Axis, BigText, Dice, Scale, Unit};
use crate::view::window::{Charset, Window};
use crate::view::{cells, theme};

/// `BarChart` counts in whole numbers.
const STEPS: f64 = 1e9;

pub struct Histogram<'a> {
    pub results: &'a Results,
    /// None before a run, when the bars are the exact chances themselves.
    pub sample: Option<&'a Sample>,
    pub zoomed: bool,
    pub window: Window,
}

impl Widget for Histogram<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let gutter = if area.width >= 70 { 7 } else { 6 };
        let count = cells(self.results.rows.len());
        // The last score needs no gap after it.
        let pitch = (area.width + 1).saturating_sub(gutter) / count;
        let value_height = if pitch >= 14 && area.height >= 16 { 3 } else { 1 };
        let exact_height = u16::from(self.sample.is_some() && area.height >= 8);

        let [chart, figures] =
            area.layout(&Layout::vertical([Fill(1), Length(1 + value_height + exact_height)]));
        let columns = Layout::horizontal([Length(gutter), Fill(1)]);
        let [axis, field] = chart.layout(&columns);
        // Ticks lie on the rows' lower edges, so there is room for one more than there are rows.
        let scale = self.axis().over(field.height + 1, if field.height > 9 { 3 } else { 2 });
        scale.render_upright("_│", Rect { width: gutter - 1, ..axis }.intersection(axis), buf);
        self.render_bars(&scale, pitch, field, buf);
        self.render_dice(&scale, pitch, field, buf);

        let [names, values] = figures.layout(&columns);
        let lines = Layout::vertical([1, value_height, exact_height]);
        self.render_names(names.layout(&lines), value_height > 1, buf);
        let places = Layout::horizontal(vec![pitch.saturating_sub(gap(pitch)); count.into()])
            .spacing(gap(pitch));
        for (row, column) in self.results.rows.iter().zip(values.layout_vec(&places)) {
            self.render_figures(row, column.layout(&lines), buf);
        }
    }
}

impl Histogram<'_> {
    fn likeliest_score(&self) -> f64 {
        self.results.rows[1..].iter().map(|row| row.estimate.exact).fold(0.0, f64::max)
    }

    /// Set by the exact values alone, so that it holds still.
    fn axis(&self) -> Axis {
        let (pig, scoring) = (self.results.rows[0].estimate.exact, self.likeliest_score());
        let high = if self.zoomed { 1.2 * scoring } else { (1.05 * pig).max(2.4 * scoring) };
        Axis { low: 0.0, high, unit: Unit::Percent }
    }

    fn value(&self, row: &Row) -> f64 {
        if self.sample.is_some() { row.estimate.value } else { row.estimate.exact }
    }

    fn render_bars(&self, scale: &Scale, pitch: u16, field: Rect, buf: &mut Buffer) {
        let slim = if self.sample.is_none() { 0 } else { 1 + u16::from(pitch >= 14) };
        let Some(wide @ 1..) = pitch.checked_sub(gap(pitch) + slim) else { return };
        let top = scale.value(field.height.into());
        let chart = |bars: Vec<Bar<'static>>, width: u16, set| {
            BarChart::new(bars)
                .max((top * STEPS) as u64)
                .bar_width(width)
                .bar_gap(pitch - width)
                .bar_set(set)
        };
        let bar =
            |share: f64, colour: Color| Bar::new((share * STEPS) as u64).text_value("").fg(colour);
        let rows = || self.results.rows.iter();

        let rolled = rows().map(|row| bar(self.value(row), colour(row))).collect();
        chart(rolled, wide, self.bar_set("#")).render(field, buf);
        if slim > 0 {
            let exact = rows().map(|row| bar(row.estimate.exact, theme::GOOD)).collect();
            let beside = Rect { x: field.x + wide, width: field.width - wide, ..field };
            chart(exact, slim, self.bar_set("|")).render(beside, buf);
        }
        for (row, x) in rows().zip((field.x..).step_by(pitch.into())) {
            if self.value(row) > top {
                let mark = Line::from("▲".fg(colour(row)).reversed()).centered();
                mark.render(Rect::new(x, field.y, wide, 1).intersection(field), buf);
            }
        }
    }

    /// Without colour, the two kinds of bar are told apart by what they are made of.
    fn bar_set(&self, ascii: &'static str) -> bar::Set<'static> {
        let (full, half) = match (self.window.charset, self.window.colour, ascii) {
            (Charset::Ascii, _, "#") => (ascii, "="),
            (Charset::Ascii, ..) => (ascii, ","),
            (Charset::Unicode, false, "|") => ("│", "╷"),
            (Charset::Unicode, ..) => return bar::NINE_LEVELS,
        };
        bar::Set {
            full,
            seven_eighths: full,
            three_quarters: full,
            five_eighths: half,
            half,
            three_eighths: half,
            one_quarter: "_",
            one_eighth: "_",
            empty: " ",
        }
    }

    /// In the space above the scoring bars.
    fn render_dice(&self, scale: &Scale, pitch: u16, field: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let Some(Sample { number, dice, score }) = self.sample else { return };
        let taken = scale
            .cell(self.likeliest_score() * 1.5)
            .unwrap_or(0)
            .min(field.height.saturating_sub(1));
        let [free, _] = field.layout(&Layout::vertical([Fill(1), Length(taken)]));
        let [_, free] = free.layout(&Layout::horizontal([Length(pitch + pitch / 3), Fill(1)]));
        let dice_height = match free.height {
            12.. if free.width >= 90 => 10,
            9.. if free.width >= 70 => 8,
            7.. => 6,
            _ => 1,
        };
        let rows = Layout::vertical([u16::from(free.height > 1), dice_height]).flex(Flex::Center);
        let [heading, row] = free.layout(&rows);
        if !dice.is_empty() {
            Line::from(format!(" Turn {}", grouped(*number)).fg(theme::MUTED)).render(heading, buf);
        }
        let ending = score.map(|score| match score {
            0 => "pig: 0".fg(theme::RIVAL).bold(),
            _ => format!("holds {score}").fg(theme::YOU).bold(),
        });
        Dice { dice, ending, charset: self.window.charset, flex: Flex::Start }.render(row, buf);
    }

    fn render_names(&self, [score, value, exact]: [Rect; 3], big: bool, buf: &mut Buffer) {
        let name = match (self.sample, value.width) {
            (None, _) => "odds",
            (_, ..7) => "seen",
            _ if big => "\nrolled\n  in %",
            _ => "rolled",
        };
        Text::from("score").fg(theme::MUTED).render(score, buf);
        Text::from(name).fg(theme::MUTED).render(value, buf);
        Text::from("exact").fg(theme::GOOD).render(exact, buf);
    }

    fn render_figures(&self, row: &Row, [score, value, exact]: [Rect; 3], buf: &mut Buffer) {
        let big = value.height > 1;
        let percent = |share: f64| format!("{:.1$}", share * 100.0, usize::from(share < 0.9995));
        let written = |share: f64| match value.width {
            _ if big => format!("{:.4}%", share * 100.0),
            8.. => format!("{share:.6}"),
            5.. => percent(share) + "%",
            4 => percent(share),
            _ => format!("{:.0}%", share * 100.0),
        };
        let name = if row.score == 0 && score.width >= 7 {
            "0 (pig)".to_owned()
        } else {
            row.score.to_string()
        };
        Line::from(name).fg(colour(row)).bold().centered().render(score, buf);
        if big {
            BigText {
                text: &percent(self.value(row)),
                colour: Color::Reset,
                charset: self.window.charset,
            }
            .render(value, buf);
        } else {
            Line::from(written(self.value(row))).bold().centered().render(value, buf);
        }
        Line::from(written(row.estimate.exact)).fg(theme::GOOD).centered().render(exact, buf);
    }
}

/// The columns between one score's bars and the next's.
fn gap(pitch: u16) -> u16 {
    if pitch >= 10 { 2 } else { 1 }
}

fn colour(row: &Row) -> Color {
    if row.score == 0 { theme::RIVAL } else { theme::YOU }
}
