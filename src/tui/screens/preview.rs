//! A picture of a game over its rules. The menu and the settings show it.

use ratatui::prelude::*;

use super::Setup;
use super::pig::view::preview as pig;
use super::simulation::view::preview as simulation;
use super::takeaway::view::preview as takeaway;
use crate::tui::store::Unfinished;
use crate::tui::widgets::{Window, captioned};

pub struct Preview {
    pub setup: Setup,
    pub window: Window,
    /// With one, the pile is drawn as it was left.
    pub unfinished: Option<Unfinished>,
}

impl Widget for Preview {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { setup, window, unfinished } = self;
        let picture = captioned(setup.rules_in_words(), area, buf);
        match setup {
            Setup::Takeaway(setup) => {
                takeaway::picture(setup, unfinished.as_ref(), window, picture, buf)
            }
            Setup::Simulation(setup) => simulation::picture(setup, window, picture, buf),
            Setup::Pig(_) => pig::picture(window, picture, buf),
        }
    }
}
