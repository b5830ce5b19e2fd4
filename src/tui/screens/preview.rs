//! A picture of a game over its rules. The menu and the settings show it.

use ratatui::prelude::*;

use super::pig::view::preview as pig;
use super::setup::Setup;
use super::simulation::view::preview as simulation;
use super::takeaway::view::preview as takeaway;
use crate::tui::store::saved::Unfinished;
use crate::tui::widgets::captioned;
use crate::tui::widgets::window::Window;

pub struct Preview<'a> {
    setup: Setup,
    window: Window,
    unfinished: Option<&'a Unfinished>,
}

impl<'a> Preview<'a> {
    pub fn new(setup: Setup, window: Window) -> Self {
        Self { setup, window, unfinished: None }
    }

    /// Draws the pile as it was left, and not as it starts.
    pub fn continuing(self, unfinished: Option<&'a Unfinished>) -> Self {
        Self { unfinished, ..self }
    }
}

impl Widget for Preview<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { setup, window, unfinished } = self;
        let picture = captioned(setup.rules_in_words(), area, buf);
        match setup {
            Setup::Takeaway(setup) => takeaway::picture(setup, unfinished, window, picture, buf),
            Setup::Simulation(setup) => simulation::picture(setup, window, picture, buf),
            Setup::Pig(_) => pig::picture(window, picture, buf),
        }
    }
}
