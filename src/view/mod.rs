//! Draws a [`Model`]. A view changes nothing; it only reports where it put the clickable things.

mod look;
mod page;
mod screens;
mod theme;
mod widgets;
mod words;

use ratatui::Frame;

pub use look::Look;
use page::{Page, Room};
use widgets::footer::Footer;

use crate::app::{self, Drawn, Model, Screen};

pub fn view(model: &Model, frame: &mut Frame, look: Look) -> Drawn {
    let area = frame.area();
    let mut page = Page::new(frame.buffer_mut());
    // The frame decides, since the window may have changed after the model last heard of it.
    if app::is_too_small(area.as_size()) {
        screens::too_small::draw(&mut page, area);
    } else {
        let footer = Footer::new(model, area.width, if page.room == Room::Compact { 1 } else { 2 });
        let [body, below] = page::bottom(area, footer.height());
        footer.draw(&mut page, below);
        match (model.help, &model.form, &model.screen) {
            (Some(scroll), ..) => screens::help::draw(&mut page, body, model, scroll),
            (_, Some(form), _) => screens::settings::draw(&mut page, body, form),
            (.., Screen::Menu(menu)) => screens::menu::draw(&mut page, body, menu.chosen),
            (.., Screen::Takeaway(game)) => {
                screens::takeaway::draw(&mut page, body, game, model.log_scroll)
            }
            (.., Screen::Simulation(run)) => screens::simulation::draw(&mut page, body, run),
            (.., Screen::Pig(game)) => screens::pig::draw(&mut page, body, game, model.log_scroll),
        }
    }
    let drawn = page.drawn;
    look.apply(frame.buffer_mut());
    drawn
}
