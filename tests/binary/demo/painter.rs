//! Paints an 80x24 screen as pixels, each an index into a palette that grows as colours turn up.

#[path = "../../support/palette.rs"]
mod palette;

use std::path::Path;
use std::{env, fs};

use ab_glyph::{Font, FontVec, point};
use vt100::{Cell, Color, Screen};

const CELL: (usize, usize) = (10, 20);
const MARGIN: usize = 12;
pub const WIDTH: u16 = (80 * CELL.0 + 2 * MARGIN) as u16;
pub const HEIGHT: u16 = (24 * CELL.1 + 2 * MARGIN) as u16;
const PAPER: [u8; 3] = [0x1b, 0x1d, 0x22];
const TEXT: [u8; 3] = [0xdc, 0xdf, 0xe4];
/// The steps between paper and ink at a letter's edge.
const SHADES: f32 = 7.0;

pub struct Painter {
    plain: FontVec,
    bold: FontVec,
    colours: Vec<[u8; 3]>,
}

impl Painter {
    pub fn new() -> Self {
        let folder = env::var("DEJAVU").unwrap_or("/usr/share/fonts/truetype/dejavu".to_owned());
        let font = |name: &str| {
            let bytes = fs::read(Path::new(&folder).join(name))
                .expect("set DEJAVU to the folder of the DejaVu fonts");
            FontVec::try_from_vec(bytes).unwrap()
        };
        Self {
            plain: font("DejaVuSansMono.ttf"),
            bold: font("DejaVuSansMono-Bold.ttf"),
            colours: vec![PAPER],
        }
    }

    pub fn palette(&self) -> Vec<u8> {
        let mut bytes = self.colours.concat();
        assert!(self.colours.len() < 256);
        bytes.resize(3 * 256, 0);
        bytes
    }

    pub fn paint(&mut self, screen: &Screen) -> Vec<u8> {
        let mut pixels = vec![0; usize::from(WIDTH) * usize::from(HEIGHT)];
        for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
            let cell = screen.cell(row, column).unwrap();
            let colour =
                if let Color::Idx(index) = cell.fgcolor() { palette::rgb(index) } else { TEXT };
            let (paper, ink) = if cell.inverse() { (colour, PAPER) } else { (PAPER, colour) };
            let (left, top) =
                (MARGIN + usize::from(column) * CELL.0, MARGIN + usize::from(row) * CELL.1);
            for (at, cover) in self.cover(cell).into_iter().enumerate() {
                let share = (cover.min(1.0) * SHADES).round() / SHADES;
                let mixed = [0, 1, 2].map(|channel| {
                    (f32::from(paper[channel]) * (1.0 - share) + f32::from(ink[channel]) * share)
                        as u8
                });
                pixels[(top + at / CELL.0) * usize::from(WIDTH) + left + at % CELL.0] =
                    self.index(mixed);
            }
        }
        pixels
    }

    fn index(&mut self, colour: [u8; 3]) -> u8 {
        if !self.colours.contains(&colour) {
            self.colours.push(colour);
        }
        self.colours.iter().position(|known| *known == colour).unwrap() as u8
    }

    /// How much ink each of a cell's pixels gets.
    fn cover(&self, cell: &Cell) -> Vec<f32> {
        let glyph = cell.contents().chars().next().unwrap_or(' ');
        let block = |at: usize| block_covers(glyph, at % CELL.0, at / CELL.0).map(f32::from);
        if let Some(cover) = (0..CELL.0 * CELL.1).map(block).collect() {
            return cover;
        }
        let font = if cell.bold() { &self.bold } else { &self.plain };
        let mut cover = vec![0.0; CELL.0 * CELL.1];
        if let Some(outline) = font
            .outline_glyph(font.glyph_id(glyph).with_scale_and_position(20.2, point(-0.2, 15.8)))
        {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, ink| {
                let (x, y) = (x as f32 + corner.x, y as f32 + corner.y);
                if (0.0..CELL.0 as f32).contains(&x) && (0.0..CELL.1 as f32).contains(&y) {
                    cover[y as usize * CELL.0 + x as usize] = ink;
                }
            });
        }
        cover
    }
}

/// Blocks are drawn as terminals draw them, so that they meet without gaps.
fn block_covers(glyph: char, x: usize, y: usize) -> Option<bool> {
    let (width, height) = CELL;
    let eighths = |first: char| glyph as usize - first as usize;
    Some(match glyph {
        '▀' => 2 * y < height,
        '▐' => 2 * x >= width,
        '▕' => 8 * (x + 1) > 7 * width,
        '▁'..='█' => 8 * (height - y) <= (eighths('▁') + 1) * height + 4,
        '▉'..='▏' => 8 * x < (7 - eighths('▉')) * width,
        _ => return None,
    })
}
