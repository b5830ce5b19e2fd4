//! A row of dice, as large as the room allows.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use crate::game::pig::Die;
use crate::view::page::{Page, cells, middle, part};
use crate::view::toolkit::styles as theme;

const FACES: &str = include_str!("../../../assets/dice.txt");

/// A die's outer size, its pip, and where its three columns and rows of pips begin.
struct Cut {
    width: u16,
    height: u16,
    pip: &'static str,
    columns: [u16; 3],
    rows: [u16; 3],
}

const CUTS: [Cut; 4] = [
    Cut { width: 18, height: 9, pip: "██", columns: [3, 8, 13], rows: [2, 4, 6] },
    Cut { width: 14, height: 7, pip: "██", columns: [2, 6, 10], rows: [1, 3, 5] },
    Cut { width: 9, height: 5, pip: "●", columns: [2, 4, 6], rows: [1, 2, 3] },
    Cut { width: 7, height: 5, pip: "●", columns: [1, 3, 5], rows: [1, 2, 3] },
];

/// Draws the last dice that fit, at a size that has room for `at_least` of them.
pub fn draw(page: &mut Page, area: Rect, dice: &[Die], at_least: u16) {
    let style = |die: Die| if die == Die::PIG { theme::BAD } else { theme::PLAIN };
    let Some(cut) =
        CUTS.iter().find(|cut| cut.height <= area.height && cut.width * at_least <= area.width)
    else {
        let latest = &dice[dice.len().saturating_sub(usize::from(area.width / 3))..];
        let faces = latest.iter().map(|&die| Span::styled(format!("[{}]", die.pips()), style(die)));
        return page.put(area, 0, area.height / 2, Line::from_iter(faces).centered());
    };
    let latest = &dice[dice.len().saturating_sub(usize::from(area.width / cut.width))..];
    let row = middle(area, cut.width * cells(latest.len()), cut.height);
    for (&die, place) in latest.iter().zip(0..) {
        let face = part(row, place * cut.width, 0, cut.width, cut.height);
        page.render(Block::bordered().border_type(BorderType::Rounded).style(style(die)), face);
        for (pips, y) in FACES.lines().skip((die.pips() - 1) * 4).zip(cut.rows) {
            for (_, x) in pips.chars().zip(cut.columns).filter(|(mark, _)| *mark == '#') {
                page.put(face, x, y, cut.pip);
            }
        }
    }
}

/// `6 5 1`, cut from the front to `width` characters.
pub fn spelled(dice: &[Die], width: usize) -> String {
    let faces: Vec<String> = dice.iter().map(|die| die.pips().to_string()).collect();
    match faces.join(" ") {
        all if all.len() <= width => all,
        _ => format!("…{}", faces[faces.len() - width / 2..].join(" ")),
    }
}
