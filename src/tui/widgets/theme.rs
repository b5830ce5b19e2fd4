//! One palette, by role. Each colour reads on black and on white, so nothing needs to know the
//! terminal's background, and nothing sets one. Body text keeps the terminal's own colour.

use ratatui::style::{Color, Style};

use crate::games::rules::Player;
use crate::sim::Statistic;

/// You, and keys.
pub const YOU: Color = Color::Indexed(33);
/// The computer, and a pig.
pub const RIVAL: Color = Color::Indexed(168);
pub const WOOD: Color = Color::Indexed(137);
/// An exact value, or a good move.
pub const GOOD: Color = Color::Indexed(29);
/// A match's head, or something wrong.
pub const BAD: Color = Color::Indexed(196);
pub const MUTED: Color = Color::Indexed(244);
pub const BORDER: Color = Color::Indexed(243);

pub const KEY: Style = Style::new().fg(YOU).bold();
pub const SELECTED: Style = KEY.reversed();

pub fn player(player: Player) -> Color {
    match player {
        Player::One => YOU,
        Player::Two => RIVAL,
    }
}

/// What a turn of Pig scored.
pub fn score(score: usize) -> Color {
    if score == 0 { RIVAL } else { YOU }
}

pub fn estimate(statistic: Statistic) -> Color {
    match statistic {
        Statistic::Share(ending) => score(ending),
        Statistic::Mean => YOU,
    }
}
