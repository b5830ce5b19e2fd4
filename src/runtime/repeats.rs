//! Tells a key that is held down from one that is pressed again, which terminals do not.

use std::time::{Duration, Instant};

use crate::app::{Key, Msg};

/// Keyboards repeat at least this fast, and fingers do not.
const SLOWEST_REPEAT: Duration = Duration::from_millis(95);
/// Keys that come closer than this were typed ahead or delayed together, and their gap says nothing.
const SAME_BURST: Duration = Duration::from_millis(4);

#[derive(Default)]
pub struct Repeats {
    last: Option<(Key, Instant)>,
    held: bool,
}

impl Repeats {
    pub fn message(&mut self, key: Key, now: Instant) -> Msg {
        self.held = match self.last.replace((key, now)) {
            Some((last, then)) if last == key && now - then < SAME_BURST => self.held,
            Some((last, then)) => last == key && now - then < SLOWEST_REPEAT,
            None => false,
        };
        if self.held { Msg::Held(key) } else { Msg::Key(key) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn held(presses: &[(char, u64)]) -> String {
        let (mut repeats, start) = (Repeats::default(), Instant::now());
        let mark =
            |&(key, at)| match repeats.message(Key::Char(key), start + Duration::from_millis(at)) {
                Msg::Held(_) => 'H',
                _ => '.',
            };
        presses.iter().map(mark).collect()
    }

    #[test]
    fn a_repeat_is_held_and_a_tap_or_a_burst_is_not() {
        assert_eq!(
            held(&[('r', 0), ('r', 500), ('r', 533), ('r', 534), ('r', 620), ('r', 900)]),
            "..HHH."
        );
        assert_eq!(held(&[('r', 0), ('r', 0), ('r', 1), ('r', 150), ('x', 180)]), ".....");
    }
}
