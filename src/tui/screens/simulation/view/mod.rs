//! A run of the simulation: its dice, one of four views, and a sentence on what they show.

mod band;
mod caption;
mod convergence;
mod figures;
mod lesson;
pub mod preview;
mod spread;

use ratatui::prelude::*;

use self::band::Band;
use self::convergence::Convergence;
use self::figures::Figures;
use self::lesson::LessonScreen;
use self::spread::SpreadChart;
use super::{Msg, Simulation, View};
use crate::sim::Results;
use crate::text::capitalised;
use crate::tui::Drawn;
use crate::tui::screens::{Entry, words};
use crate::tui::widgets::{Exact, Header, Histogram, TabBar, Window, framed, note, panel};

pub struct SimulationScreen<'a> {
    pub run: &'a Simulation,
    pub window: Window,
}

impl StatefulWidget for SimulationScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let (run, window) = (self.run, self.window);
        if let Some(lesson) = &run.lesson {
            return LessonScreen { lesson, window }.render(area, buf);
        }
        let caption = caption::of(run, area);
        let caption_height = Length(caption.height(area.width).min(area.height / 2));
        let rows = [Length(1), Length(self.band_height(area)), Fill(1), caption_height];
        let [header, band, hero, below] = area.layout(&Layout::vertical(rows));
        self.tab_bar().render(header, buf, drawn);
        Band { run, window }.render(band, buf);
        self.render_view(band.is_empty(), hero, buf);
        caption.render(below, buf);
    }
}

impl SimulationScreen<'_> {
    fn band_height(&self, area: Rect) -> u16 {
        match (self.run.view, area.as_size()) {
            (View::Spread, _) => 0,
            (_, Size { width: 110.., height: 33.. }) => 7,
            (_, Size { width: 70.., height: 21.. }) => 5,
            (View::Histogram, _) | (_, Size { height: 15.., .. }) => 1,
            (View::Convergence | View::Table, _) => 0,
        }
    }

    fn tab_bar(&self) -> TabBar {
        let hold = self.run.spec.hold;
        let rule = vec![
            format!("roll until {hold}; a 1 loses it all"),
            format!("roll to {hold}, or lose it"),
        ];
        let title = Entry::Simulation.about().title.to_owned();
        TabBar::new(Header { title, rule, aside: Vec::new() }, self.run.view, Msg::Show)
    }

    /// A view that has no band above it says in its own edge how far the run has got.
    fn render_view(&self, has_no_band: bool, area: Rect, buf: &mut Buffer) {
        let (run, window) = (self.run, self.window);
        let inside = |title: &str, buf: &mut Buffer| {
            let mut block = panel(title, window);
            if has_no_band {
                block = block.title(note(band::brief(run)).right_aligned());
            }
            framed(block, area, buf)
        };
        match run.view {
            View::Histogram => self.render_histogram(area, buf),
            View::Convergence => {
                let inner = inside(&convergence::title(run, has_no_band), buf);
                Convergence { run, charset: window.charset }.render(inner, buf);
            }
            View::Spread => {
                let (spread, followed, shows_exact) =
                    (&run.spread, run.followed, run.setup.shows_exact);
                SpreadChart { spread, followed, shows_exact, window }.render(area, buf)
            }
            View::Table => {
                let inner = inside(&capitalised(&words::dice(run.spec.dice)), buf);
                Figures { results: &run.results(), shows_exact: run.setup.shows_exact }
                    .render(inner, buf);
            }
        }
    }

    fn render_histogram(&self, area: Rect, buf: &mut Buffer) {
        let (run, Results { rows, .. }) = (self.run, self.run.results());
        let exact = match run.setup.shows_exact {
            false => Exact::Hidden,
            true if run.is_opening() => Exact::Coming,
            true => Exact::Shown,
        };
        let lit = run.progress.sample.score.filter(|_| !band::is_a_sample(run));
        Histogram { rows: &rows, ceilings: run.ceilings, exact, lit, window: self.window }
            .render(area, buf);
    }
}
