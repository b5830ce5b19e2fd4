//! Films the README's moving picture, by playing the real program.

mod painter;

use std::borrow::Cow;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use self::painter::{HEIGHT, Painter, WIDTH};
use crate::opened;
use crate::pty::{DOWN, ESC, RIGHT, Terminal};

const FRAME: Duration = Duration::from_millis(100);
const UNCHANGED: u8 = 255;

struct Film {
    terminal: Terminal,
    screens: Vec<vt100::Screen>,
}

impl Film {
    /// Presses the keys, and films for this many frames.
    fn shoot(&mut self, keys: &str, frames: usize) -> &mut Self {
        self.terminal.send(keys);
        for _ in 0..frames {
            let start = Instant::now();
            thread::sleep(FRAME / 2);
            self.terminal.wait_until("the next frame", |_| start.elapsed() > FRAME);
            self.terminal.finish_frame();
            self.screens.push(self.terminal.screen().clone());
        }
        self
    }

    fn pile(&self) -> Option<usize> {
        let text = self.terminal.text();
        text.split_once(" toothpicks left")?.0.rsplit(' ').next()?.parse().ok()
    }

    /// Each frame holds only the pixels that changed.
    fn gif(&self) -> Vec<u8> {
        let mut painter = Painter::new();
        let pictures: Vec<Vec<u8>> =
            self.screens.iter().map(|screen| painter.paint(screen)).collect();
        let mut encoder = gif::Encoder::new(Vec::new(), WIDTH, HEIGHT, &painter.palette()).unwrap();
        encoder.set_repeat(gif::Repeat::Infinite).unwrap();
        let mut shown = &vec![UNCHANGED; pictures[0].len()];
        for still in pictures.chunk_by(|a, b| a == b) {
            let changes = still[0]
                .iter()
                .zip(shown)
                .map(|(new, old)| if new == old { UNCHANGED } else { *new });
            let frame = gif::Frame {
                width: WIDTH,
                height: HEIGHT,
                delay: (still.len() * FRAME.as_millis() as usize / 10) as u16,
                transparent: Some(UNCHANGED),
                buffer: Cow::Owned(changes.collect()),
                ..gif::Frame::default()
            };
            encoder.write_frame(&frame).unwrap();
            shown = &still[0];
        }
        encoder.into_inner().unwrap()
    }
}

#[test]
#[ignore = "rewrites docs/demo.gif, and needs the DejaVu Sans Mono font"]
fn remake_the_demo() {
    let mut film = Film { terminal: opened(""), screens: Vec::new() };
    film.shoot("", 12).shoot("\r", 6);
    while let Some(pile) = film.pile() {
        for _ in 1..(pile - 1) % 4 {
            film.shoot(RIGHT, 2);
        }
        film.shoot("\r", 14);
    }
    assert!(film.terminal.text().contains("You 1 – 0"), "{}", film.terminal.text());
    film.shoot("", 14).shoot(ESC, 4).shoot(DOWN, 3).shoot(DOWN, 6).shoot("\r", 175);
    assert!(film.terminal.text().contains("Done"));
    for frames in [45, 15, 35, 45] {
        film.shoot("\r", frames);
    }
    let gif = film.gif();
    assert!(gif.len() < 1_000_000, "{} bytes", gif.len());
    fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/demo.gif"), gif).unwrap();
}
