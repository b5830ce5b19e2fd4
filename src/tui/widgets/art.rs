//! The pictures in `assets/art`. Each is drawn twice: with line and block characters, and in ASCII.
//!
//! A file holds several drawings, from the smallest up, each under a `[name]` line.

use ratatui::layout::Size;

use super::{Charset, cells};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Art {
    Dice,
    Font,
    Matchstick,
    Pig,
    Toothpick,
}

#[derive(Debug, Clone, Default)]
pub struct Drawing {
    pub name: &'static str,
    pub lines: Vec<&'static str>,
}

macro_rules! both_ways {
    ($file:literal) => {
        (
            include_str!(concat!("../../../assets/art/unicode/", $file)),
            include_str!(concat!("../../../assets/art/ascii/", $file)),
        )
    };
}

impl Art {
    pub fn drawings(self, charset: Charset) -> Vec<Drawing> {
        let (unicode, ascii) = match self {
            Self::Dice => both_ways!("dice.txt"),
            Self::Font => both_ways!("font.txt"),
            Self::Matchstick => both_ways!("matchstick.txt"),
            Self::Pig => both_ways!("pig.txt"),
            Self::Toothpick => both_ways!("toothpick.txt"),
        };
        let file = if charset == Charset::Ascii { ascii } else { unicode };
        let drawing = |section: &'static str| {
            let (name, lines) = section.split_once("]\n")?;
            Some(Drawing { name, lines: lines.lines().collect() })
        };
        file.split('[').filter_map(drawing).collect()
    }

    /// The largest drawing whose size passes `fits`.
    pub fn largest(self, charset: Charset, fits: impl Fn(Size) -> bool) -> Option<Drawing> {
        self.drawings(charset).into_iter().rfind(|drawing| fits(drawing.size()))
    }
}

impl Drawing {
    pub fn size(&self) -> Size {
        let width = self.lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        Size::new(cells(width), cells(self.lines.len()))
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn the_ascii_art_is_ascii_and_both_fonts_have_the_same_letters() {
        for art in Art::VARIANTS {
            let drawings = art.drawings(Charset::Ascii);
            assert!(!drawings.is_empty(), "{art:?}");
            assert!(drawings.iter().flat_map(|drawing| &drawing.lines).all(|line| line.is_ascii()));
        }
        let letters = |charset| -> String {
            Art::Font.drawings(charset).iter().map(|drawing| drawing.name).collect()
        };
        assert_eq!(letters(Charset::Ascii), letters(Charset::Unicode));
    }
}
