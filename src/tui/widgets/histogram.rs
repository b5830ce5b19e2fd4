//! Pig's scores as bars, each beside a slim one for its exact chance.
//!
//! A pig is far likelier than any score, so it has a panel and an axis of its own.

use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{Block, Padding};

use super::big_text::BigText;
use super::columns::{Columns, Fill};
use super::panel::{note, panel};
use super::{Window, cells, theme};
use crate::sim::Row;
use crate::text::trimmed;

/// Room for `0.75%` and its tick.
const AXIS_WIDTH: u16 = 6;
/// From this pitch, large figures stand further from their neighbours than their digits do.
const PITCH_FOR_LARGE_FIGURES: u16 = 18;

pub struct Histogram<'a> {
    /// The pigs, and then the scores.
    pub rows: &'a [Row],
    /// The shares at the top of the pigs' axis and of the scores'.
    pub ceilings: [f64; 2],
    pub shows_exact: bool,
    /// The score to light up.
    pub lit: Option<usize>,
    /// For the lower edge of the scores' panel, which takes the first that fits.
    pub notes: Vec<String>,
    pub window: Window,
}

/// What the two panels have in common.
struct Plan {
    /// The columns from one score to the next.
    pitch: u16,
    /// The heights of the bars and, under them, of the score, the share rolled and the exact chance.
    rows: Layout,
}

impl Widget for Histogram<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut blocks = [self.block("Pigs"), self.block(&self.scores_title(area.width))];
        let inner = blocks[0].inner(area);
        // The pigs have a column of space after their axis, and the scores may have one too.
        let beside_bars = area.width - inner.width + AXIS_WIDTH + u16::from(area.width > 60);
        let plan = self.plan(area.width.saturating_sub(2 * beside_bars - 2), inner.height);
        let widths = [Constraint::Length(beside_bars + plan.pitch - 1), Constraint::Fill(1)];
        let places: [Rect; 2] = area.layout(&Layout::horizontal(widths));
        let fits = |words: &&String| words.len() + 4 <= places[1].width.into();
        if let Some(words) = self.notes.iter().find(fits).filter(|_| !self.window.is_compact()) {
            let words = note(words.clone().fg(theme::MUTED)).right_aligned();
            blocks[1] = blocks[1].clone().title_bottom(words);
        }
        let rows = [&self.rows[..1], &self.rows[1..]];
        for (side, block) in blocks.iter().enumerate() {
            block.render(places[side], buf);
            self.render_panel(
                rows[side],
                self.ceilings[side],
                &plan,
                block.inner(places[side]),
                buf,
            );
        }
        self.render_names(&plan, inner, buf);
    }
}

