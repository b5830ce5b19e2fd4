//! Above the charts: how far the run has got, and the dice of one of its turns.

use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::sim::Pace;
use crate::sim::worker::Sample;
use crate::text::{counted, duration, grouped, short};
use crate::tui::screens::simulation::Simulation;
use crate::tui::screens::words;
use crate::tui::widgets::{Dice, Window, cells, theme};

/// Room for `turn 999k` and `holds 105`.
const OUTCOME_WIDTH: u16 = 9;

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
            let columns = Layout::horizontal([Fill(1), Length(cells(count.width()))]).spacing(1);
            let [left, right] = area.layout(&columns);
            dice.render(left, buf);
            return count.render(right, buf);
        }
        let widest = cells(counted(self.run.spec.turns.get(), "turn").len());
        let columns = [Length(widest.max(area.width / 6).max(16)), Fill(1), Length(OUTCOME_WIDTH)];
        let [progress, table, _] =
            area.layout(&Layout::horizontal(columns).horizontal_margin(1).spacing(2));
        self.progress(progress.width).render(progress.centered_vertically(Length(5)), buf);
        if number > 0 {
            let beside = Rect { x: table.x + dice.width(table) + 2, width: OUTCOME_WIDTH, ..table };
            let turn = format!("turn {}", short(number as f64)).fg(theme::MUTED);
            Text::from_iter([turn].into_iter().chain(self.outcome()))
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

    fn progress(&self, width: u16) -> Text<'static> {
        let Simulation { progress, spec, .. } = self.run;
        let filled = (progress.share * f64::from(width)) as usize;
        let gauge = vec![
            "━".repeat(filled).fg(theme::YOU),
            "─".repeat(usize::from(width).saturating_sub(filled)).fg(theme::BORDER),
        ];
        let left = progress.time_left.filter(|_| !self.run.is_finished());
        Text::from(vec![
            counted(progress.tally.turns(), "turn").bold().into(),
            format!("of {}", grouped(spec.turns.get())).fg(theme::MUTED).into(),
            gauge.into(),
            Line::styled(state(self.run).unwrap_or("Rolling".to_owned()), theme::KEY),
            left.map(|left| format!("{} left", duration(left)))
                .unwrap_or_default()
                .fg(theme::MUTED)
                .into(),
        ])
    }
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
        (run.pace != Pace::default()).then(|| words::sentence(&run.pace.to_string()))
    }
}
