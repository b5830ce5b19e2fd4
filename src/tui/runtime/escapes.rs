//! Puts an escape sequence back together when its first byte came alone, as over a slow link.
//!
//! crossterm reports such a byte as Esc at once, and the rest as letters.

use crossterm::event::{Event, KeyCode};

/// Called after an Esc. `next` gives the following event, if one comes in time.
pub fn completed(mut next: impl FnMut() -> Option<Event>) -> Vec<Event> {
    let escape = Event::Key(KeyCode::Esc.into());
    let Some(second) = next() else { return vec![escape] };
    let Some(opener @ ('[' | 'O')) = typed(&second) else { return vec![escape, second] };
    let mut sequence = format!("\x1b{opener}");
    while let Some(event) = next() {
        let Some(letter) = typed(&event) else { return vec![event] };
        sequence.push(letter);
        if !matches!(letter, '0'..='?') {
            return Vec::from_iter(parsed(&sequence));
        }
    }
    if sequence.ends_with(opener) { vec![escape, second] } else { Vec::new() }
}

fn typed(event: &Event) -> Option<char> {
    event.as_key_event()?.code.as_char()
}

fn parsed(sequence: &str) -> Option<Event> {
    terminput_crossterm::to_crossterm(terminput::Event::parse_from(sequence.as_bytes()).ok()??).ok()
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers, MouseEvent};

    use super::*;

    fn after_escape(text: &str) -> Vec<Event> {
        let mut letters = text.chars().map(|letter| Event::Key(KeyCode::Char(letter).into()));
        completed(|| letters.next())
    }

    #[test]
    fn the_rest_of_a_sequence_makes_its_key_and_anything_else_follows_an_esc() {
        let keys = |codes: &[KeyCode]| {
            codes.iter().map(|&code| Event::Key(code.into())).collect::<Vec<_>>()
        };
        for (text, codes) in [
            ("[B", &[KeyCode::Down][..]),
            ("OA", &[KeyCode::Up]),
            ("[3~", &[KeyCode::Delete]),
            ("[99~", &[]),
            ("", &[KeyCode::Esc]),
            ("q", &[KeyCode::Esc, KeyCode::Char('q')]),
            ("[", &[KeyCode::Esc, KeyCode::Char('[')]),
        ] {
            assert_eq!(after_escape(text), keys(codes), "{text}");
        }
        assert_eq!(
            after_escape("[1;5D"),
            [Event::Key(KeyEvent::new(KeyCode::Left, KeyModifiers::CONTROL))]
        );
        assert!(matches!(
            after_escape("[<0;5;7M")[..],
            [Event::Mouse(MouseEvent { column: 4, row: 6, .. })]
        ));
    }
}
