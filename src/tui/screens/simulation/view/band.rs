//! Above the charts: how far the run has got, and the dice of one of its turns.

use std::time::Duration;

use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::sim::Pace;
use crate::sim::worker::Sample;
use crate::text::{capitalised, counted, duration, grouped, short};
use crate::tui::screens::simulation::Simulation;
use crate::tui::widgets::{Dice, Window, cells, theme};

/// Room for `a sample:`, `turn 999k` and `holds 105`.
const OUTCOME_WIDTH: u16 = 9;
/// Past so many turns they come too fast to follow.
const FOLLOWED: u64 = 10;
/// A wait that is worth a word.
const LONG: Duration = Duration::from_secs(16);

pub struct Band<'a> {
    pub run: &'a Simulation,
    pub window: Window,
}

impl Widget for Band<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let Sample { number, ref dice, score } = self.run.progress.sample;
        let mut dice =
            Dice { dice, ending: self.outcome(), charset: self.window.charset, flex: Flex::Start };
        if area.height <= 1 {
            let count = brief(self.run);
            let label = if is_a_sample(self.run) { "e.g. " } else { "" };
            let columns = [Length(cells(label.len())), Fill(1), Length(cells(count.width() + 1))];
            let [left, middle, right] = area.layout(&Layout::horizontal(columns));
            label.fg(theme::MUTED).render(left, buf);
            dice.render(middle, buf);
            return count.right_aligned().render(right, buf);
        }
        let widest =
            cells(self.goal().len()).max(cells(counted(self.run.spec.turns.get(), "turn").len()));
        let columns = [Length(widest.max(area.width / 6).max(20)), Fill(1), Length(OUTCOME_WIDTH)];
        let [progress, table, _] =
            area.layout(&Layout::horizontal(columns).horizontal_margin(1).spacing(2));
        self.progress().render(progress.centered_vertically(Length(5)), buf);
        if number > 0 {
            let beside = Rect { x: table.x + dice.width(table) + 2, width: OUTCOME_WIDTH, ..table };
            let turn = format!("turn {}", short(number as f64)).fg(theme::MUTED);
            let label = if is_a_sample(self.run) { "a sample:" } else { "" }.fg(theme::MUTED);
            Text::from_iter([label, turn].into_iter().chain(self.outcome()))
                .render(beside.centered_vertically(Length(3)), buf);
        }
        dice.ending = score.map(|score| score.to_string().fg(theme::score(score)).bold());
        dice.render(table, buf);
    }
}

impl Band<'_> {
    fn outcome(&self) -> Option<Span<'static>> {
        let score = self.run.progress.sample.score?;
        let words = if score == 0 { "a pig: 0".to_owned() } else { format!("holds {score}") };
        Some(words.fg(theme::score(score)).bold())
    }

    /// A long count leaves no room for words.
    fn goal(&self) -> String {
        match self.run.spec.turns.get() {
            turns @ ..=10_000_000 => format!("on the way to {}", grouped(turns)),
            turns => format!("of {}", grouped(turns)),
        }
    }

    fn progress(&self) -> Text<'static> {
        let (progress, is_rolling) = (&self.run.progress, !self.run.is_finished());
        let turns = progress.tally.turns();
        let mean = format!("{:.2} points a turn", self.run.results().mean.value);
        let left = progress.time_left.filter(|left| is_rolling && *left > LONG);
        Text::from_iter(
            [
                counted(turns, "turn").bold(),
                if is_rolling { self.goal() } else { String::new() }.fg(theme::MUTED),
                if turns > 0 { mean } else { String::new() }.fg(theme::MUTED),
                Span::styled(state(self.run).unwrap_or_default(), theme::KEY),
                left.map(|left| format!("{} left", duration(left)))
                    .unwrap_or_default()
                    .fg(theme::MUTED),
            ]
            .into_iter()
            .filter(|line| is_rolling || line.width() > 0),
        )
    }
}

/// Whether the dice on show are those of just one turn among many that went unseen.
pub fn is_a_sample(run: &Simulation) -> bool {
    let (shown, turns) = (run.progress.sample.number, run.progress.tally.turns());
    shown < turns || turns > FOLLOWED && !run.progress.paused
}

/// `191 of 10M`, or `Paused, 191`
pub fn brief(run: &Simulation) -> Line<'static> {
    let [done, all] =
        [run.progress.tally.turns(), run.spec.turns.get()].map(|turns| short(turns as f64));
    match state(run) {
        Some(state) => {
            Line::from(vec![Span::styled(state, theme::KEY), format!(", {done}").bold()])
        }
        None => format!("{done} of {all}").bold().into(),
    }
}

/// Anything but rolling at the usual pace.
fn state(run: &Simulation) -> Option<String> {
    if run.is_finished() {
        Some("Done".to_owned())
    } else if run.progress.paused {
        Some("Paused".to_owned())
    } else {
        (run.pace != Pace::default()).then(|| capitalised(&run.pace.to_string()))
    }
}
