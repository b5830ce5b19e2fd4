//! Letters and figures that can be read from the back of a room.

use ratatui::prelude::*;

use super::{Art, Charset, cells};

/// One line of text, centred, as large as its area allows. With no room it is plain text.
pub struct BigText<'a> {
    pub text: &'a str,
    pub colour: Color,
    pub charset: Charset,
}

impl Widget for BigText<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let fits =
            |text: &Text| text.width() <= area.width.into() && text.height() <= area.height.into();
        let text = self.sizes().find(fits).unwrap_or_else(|| Text::from(self.text).bold());
        let width = Constraint::Length(cells(text.width()));
        let height = Constraint::Length(cells(text.height()));
        text.fg(self.colour).render(area.centered(width, height), buf);
    }
}

impl BigText<'_> {
    /// The ways to draw it, from the largest down.
    fn sizes(&self) -> impl Iterator<Item = Text<'static>> {
        let pixels = set_in_font(self.text, Charset::Unicode);
        let scales = if pixels.is_empty() { &[][..] } else { &[4, 2, 1] };
        scales.iter().map(move |&scale| match (self.charset, scale) {
            (Charset::Unicode, _) => enlarged(&pixels, scale, '█'),
            // Half a cell cannot be inked in ASCII, so the smallest size has a font of its own.
            (Charset::Ascii, 1) => {
                set_in_font(self.text, Charset::Ascii).iter().map(String::from_iter).collect()
            }
            (Charset::Ascii, _) => enlarged(&pixels, scale, '#'),
        })
    }
}

/// The rows of the letters' drawings, side by side with a column between. None, if the font
/// lacks a letter.
fn set_in_font(text: &str, charset: Charset) -> Vec<Vec<char>> {
    let font = Art::Font.drawings(charset);
    let find = |letter: char| {
        font.iter().find(|drawing| drawing.name.starts_with(letter.to_ascii_uppercase()))
    };
    let Some(letters) = text.chars().map(find).collect::<Option<Vec<_>>>() else {
        return Vec::new();
    };
    let row = |y: usize| {
        let parts = letters.iter().map(|letter| {
            format!("{:1$}", letter.lines[y], usize::from(letter.size().width.max(1)))
        });
        parts.collect::<Vec<_>>().join(" ").chars().collect()
    };
    (0..font[0].lines.len()).map(row).collect()
}

/// At scale 1 a pixel is half a cell, which is square.
fn enlarged(pixels: &[Vec<char>], scale: usize, ink: char) -> Text<'static> {
    let inked =
        |x: usize, half: usize| pixels.get(half / scale).is_some_and(|row| row[x / scale] != ' ');
    let cell = |x, y| match (inked(x, 2 * y), inked(x, 2 * y + 1)) {
        (true, true) => ink,
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let (width, height) = (pixels[0].len() * scale, (pixels.len() * scale).div_ceil(2));
    (0..height).map(|y| (0..width).map(|x| cell(x, y)).collect::<String>()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::widgets::picture;

    fn drawn(width: u16, height: u16, charset: Charset) -> Vec<String> {
        picture(width, height, |area, buf| {
            BigText { text: "23", colour: Color::Reset, charset }.render(area, buf)
        })
    }

    #[test]
    fn it_takes_the_largest_size_that_fits() {
        assert_eq!(drawn(4, 1, Charset::Unicode), [" 23 "]);
        assert_eq!(drawn(7, 3, Charset::Unicode), ["▀▀█ ▀▀█", "█▀▀ ▀▀█", "▀▀▀ ▀▀▀"]);
        assert_eq!(drawn(7, 3, Charset::Ascii), [" _  __ ", " _|  _|", "|_  __|"]);
        assert_eq!(drawn(14, 5, Charset::Ascii)[..2], ["######  ######", "    ##      ##"]);
    }
}
