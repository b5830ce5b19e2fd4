//! A run of the simulation: one of its three views or, in a large window, all of them.

mod convergence;
mod figures;
mod histogram;
mod status;

use ratatui::prelude::*;
use ratatui::widgets::Block;
use strum::VariantArray;

use self::convergence::Convergence;
use self::figures::Figures;
pub use self::histogram::Histogram;
use self::status::Status;
use crate::app::Drawn;
use crate::app::menu::Entry;
use crate::app::simulation::{Msg, Simulation, View};
use crate::view::widgets::{Header, TabBar, panel};
use crate::view::window::Window;
use crate::view::words;

pub struct SimulationScreen<'a> {
    pub run: &'a Simulation,
    pub window: Window,
}

impl StatefulWidget for SimulationScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let status = Status { run: self.run, window: self.window };
        let rows = [Length(1), Fill(1), Length(status.height(area.width))];
        let [header, body, below] = area.layout(&Layout::vertical(rows));
        self.tab_bar().render(header, buf, drawn);

        let others_height = if self.window.is_large() { (body.height / 3).max(11) } else { 0 };
        let [hero, others] = body.layout(&Layout::vertical([Fill(1), Length(others_height)]));
        self.render_view(self.run.view, status.annotate(self.panel(self.run.view)), hero, buf);
        if self.window.is_large() {
            let rest = View::VARIANTS.iter().filter(|&&view| view != self.run.view);
            for (&view, place) in rest.zip(others.layout::<2>(&Layout::horizontal([Fill(1); 2]))) {
                self.render_view(view, self.panel(view), place, buf);
                drawn.on_click(place, Msg::Show(view));
            }
        }
        status.render(below, buf);
    }
}

impl SimulationScreen<'_> {
    fn rule(&self) -> String {
        format!("roll until {}; a 1 loses it all", self.run.spec.hold)
    }

    fn tab_bar(&self) -> TabBar {
        let shorter = format!("roll to {}, but no 1s", self.run.spec.hold);
        let rule = if self.window.is_compact() { Vec::new() } else { vec![self.rule(), shorter] };
        TabBar {
            header: Header { title: Entry::Simulation.to_string(), rule, aside: Vec::new() },
            tabs: View::VARIANTS
                .iter()
                .map(|&view| (view.to_string(), Msg::Show(view).into()))
                .collect(),
            selected: self.run.view as usize,
        }
    }

    fn panel(&self, view: View) -> Block<'static> {
        let zoomed = if self.run.zoomed && view != View::Table { ", zoomed" } else { "" };
        let title = match view {
            View::Convergence => convergence::title(self.run),
            _ if self.window.is_compact() => words::sentence(&self.rule()),
            View::Histogram => "What a turn scores".to_owned(),
            View::Table => "Rolled against exact".to_owned(),
        };
        panel(&(title + zoomed), self.window)
    }

    fn render_view(&self, view: View, block: Block, area: Rect, buf: &mut Buffer) {
        let (run, window, results) = (self.run, self.window, &self.run.results());
        let inner = block.inner(area);
        block.render(area, buf);
        match view {
            View::Histogram => {
                Histogram {
                    results,
                    sample: Some(&run.progress.sample),
                    zoomed: run.zoomed,
                    window,
                }
                .render(inner, buf);
            }
            View::Convergence => Convergence { run, charset: window.charset }.render(inner, buf),
            View::Table => Figures { results }.render(inner, buf),
        }
    }
}
