//! Puts an escape sequence back together when its first byte came alone, as over a slow link.
//!
//! crossterm reports such a byte as Esc at once, and the rest as letters.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

/// Called after an Esc. `next` gives the following event, if one comes in time.
pub fn completed(mut next: impl FnMut() -> Option<Event>) -> Vec<Event> {
    let escape = Event::Key(KeyCode::Esc.into());
    let Some(second) = next() else { return vec![escape] };
    if !matches!(typed(&second), Some('[' | 'O')) {
        return vec![escape, second];
    }
    let mut parameters = String::new();
    while let Some(event) = next() {
        match typed(&event) {
            Some(parameter @ '0'..='?') => parameters.push(parameter),
            Some(last) => return decoded(&parameters, last).into_iter().collect(),
            None => return vec![event],
        }
    }
    if parameters.is_empty() { vec![escape, second] } else { Vec::new() }
}

fn typed(event: &Event) -> Option<char> {
    event.as_key_event()?.code.as_char()
}

fn decoded(parameters: &str, last: char) -> Option<Event> {
    let numbers: Vec<u16> = parameters
        .trim_start_matches('<')
        .split(';')
        .filter_map(|number| number.parse::<u16>().ok())
        .collect();
    let code = match (last, &numbers[..]) {
        ('A', _) => KeyCode::Up,
        ('B', _) => KeyCode::Down,
        ('C', _) => KeyCode::Right,
        ('D', _) => KeyCode::Left,
        ('Z', _) => KeyCode::BackTab,
        ('H', _) | ('~', [1 | 7, ..]) => KeyCode::Home,
        ('F', _) | ('~', [4 | 8, ..]) => KeyCode::End,
        ('P', _) | ('~', [11, ..]) => KeyCode::F(1),
        ('~', [3, ..]) => KeyCode::Delete,
        ('~', [5, ..]) => KeyCode::PageUp,
        ('~', [6, ..]) => KeyCode::PageDown,
        ('M', &[button, column, row]) => return mouse(button, column, row),
        _ => return None,
    };
    let modifiers = match numbers.get(1) {
        Some(3) => KeyModifiers::ALT,
        Some(5) => KeyModifiers::CONTROL,
        _ => KeyModifiers::NONE,
    };
    Some(Event::Key(KeyEvent::new(code, modifiers)))
}

fn mouse(button: u16, column: u16, row: u16) -> Option<Event> {
    let kind = match button {
        0 => MouseEventKind::Down(MouseButton::Left),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    Some(Event::Mouse(MouseEvent {
        kind,
        column: column.checked_sub(1)?,
        row: row.checked_sub(1)?,
        modifiers: KeyModifiers::NONE,
    }))
}

#[cfg(test)]
mod tests {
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
            ("[15~", &[]),
            ("[<0;5;7m", &[]),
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
