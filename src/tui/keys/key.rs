//! Keys are crossterm's. One that has no meaning of its own may stand for a plainer one.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub fn ctrl(letter: char) -> KeyEvent {
    KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
}

/// Esc and a key that arrive together look like Alt with that key.
pub(super) fn esc_and_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<[KeyEvent; 2]> {
    let may_follow =
        matches!(code, KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab | KeyCode::Backspace);
    (cfg!(unix) && may_follow && modifiers.contains(KeyModifiers::ALT))
        .then(|| [KeyCode::Esc.into(), KeyEvent::new(code, modifiers - KeyModifiers::ALT)])
}

pub(super) fn plainer(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<KeyEvent> {
    Some(match (code, modifiers) {
        (KeyCode::Char(capital @ 'A'..='Z'), KeyModifiers::NONE | KeyModifiers::CONTROL) => {
            KeyEvent::new(KeyCode::Char(capital.to_ascii_lowercase()), modifiers)
        }
        (KeyCode::Char('h'), KeyModifiers::CONTROL) => KeyCode::Backspace.into(),
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => KeyCode::Enter.into(),
        (KeyCode::F(1), _) => KeyCode::Char('?').into(),
        (KeyCode::Char(_), KeyModifiers::CONTROL) | (_, KeyModifiers::NONE) => return None,
        // Windows reports AltGr as Ctrl with Alt.
        _ => code.into(),
    })
}
