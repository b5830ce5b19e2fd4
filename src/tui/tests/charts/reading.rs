//! Reads heights and points back from a drawn screen, as an eye would.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

/// A run of cells without a space, and where it starts.
pub struct Word {
    pub x: u16,
    pub text: String,
}

pub fn line(buf: &Buffer, y: u16) -> String {
    (0..buf.area.width).map(|x| buf[(x, y)].symbol()).collect()
}

pub fn row_with(buf: &Buffer, text: &str) -> u16 {
    (0..buf.area.height).find(|&y| line(buf, y).contains(text)).expect(text)
}

/// The numbers in a row, each with any `%`, `k` or `M` after it.
pub fn numbers(buf: &Buffer, y: u16) -> Vec<Word> {
    let cells: Vec<(u16, char)> = (0..).zip(line(buf, y).chars()).collect();
    let belongs = |cell: &(u16, char)| "0123456789.%kM".contains(cell.1);
    let words = cells.chunk_by(|a, b| belongs(a) == belongs(b)).filter(|word| belongs(&word[0]));
    let word =
        |cells: &[(u16, char)]| Word { x: cells[0].0, text: cells.iter().map(|c| c.1).collect() };
    words.map(word).filter(|word| word.text.contains(char::is_numeric)).collect()
}

impl Word {
    pub fn value(&self) -> f64 {
        self.text.replace('%', "e-2").replace('k', "e3").replace('M', "e6").parse().unwrap()
    }

    pub fn end(&self) -> u16 {
        self.x + self.text.len() as u16
    }

    pub fn middle(&self) -> u16 {
        self.x + (self.text.len() as u16 - 1) / 2
    }
}

/// How many rows a bar fills, from above `floor` up to `top`. It must be in one piece.
pub fn bar_height(buf: &Buffer, x: u16, floor: u16, top: u16) -> f64 {
    let level = |y: u16| match buf[(x, y)].symbol() {
        "#" | "|" => 1.0,
        "=" | "," => 0.5,
        "_" => 0.125,
        block => {
            " ▁▂▃▄▅▆▇█".chars().position(|it| block.starts_with(it)).expect(block) as f64 / 8.0
        }
    };
    let levels: Vec<f64> = (top..floor).rev().map(level).collect();
    assert!(levels.windows(2).all(|pair| pair[0] == 1.0 || pair[1] == 0.0), "{levels:?}");
    levels.iter().sum()
}

/// From a cell's number to a value, as two labels give it.
#[derive(Debug, Clone, Copy)]
pub struct Ruler {
    zero: f64,
    pub per_cell: f64,
}

impl Ruler {
    pub fn through(first: (u16, f64), second: (u16, f64)) -> Self {
        let per_cell = (second.1 - first.1) / (f64::from(second.0) - f64::from(first.0));
        Self { zero: first.1 - per_cell * f64::from(first.0), per_cell }
    }

    pub fn cell(self, value: f64) -> f64 {
        (value - self.zero) / self.per_cell
    }
}

/// The first chart at or below a title.
pub struct Chart<'a> {
    buf: &'a Buffer,
    field: Rect,
    x: Ruler,
    y: Ruler,
}

impl<'a> Chart<'a> {
    /// `across` turns a label of the horizontal axis into its place on that axis.
    pub fn under(title: &str, buf: &'a Buffer, across: fn(f64) -> f64) -> Self {
        let top = row_with(buf, title) + 1;
        let ticks = |y| (1..buf.area.width).find(|&x| buf[(x, y)].symbol() == "┤").map(|x| (x, y));
        let (axis, _) = (top..buf.area.height).find_map(ticks).unwrap();
        let bottom = (top..).find(|&y| !"┤│".contains(buf[(axis, y)].symbol())).unwrap();
        let label = |y| Some((y, numbers(buf, y).iter().find(|word| word.end() == axis)?.value()));
        let up: Vec<(u16, f64)> = (top..bottom).filter_map(label).collect();
        let along: Vec<Word> =
            numbers(buf, bottom).into_iter().filter(|word| word.x >= axis).collect();
        let place = |word: &Word| (word.middle(), across(word.value()));
        let right = (axis..buf.area.width).find(|&x| buf[(x, top - 1)].symbol() == "╮");
        Self {
            buf,
            field: Rect::new(
                axis + 1,
                top,
                right.unwrap_or(buf.area.width) - axis - 1,
                bottom - top,
            ),
            x: Ruler::through(place(&along[0]), place(&along[1])),
            y: Ruler::through(up[0], up[1]),
        }
    }

    /// Where a point belongs, in columns and rows.
    pub fn place(&self, (x, y): (f64, f64)) -> (f64, f64) {
        (self.x.cell(x), self.y.cell(y))
    }

    pub fn shows(&self, (_, row): (f64, f64)) -> bool {
        (f64::from(self.field.y)..=f64::from(self.field.bottom() - 1)).contains(&row)
    }

    /// The braille dots of one colour.
    pub fn dots(&self, colour: Color) -> Vec<(f64, f64)> {
        const DOTS: [(u8, u8); 8] =
            [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
        let mut dots = Vec::new();
        for at in self.field.positions().filter(|&at| self.buf[at].fg == colour) {
            let bits = self.buf[at].symbol().chars().next().map_or(0, u32::from);
            let lit = (0..8).filter(|bit| bits >> 8 == 0x28 && bits >> bit & 1 == 1);
            dots.extend(lit.map(|bit| DOTS[bit]).map(|(x, y)| {
                (
                    f64::from(at.x) - 0.25 + f64::from(x) / 2.0,
                    f64::from(at.y) - 0.375 + f64::from(y) / 4.0,
                )
            }));
        }
        dots
    }

    pub fn marks(&self, symbol: &str) -> Vec<(f64, f64)> {
        let marks = self.field.positions().filter(|&at| self.buf[at].symbol() == symbol);
        marks.map(|at| (at.x.into(), at.y.into())).collect()
    }

    /// Every point has its dot, and no dot strays from the points' lines.
    #[track_caller]
    pub fn assert_curve(&self, points: &[(f64, f64)], colour: Color) {
        let dots = self.dots(colour);
        let places: Vec<(f64, f64)> = points.iter().map(|&point| self.place(point)).collect();
        for &place in places.iter().filter(|&&place| self.shows(place)) {
            assert!(is_near(&dots, place, 0.26, 0.13), "no dot at {place:?} in {:?}", self.buf);
        }
        for &(x, y) in &dots {
            let between = |a: f64, it: f64, b: f64, slack: f64| {
                a.min(b) - slack <= it && it <= a.max(b) + slack
            };
            let mut lines = places.iter().zip(places.iter().skip(1).chain(places.last()));
            let on_a_line =
                lines.any(|(a, b)| between(a.0, x, b.0, 0.26) && between(a.1, y, b.1, 0.13));
            assert!(on_a_line, "a stray dot at {x} {y} in {:?}", self.buf);
        }
    }
}

pub fn is_near(dots: &[(f64, f64)], (x, y): (f64, f64), columns: f64, rows: f64) -> bool {
    dots.iter().any(|dot| (dot.0 - x).abs() <= columns && (dot.1 - y).abs() <= rows)
}
