//! Styles by role. They use the terminal's own 16 colours and never set a background,
//! so that light and dark themes both work.

use ratatui::style::{Color, Style};

use crate::game::Player;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const MUTED: Style = Style::new().dim();
pub const BORDER: Style = Style::new().dark_gray();
pub const ACCENT: Style = Style::new().fg(DATA).bold();
pub const SELECTED: Style = ACCENT.reversed();
pub const GOOD: Style = Style::new().green().bold();
pub const BAD: Style = Style::new().red().bold();
pub const COACH: Style = GOOD;

/// Yellow is too faint for text on a light background, so only the shafts of sticks have it.
pub const WOOD: Style = Style::new().yellow().bold();
pub const MATCH_HEAD: Style = Style::new().red().bold();

pub const DATA: Color = Color::Indexed(33);
pub const PIG: Color = Color::Magenta;
pub const EXACT: Color = Color::Green;
pub const BAND: Color = Color::DarkGray;

pub fn player(player: Player) -> Style {
    match player {
        Player::One => ACCENT,
        Player::Two => Style::new().magenta().bold(),
    }
}