impl Histogram<'_> {
    fn block(&self, title: &str) -> Block<'static> {
        let block = panel(title, self.window);
        if self.window.is_large() { block } else { block.padding(Padding::ZERO) }
    }

    fn scores_title(&self, width: u16) -> String {
        let times = self.ceilings[0] / self.ceilings[1];
        let rounded = trimmed(times, 1);
        let about = if rounded == trimmed(times, 6) { "" } else { "about " };
        match (rounded.as_str(), width) {
            ("1", _) => "Scores, on the same scale".to_owned(),
            (_, 60..) => format!("Scores, drawn {about}{rounded} times as tall"),
            _ => format!("Scores, {about}{rounded}× as tall"),
        }
    }

    fn plan(&self, width: u16, height: u16) -> Plan {
        let pitch = (width / cells(self.rows.len())).max(2);
        let rolled = if pitch >= PITCH_FOR_LARGE_FIGURES && height >= 20 { 3 } else { 1 };
        let exact = u16::from(self.shows_exact && height >= 9);
        let figures = [1, rolled, exact].map(Constraint::Length);
        Plan { pitch, rows: Layout::vertical([Constraint::Fill(1)].into_iter().chain(figures)) }
    }

    fn render_panel(&self, rows: &[Row], ceiling: f64, plan: &Plan, area: Rect, buf: &mut Buffer) {
        let sides = Layout::horizontal([Constraint::Length(AXIS_WIDTH), Constraint::Fill(1)]);
        let [axis, field] = area.layout(&sides);
        render_axis(ceiling, axis.layout::<4>(&plan.rows)[0], buf);
        let places = Layout::horizontal(vec![plan.pitch - 1; rows.len()]).spacing(1);
        for (row, place) in rows.iter().zip(field.layout_vec(&places.flex(Flex::End))) {
            let [bars, score, rolled, exact] = place.layout(&plan.rows);
            self.render_bars(row, ceiling, bars, buf);
            self.render_figures(row, [score, rolled, exact], buf);
        }
    }

    fn render_bars(&self, row: &Row, ceiling: f64, area: Rect, buf: &mut Buffer) {
        let area = area.inner(Margin::new(area.width / 10, 0));
        let slim = if self.shows_exact { 1 + area.width / 10 } else { 0 };
        let widths = Layout::horizontal([Constraint::Fill(1), Constraint::Length(slim)]);
        let bars = [
            (row.estimate.value, theme::score(row.score), Fill::Solid),
            (row.estimate.exact, theme::GOOD, Fill::Thin),
        ];
        for ((share, colour, fill), place) in bars.into_iter().zip(area.layout::<2>(&widths)) {
            let heights = vec![share / ceiling * f64::from(area.height); place.width.into()];
            Columns { heights, colour, fill, window: self.window }.render(place, buf);
        }
    }

    fn render_figures(&self, row: &Row, [score, rolled, exact]: [Rect; 3], buf: &mut Buffer) {
        let mut name = row.score.to_string().fg(theme::score(row.score)).bold();
        if self.lit == Some(row.score) {
            let space = if score.width >= 5 { " " } else { "" };
            // In the bar's own colour it would look like more of the bar.
            name = format!("{space}{}{space}", row.score).bold().reversed();
        }
        Line::from(name).centered().render(score, buf);

        let (value, chance) = (row.estimate.value, row.estimate.exact);
        let is_large = rolled.height > 1;
        if self.rows.iter().all(|row| row.count == 0) {
            Line::from("-").fg(theme::MUTED).centered().render(rolled, buf);
        } else if is_large {
            let text = &percent_within(value, 4);
            BigText { text, colour: Color::Reset, charset: self.window.charset }
                .render(rolled, buf);
        } else {
            Line::from(figure(value, rolled.width)).bold().centered().render(rolled, buf);
        }
        let chance =
            if is_large { format!("{:.4}%", chance * 100.0) } else { figure(chance, exact.width) };
        Line::from(chance).fg(theme::GOOD).centered().render(exact, buf);
    }

    fn render_names(&self, plan: &Plan, area: Rect, buf: &mut Buffer) {
        let [_, score, rolled, exact] = Rect { width: AXIS_WIDTH, ..area }.layout(&plan.rows);
        let name = match rolled.height {
            _ if area.width <= 60 => "seen",
            1 => "rolled",
            _ => "\nrolled\n  in %",
        };
        "score".fg(theme::MUTED).render(score, buf);
        Text::from(name).fg(theme::MUTED).render(rolled, buf);
        "exact".fg(theme::GOOD).render(exact, buf);
    }
}

/// Each tick is drawn at the bottom, the middle or the top of its row, whichever is nearest.
fn render_axis(ceiling: f64, area: Rect, buf: &mut Buffer) {
    let rows = |share: f64| share / ceiling * f64::from(area.height);
    let least_pitch = if area.height > 9 { (f64::from(area.height) / 5.1).max(2.4) } else { 1.6 };
    let steps =
        (-5..0).flat_map(|power| [2.0, 2.5, 5.0, 10.0].map(|digit| digit * 10_f64.powi(power)));
    let roomy = steps.filter(|&step| rows(step) >= least_pitch && step <= ceiling);
    let misses_the_top = |step: &f64| (ceiling / step + 1e-6).fract() > 1e-3;
    let step = roomy.take(2).min_by_key(misses_the_top).unwrap_or(ceiling);
    for share in (1..).map(|tick| f64::from(tick) * step).take_while(|&at| at < ceiling * 1.001) {
        let row = (rows(share) - 1e-6).floor();
        let tick = ["▁", "─", "▔"][((rows(share) - row) * 2.0).round() as usize];
        let label = format!("{}%", trimmed(share * 100.0, 2)).fg(theme::MUTED);
        if let Some(place) = area.rows().nth_back(row as usize) {
            Line::from(vec![label, tick.fg(theme::BORDER)]).right_aligned().render(place, buf);
        }
    }
}

/// As the exercise prints it or, short of room, as a percentage.
fn figure(share: f64, width: u16) -> String {
    match width {
        8.. => format!("{share:.6}"),
        ..=3 if share >= 0.995 => "all".to_owned(),
        _ => percent_within(share, usize::from(width).saturating_sub(1)) + "%",
    }
}

/// With as many decimals as fit, up to two. `0.7` may have to be `.7`.
fn percent_within(share: f64, width: usize) -> String {
    let decimals = if share < 0.01 && share > 0.0 { 2 } else { 1 };
    let written = |decimals: usize| match format!("{:.decimals$}", share * 100.0) {
        text if text.len() > width && share > 0.0 => text.trim_start_matches('0').to_owned(),
        text => text,
    };
    (1..=decimals).rev().map(written).find(|text| text.len() <= width).unwrap_or_else(|| written(0))
}
