//! How far a run has got, and how it is getting on.

use ratatui::prelude::*;
use ratatui::widgets::{Block, LineGauge};

use crate::app::simulation::Simulation;
use crate::sim::{Pace, Schedule};
use crate::text::{counted, duration, grouped, short};
use crate::view::widgets::{Message, note, render_labels};
use crate::view::window::Window;
use crate::view::{cells, theme, words};

#[derive(Clone, Copy)]
pub struct Status<'a> {
    pub run: &'a Simulation,
    pub window: Window,
}

impl Widget for Status<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // The gauge leaves a column after its label, which is the left margin.
        let area = Rect { width: area.width - u16::from(!self.window.is_compact()), ..area };
        if let Some(saved) = self.saved() {
            return saved.render(area, buf);
        }
        let (done, turns) = (self.run.progress.tally.turns(), self.run.spec.turns.get());
        let count = |done: u64| match self.window.is_compact() {
            true => format!("{} of {} turns", short(done as f64), short(turns as f64)),
            false => format!("{} of {}", grouped(done), counted(turns, "turn")),
        };
        let widest = if self.window.is_compact() { 18 } else { cells(count(turns).len()).max(24) };
        let [upper, lower] =
            area.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        let columns =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(widest)]).spacing(1);
        let [track, figures] = upper.layout(&columns);
        LineGauge::default()
            .ratio(self.run.progress.share.clamp(0.0, 1.0))
            .label(if self.window.is_compact() { self.state() } else { Line::default() })
            .filled_symbol("━")
            .filled_style(theme::YOU)
            .unfilled_style(theme::BORDER)
            .render(track, buf);
        Line::from(count(done)).bold().right_aligned().render(figures, buf);

        let [ruler, mean] = lower.layout(&columns);
        let schedule = Schedule { turns };
        let powers = (0..).map(|power| 10_u64.pow(power)).take_while(|&count| count <= turns);
        let column = |count: u64| {
            ruler.x + (schedule.share_at(count) * f64::from(ruler.width.saturating_sub(1))) as u16
        };
        render_labels(powers.map(|count| (column(count), short(count as f64))), ruler, buf);
        self.mean().fg(theme::MUTED).right_aligned().render(mean, buf);
    }
}

impl Status<'_> {
    pub fn height(self, width: u16) -> u16 {
        let usual = if self.window.is_compact() { 1 } else { 2 };
        self.saved().map_or(usual, |saved| saved.height(width.saturating_sub(2)).clamp(2, 5))
    }

    /// Sets the state of the run into a panel's lower edge, where it has one.
    pub fn annotate(self, block: Block<'static>) -> Block<'static> {
        match self.window.is_compact() {
            true => block,
            false => block.title_bottom(note(self.state()).right_aligned()),
        }
    }

    fn saved(self) -> Option<Message> {
        self.run.saved.as_ref().map(|outcome| match outcome {
            Ok(path) => Message::coloured(format!("Saved to {path}"), theme::GOOD),
            Err(reason) => Message::coloured(
                format!("Not saved: {reason}. The result is still here."),
                theme::BAD,
            ),
        })
    }

    fn mean(self) -> Line<'static> {
        match self.run.results() {
            results if results.turns == 0 => format!("exact mean {:.2}", results.mean.exact).into(),
            results => {
                format!("mean {:.2}, exact {:.2}", results.mean.value, results.mean.exact).into()
            }
        }
    }

    fn state(self) -> Line<'static> {
        let Simulation { progress, pace, spec, .. } = self.run;
        let mut details = Vec::new();
        let state = if self.run.is_finished() {
            details.push(self.run.results().verdict().brief().to_lowercase());
            details.push(words::dice(spec.dice));
            "Done".to_owned()
        } else if progress.paused {
            details.extend((*pace != Pace::default()).then(|| pace.to_string()));
            "Paused".to_owned()
        } else {
            details.extend(progress.time_left.map(|left| format!("{} left", duration(left))));
            details.extend(
                (progress.turns_a_second >= 10.0)
                    .then(|| format!("{} turns a second", short(progress.turns_a_second))),
            );
            if *pace == Pace::default() {
                "Rolling".to_owned()
            } else {
                words::sentence(&pace.to_string())
            }
        };
        details.truncate(if self.window.is_compact() { 0 } else { 2 });
        let details: String = details.iter().map(|detail| format!(", {detail}")).collect();
        Line::from(vec![Span::styled(state, theme::KEY), details.fg(theme::MUTED)])
    }
}
