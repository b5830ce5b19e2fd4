//! The pile, as the menu and the settings show it.

use ratatui::prelude::*;

use crate::games::rules::takeaway::Game;
use crate::tui::Drawn;
use crate::tui::screens::{Preset, TakeawaySetup};
use crate::tui::store::{Moves, Unfinished};
use crate::tui::widgets::{Art, Pile, Window};

pub fn picture(
    setup: TakeawaySetup,
    unfinished: Option<&Unfinished>,
    window: Window,
    area: Rect,
    buf: &mut Buffer,
) {
    let game = match unfinished.map(|unfinished| &unfinished.game) {
        Some(Moves::Takeaway(game)) => game,
        _ => &Game::new(setup.rules, setup.first),
    };
    let pile = Pile::new(game, stick_art(setup.preset), window);
    // These sticks are not there to be clicked.
    pile.render(area, buf, &mut Drawn::default());
}

pub fn stick_art(preset: Preset) -> Art {
    if preset == Preset::TwentyThree { Art::Toothpick } else { Art::Matchstick }
}
