//! One module for each screen, and the choice among them.

use super::{check, menu, pig, puzzles, simulation, strategies, takeaway};
use ratatui::prelude::*;

use super::Screen;
use crate::tui::message::Drawn;
use crate::tui::model::Model;
use crate::tui::widgets::window::Window;

pub fn render(model: &Model, window: Window, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
    let log_scroll = model.log_scroll;
    match &model.screen {
        Screen::Menu(menu) => {
            menu::view::MenuScreen { model, chosen: menu.chosen, window }.render(area, buf, drawn)
        }
        Screen::Takeaway(screen) => match screen.why {
            Some(step) => {
                takeaway::view::why::WhyScreen { screen, step, window }.render(area, buf, drawn)
            }
            None => takeaway::view::TakeawayScreen {
                screen,
                record: model.record(),
                log_scroll,
                window,
            }
            .render(area, buf, drawn),
        },
        Screen::Simulation(run) => {
            simulation::view::SimulationScreen { run, window }.render(area, buf, drawn)
        }
        Screen::Strategies(screen) => {
            strategies::view::StrategiesScreen { screen, window }.render(area, buf, drawn)
        }
        Screen::Puzzles(list) => {
            puzzles::view::PuzzlesScreen { model, list: **list, window }.render(area, buf, drawn)
        }
        Screen::Checking(screen) => {
            check::view::CheckScreen { screen, log_scroll, window }.render(area, buf, drawn)
        }
        Screen::Pig(screen) => {
            pig::view::PigScreen { screen, log_scroll, window }.render(area, buf, drawn)
        }
    }
}
