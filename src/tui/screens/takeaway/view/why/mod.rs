//! "Why it wins": a picture, two sentences, and the buttons that step through them.

mod binary_sum;
mod one_heap;
mod shown_piles;

use crossterm::event::KeyCode;
use ratatui::prelude::*;

use self::binary_sum::BinarySum;
use self::one_heap::OneHeap;
use crate::tui::Drawn;
use crate::tui::screens::takeaway::Takeaway;
use crate::tui::screens::takeaway::why::FIRST_STEP;
use crate::tui::screens::words;
use crate::tui::widgets::{Button, Buttons, Header, Window, cells, framed, note, panel, wrapped};

pub struct WhyScreen<'a> {
    pub screen: &'a Takeaway,
    pub step: usize,
    pub window: Window,
}

impl StatefulWidget for WhyScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let Self { screen, step, window } = self;
        let header = Header {
            title: screen.setup.preset.title(),
            rule: words::in_the_header(screen.setup.rules),
            aside: vec!["Why it wins".to_owned(), String::new()],
        };
        let body = header.over(area, buf);
        match screen.setup.rules.heaps.single() {
            Some(size) => {
                let picture = OneHeap { screen, size, step, window };
                let mut block = panel("Working back from the last one", window);
                if !window.is_compact() {
                    block = block.title_bottom(note(one_heap::legend()));
                }
                let next = if step < size {
                    format!("Next: {}", step + 1)
                } else {
                    "The pattern".to_owned()
                };
                let inner = framed(block, body, buf);
                let place = self.render_words(picture.sentences(), &next, inner, buf, drawn);
                picture.render(place, buf);
            }
            None => {
                let picture = BinarySum::new(screen, step > FIRST_STEP, window);
                let inner = framed(panel(picture.title(), window), body, buf);
                let sentences = picture.sentences();
                picture.render(self.render_words(sentences, "Take it", inner, buf, drawn), buf);
            }
        }
    }
}

impl WhyScreen<'_> {
    /// Returns the room that is left for the picture.
    fn render_words(
        &self,
        [first, second]: [String; 2],
        next: &str,
        area: Rect,
        buf: &mut Buffer,
        drawn: &mut Drawn,
    ) -> Rect {
        use Constraint::{Fill, Length};
        let first = wrapped(&first, area.width).into_iter().map(Line::bold);
        let text: Text = first.chain(wrapped(&second, area.width)).collect();
        let buttons = if self.window.is_compact() { 1 } else { 3 };
        // The picture should not jump as the sentences change, but it must have a row for each heap.
        let picture = cells(self.screen.setup.rules.heaps.len() + 1);
        let least = area.height.saturating_sub(picture + buttons).min(3);
        let rows = [Fill(1), Length(cells(text.height()).max(least)), Length(buttons)];
        let [picture, sentences, buttons] = area.layout(&Layout::vertical(rows));
        text.centered().render(sentences, buf);

        let next = if self.step == self.screen.last_step() { "Done" } else { next };
        let back = if self.step == FIRST_STEP { KeyCode::Esc } else { KeyCode::Left };
        let both = [("Back", back), (next, KeyCode::Enter)];
        let both = both.map(|(label, key)| Button::for_key(format!("{label:^11}"), key));
        Buttons::new(both, Some(1)).render(buttons, buf, drawn);
        picture
    }
}
