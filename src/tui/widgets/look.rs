//! ASCII-only and colourless output. Both are a pass over the finished frame, so that no screen
//! can forget them.

use std::env;
use std::process::Command;

use ratatui::buffer::Buffer;
use ratatui::style::Color;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub ascii: bool,
    pub colour: bool,
}

impl Look {
    pub fn from_environment() -> Self {
        let set = |name| env::var_os(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
        Self {
            // The font of the Linux console has no braille, and few of the blocks.
            ascii: cfg!(unix)
                && (set("TERM").is_some_and(|term| term == "linux")
                    || !is_utf8(&locale.to_string_lossy())),
            colour: set("NO_COLOR").is_none(),
        }
    }

    pub fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if !self.colour {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
            if self.ascii && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or('?', to_ascii));
            }
        }
    }
}

fn is_utf8(locale: &str) -> bool {
    let names_it = |text: &str| text.to_lowercase().replace('-', "").contains("utf8");
    if names_it(locale) || locale.contains('.') || ["", "C", "POSIX"].contains(&locale) {
        return names_it(locale);
    }
    // A name such as `en_IN` does not say. Where it is not installed, UTF-8 is the likelier.
    let answer = Command::new("locale").arg("charmap").output();
    answer.map_or(true, |answer| {
        !answer.stderr.is_empty() || names_it(&String::from_utf8_lossy(&answer.stdout))
    })
}

/// Pictures have an ASCII drawing of their own. This is for borders, arrows and marks.
fn to_ascii(glyph: char) -> char {
    match glyph {
        '─' | '–' | '▔' => '-',
        '▁' => '_',
        '│' | '┤' | '╵' => '|',
        '╭' | '╮' | '╰' | '╯' | '┬' => '+',
        '█' => '#',
        '·' | '…' => '.',
        '●' => 'O',
        '◆' => 'X',
        '✓' => '*',
        '━' => '=',
        '×' | '✗' => 'x',
        '○' => 'o',
        '▶' | '→' => '>',
        '◀' | '←' => '<',
        '▲' | '↑' => '^',
        '↓' | '▼' => 'v',
        '\u{2800}'..='\u{28ff}' => '*',
        _ => '?',
    }
}
