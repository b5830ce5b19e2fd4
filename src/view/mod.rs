//! Draws a [`Model`]. A view changes nothing; it only reports where it put the clickable things.

mod art;
mod look;
mod screens;
mod theme;
mod widgets;
mod window;
mod words;

use ratatui::prelude::*;

pub use self::look::Look;
use self::screens::help::HelpScreen;
use self::screens::menu::MenuScreen;
use self::screens::pig::PigScreen;
use self::screens::settings::SettingsScreen;
use self::screens::simulation::SimulationScreen;
use self::screens::takeaway::TakeawayScreen;
use self::screens::too_small::TooSmall;
use self::widgets::Footer;
use self::window::Window;
use crate::app::{self, Drawn, Model, Screen, keys};

/// Draws the whole frame from the model alone, and returns where a click would land.
pub fn view(model: &Model, frame: &mut Frame, look: Look) -> Drawn {
    let (area, buf) = (frame.area(), frame.buffer_mut());
    let mut drawn = Drawn::default();
    // The frame decides, since the window may have changed after the model last heard of it.
    if app::is_too_small(area.as_size()) {
        TooSmall.render(area, buf);
    } else {
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]);
        let [body, footer] = area.layout(&rows);
        render_topmost(model, Window::new(area.as_size(), look), body, buf, &mut drawn);
        Footer { bindings: keys::active(model) }.render(footer, buf, &mut drawn);
    }
    look.apply(buf);
    drawn
}

fn render_topmost(model: &Model, window: Window, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
    if let Some(scroll) = model.help {
        return HelpScreen { model, scroll, window }.render(area, buf, drawn);
    }
    if let Some(form) = &model.form {
        return SettingsScreen { form, window }.render(area, buf, drawn);
    }
    let log_scroll = model.log_scroll;
    match &model.screen {
        Screen::Menu(menu) => MenuScreen { chosen: menu.chosen, window }.render(area, buf, drawn),
        Screen::Takeaway(screen) => {
            TakeawayScreen { screen, log_scroll, window }.render(area, buf, drawn)
        }
        Screen::Simulation(run) => SimulationScreen { run, window }.render(area, buf, drawn),
        Screen::Pig(screen) => PigScreen { screen, log_scroll, window }.render(area, buf, drawn),
    }
}

/// A count as a number of columns or rows.
fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}
