//! Keys are crossterm's. One that has no meaning of its own may stand for a plainer one.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub fn ctrl(letter: char) -> KeyEvent {
    KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
}

pub(super) fn plainer(KeyEvent { code, modifiers, .. }: KeyEvent) -> Vec<KeyEvent> {
    let key = KeyEvent::new;
    match (code, modifiers) {
        // Esc and a key that arrive together look like Alt with that key.
        (KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab | KeyCode::Backspace, _)
            if cfg!(unix) && modifiers.contains(KeyModifiers::ALT) =>
        {
            vec![KeyCode::Esc.into(), key(code, modifiers - KeyModifiers::ALT)]
        }
        (KeyCode::Char(capital @ 'A'..='Z'), KeyModifiers::NONE | KeyModifiers::CONTROL) => {
            vec![key(KeyCode::Char(capital.to_ascii_lowercase()), modifiers)]
        }
        (KeyCode::Char('h'), KeyModifiers::CONTROL) => vec![KeyCode::Backspace.into()],
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => vec![KeyCode::Enter.into()],
        (KeyCode::F(1), _) => vec![KeyCode::Char('?').into()],
        (KeyCode::Char(_), KeyModifiers::CONTROL) | (_, KeyModifiers::NONE) => Vec::new(),
        // Windows reports AltGr as Ctrl with Alt.
        _ => vec![code.into()],
    }
}
