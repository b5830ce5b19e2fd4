//! A picture of a game over its rules. The menu and the settings show it.

use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::setup::Setup;
use super::words;
use crate::games::rules::pig::{Die, finish_turn};
use crate::games::rules::takeaway::Game;
use crate::tui::message::Drawn;
use crate::tui::store::saved::{self, Unfinished};
use crate::tui::widgets::window::Window;
use crate::tui::widgets::{Dice, Message, Pile, theme};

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
        let picture = captioned(words::rules(setup), area, buf);
        match setup {
            Setup::Takeaway(setup) => {
                let game = match unfinished.map(|unfinished| &unfinished.game) {
                    Some(saved::Game::Takeaway(game)) => game,
                    _ => &Game::new(setup.rules, setup.first),
                };
                let pile = Pile::new(game, words::stick_art(setup.preset), window);
                // These sticks are not there to be clicked.
                pile.render(picture, buf, &mut Drawn::default());
            }
            Setup::Simulation(setup) => {
                let mut dice = Vec::new();
                let mut faces = [3, 5, 1, 4, 2].map(Die::from_remainder).into_iter().cycle();
                let total = finish_turn(0, setup.hold, || {
                    dice.extend(faces.next());
                    dice[dice.len() - 1]
                });
                let ending = Some(total.to_string().fg(theme::YOU).bold());
                Dice { dice: &dice, ending, charset: window.charset, flex: Flex::Center }
                    .render(picture, buf);
            }
            Setup::Pig(_) => {
                let dice = &[5, 3, 4, 0].map(Die::from_remainder);
                let ending = Some("pig!".fg(theme::RIVAL).bold());
                Dice { dice, ending, charset: window.charset, flex: Flex::Center }
                    .render(picture, buf);
            }
        }
    }
}

/// Writes a caption along the bottom, and returns the room for a picture, if there is enough.
pub fn captioned(caption: String, area: Rect, buf: &mut Buffer) -> Rect {
    const SMALLEST_PICTURE: u16 = 5;
    let caption = Message::plain(caption);
    let height = Constraint::Length(caption.height(area.width));
    let [picture, below] = area.layout(&Layout::vertical([Constraint::Fill(1), height]).spacing(1));
    if picture.height < SMALLEST_PICTURE {
        caption.render(area.centered_vertically(height), buf);
        return Rect { height: 0, ..picture };
    }
    caption.render(below, buf);
    picture
}
