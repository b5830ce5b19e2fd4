//! A turn that ends in a pig, as the menu and the settings show it.

use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::games::rules::pig::Die;
use crate::tui::widgets::{Dice, Window, theme};

pub fn picture(window: Window, area: Rect, buf: &mut Buffer) {
    let dice = &[5, 3, 4, 0].map(Die::from_remainder);
    let ending = Some("pig!".fg(theme::RIVAL).bold());
    Dice { dice, ending, charset: window.charset, flex: Flex::Center }.render(area, buf);
}
