//! Big letters and the title, from bitmaps in `assets` where `#` is ink.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::view::page::{Page, cells, middle};

const FONT: &str = include_str!("../../../assets/font.txt");
const FONT_HEIGHT: usize = 5;

pub struct Bitmap(Vec<String>);

impl Bitmap {
    pub fn title() -> Self {
        Self(include_str!("../../../assets/title.txt").lines().map(str::to_owned).collect())
    }

    /// Lines of text, centred on each other.
    pub fn text(text: &str) -> Self {
        let glyph_row = |letter: char, row: usize| {
            FONT.lines().skip_while(|line| !line.chars().eq([letter])).nth(row + 1).unwrap_or(".")
        };
        let row = |line: &str, row| {
            line.chars().map(|letter| glyph_row(letter, row)).collect::<Vec<_>>().join(".")
        };
        let block = |line| (0..FONT_HEIGHT).map(|y| row(line, y)).collect::<Vec<_>>();
        let rows = text.lines().map(block).collect::<Vec<_>>().join(&String::new());
        let width = rows.iter().map(String::len).max().unwrap_or(0);
        Self(rows.iter().map(|row| format!("{row:.^width$}")).collect())
    }

    /// The largest scale that fits, or 0. At scale 1 a pixel is half a cell, which is square.
    pub fn scale_in(&self, area: Rect) -> usize {
        let width = self.0.first().map_or(1, String::len).max(1);
        let most = (usize::from(area.width) / width)
            .min(usize::from(area.height) * 2 / self.0.len().max(1));
        // Even scales fill whole cells, and so stay legible in ASCII.
        if most < 2 { most } else { most / 2 * 2 }
    }

    pub fn draw(&self, page: &mut Page, area: Rect, style: Style) {
        let scale = self.scale_in(area);
        let width = self.0.first().map_or(0, String::len) * scale;
        let height = (self.0.len() * scale).div_ceil(2);
        let ink = |x: usize, y: usize| {
            self.0.get(y / scale).is_some_and(|row| row.as_bytes()[x / scale] == b'#')
        };
        let row = |y: usize| {
            (0..width).map(|x| half_blocks(ink(x, 2 * y), ink(x, 2 * y + 1))).collect::<String>()
        };
        page.lines(
            middle(area, cells(width), cells(height)),
            (0..height).map(|y| Line::styled(row(y), style)),
        );
    }
}

/// Words as large as they fit: on one line, or one under another if that is larger.
pub fn banner(page: &mut Page, area: Rect, words: &str, style: Style) {
    let (stacked, level) = (Bitmap::text(&words.replace(' ', "\n")), Bitmap::text(words));
    match (stacked.scale_in(area), level.scale_in(area)) {
        (0, 0) => page.put(area, 0, area.height / 2, Line::styled(words, style).centered()),
        (tall, wide) if tall > wide && wide < 4 => stacked.draw(page, area, style),
        _ => level.draw(page, area, style),
    }
}

pub fn half_blocks(upper: bool, lower: bool) -> char {
    match (upper, lower) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    }
}
