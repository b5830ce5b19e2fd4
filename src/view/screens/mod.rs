//! One module for each screen, and the choice among them.

pub mod check;
pub mod help;
pub mod menu;
pub mod pig;
mod preview;
pub mod puzzles;
pub mod question;
pub mod settings;
pub mod simulation;
pub mod strategies;
pub mod takeaway;
pub mod too_small;
mod why;

use ratatui::prelude::*;

use super::window::Window;
use crate::app::{Drawn, Model, Screen};

pub fn render(model: &Model, window: Window, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
    let log_scroll = model.log_scroll;
    match &model.screen {
        Screen::Menu(menu) => {
            menu::MenuScreen { model, chosen: menu.chosen, window }.render(area, buf, drawn)
        }
        Screen::Takeaway(screen) => match screen.why {
            Some(step) => why::WhyScreen { screen, step, window }.render(area, buf, drawn),
            None => takeaway::TakeawayScreen { screen, record: model.record(), log_scroll, window }
                .render(area, buf, drawn),
        },
        Screen::Simulation(run) => {
            simulation::SimulationScreen { run, window }.render(area, buf, drawn)
        }
        Screen::Strategies(screen) => {
            strategies::StrategiesScreen { screen, window }.render(area, buf, drawn)
        }
        Screen::Puzzles(list) => {
            puzzles::PuzzlesScreen { model, list: **list, window }.render(area, buf, drawn)
        }
        Screen::Checking(screen) => {
            check::CheckScreen { screen, log_scroll, window }.render(area, buf, drawn)
        }
        Screen::Pig(screen) => {
            pig::PigScreen { screen, log_scroll, window }.render(area, buf, drawn)
        }
    }
}
