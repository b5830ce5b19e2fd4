//! Draws a [`Model`]. A view changes nothing; it only reports where it put the clickable things.

mod art;
mod look;
mod page;
mod screens;
mod theme;
mod toolkit;
mod widgets;
mod window;
mod words;

use ratatui::prelude::*;

pub use look::Look;
use page::Page;
use screens::pig::PigScreen;
use screens::simulation::SimulationScreen;
use screens::takeaway::TakeawayScreen;
use widgets::Footer;
use window::Window;

use crate::app::{self, Drawn, Model, Screen, keys};

/// Draws the whole frame from the model alone, and returns where a click would land.
pub fn view(model: &Model, frame: &mut Frame, look: Look) -> Drawn {
    let (area, buf) = (frame.area(), frame.buffer_mut());
    let window = Window::new(area.as_size(), look);
    let mut drawn = Drawn::default();
    let mut page = Page::new(buf);
    // The frame decides, since the window may have changed after the model last heard of it.
    if app::is_too_small(area.as_size()) {
        screens::too_small::draw(&mut page, area);
    } else {
        let [body, footer] =
            area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        let log_scroll = model.log_scroll;
        match (model.help, &model.form, &model.screen) {
            (Some(scroll), ..) => screens::help::draw(&mut page, body, model, scroll),
            (_, Some(form), _) => screens::settings::draw(&mut page, body, form),
            (.., Screen::Menu(menu)) => screens::menu::draw(&mut page, body, menu.chosen),
            (.., Screen::Takeaway(screen)) => TakeawayScreen { screen, log_scroll, window }.render(
                body,
                page.buffer,
                &mut page.drawn,
            ),
            (.., Screen::Simulation(run)) => {
                SimulationScreen { run, window }.render(body, page.buffer, &mut page.drawn)
            }
            (.., Screen::Pig(screen)) => {
                PigScreen { screen, log_scroll, window }.render(body, page.buffer, &mut page.drawn)
            }
        }
        drawn = page.drawn;
        Footer { bindings: keys::active(model) }.render(footer, buf, &mut drawn);
    }
    look.apply(buf);
    drawn
}

/// A count as a number of columns or rows.
fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}
