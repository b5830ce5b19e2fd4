//! A run of the simulation: its dice, one of four views, and a sentence on what they show.

mod band;
mod caption;
mod convergence;
mod figures;
pub mod preview;
mod spread;

use ratatui::prelude::*;
use ratatui::widgets::Block;
use strum::VariantArray;

use self::band::Band;
use self::convergence::Convergence;
use self::figures::Figures;
use self::spread::SpreadChart;
use super::{Msg, Simulation, View};
use crate::tui::Drawn;
use crate::tui::screens::{Entry, words};
use crate::tui::widgets::{Header, Histogram, TabBar, Window, note, panel};

/// From this size, two more views read well under the first.
const ROOM_FOR_THREE: Size = Size::new(150, 46);

pub struct SimulationScreen<'a> {
    pub run: &'a Simulation,
    pub window: Window,
}

impl StatefulWidget for SimulationScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let (run, window) = (self.run, self.window);
        let others = self.companions(area);
        let caption = caption::of(run, area);
        let rows = [
            Length(1),
            Length(self.band_height(area)),
            Fill(1),
            Length(caption.height(area.width).min(area.height / 2)),
            Length(if others.is_empty() { 0 } else { (area.height * 3 / 10).max(13) }),
        ];
        let [header, band, hero, below, rest] = area.layout(&Layout::vertical(rows));
        self.tab_bar().render(header, buf, drawn);
        Band { run, window }.render(band, buf);
        self.render_view(run.view, band.is_empty(), hero, buf);
        caption.render(below, buf);
        let places = rest.layout_vec(&Layout::horizontal(vec![Fill(1); others.len()]));
        for (&view, place) in others.iter().zip(places) {
            self.render_view(view, false, place, buf);
            drawn.on_click(place, Msg::Show(view));
        }
    }
}

impl SimulationScreen<'_> {
    fn companions(&self, area: Rect) -> &'static [View] {
        match self.run.view {
            _ if area.width < ROOM_FOR_THREE.width || area.height < ROOM_FOR_THREE.height => &[],
            View::Histogram => &[View::Convergence, View::Table],
            View::Table => &[View::Convergence],
            View::Convergence | View::Spread => &[],
        }
    }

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
        TabBar {
            header: Header {
                title: Entry::Simulation.about().title.to_owned(),
                rule,
                aside: Vec::new(),
            },
            tabs: View::VARIANTS
                .iter()
                .map(|&view| (view.to_string(), Msg::Show(view).into()))
                .collect(),
            selected: self.run.view as usize,
        }
    }

    /// A view that has no band above it says in its own edge how far the run has got.
    fn render_view(&self, view: View, has_no_band: bool, area: Rect, buf: &mut Buffer) {
        let (run, window) = (self.run, self.window);
        let framed = |title: &str, buf: &mut Buffer| {
            let mut block: Block = panel(title, window);
            if has_no_band {
                block = block.title(note(band::brief(run)).right_aligned());
            }
            (&block).render(area, buf);
            block.inner(area)
        };
        match view {
            View::Histogram => self.render_histogram(area, buf),
            View::Convergence => {
                let inner = framed(&convergence::title(run, has_no_band), buf);
                Convergence { run, charset: window.charset }.render(inner, buf);
            }
            View::Spread => SpreadChart { run, window }.render(area, buf),
            View::Table => {
                let inner = framed(&words::sentence(&words::dice(run.spec.dice)), buf);
                Figures { results: &run.results(), shows_exact: run.setup.shows_exact }
                    .render(inner, buf);
            }
        }
    }

    fn render_histogram(&self, area: Rect, buf: &mut Buffer) {
        let (run, results) = (self.run, self.run.results());
        let scores = if run.one_scale { run.pigs } else { run.scores };
        let so_far = if run.is_finished() { "" } else { " so far" };
        let mean = format!("{:.2} points a turn{so_far}", results.mean.value);
        let dice = words::dice(run.spec.dice);
        Histogram {
            rows: &results.rows,
            ceilings: [run.pigs.share, scores.share],
            shows_exact: run.setup.shows_exact,
            lit: run.progress.sample.score,
            notes: match results.turns {
                0 => vec![dice],
                _ => vec![format!("{mean}; {dice}"), mean],
            },
            window: self.window,
        }
        .render(area, buf);
    }
}
