//! The input thread: crossterm's events become the app's messages.

use std::time::Duration;

use crossterm::event::{
    self as term, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind,
};

use super::mailbox::{Mail, Mailbox};
use super::{escapes, system};
use crate::tui::Msg;
use crate::tui::screens::Request;

const LINES_A_NOTCH: isize = 2;
/// How long the rest of an escape sequence may lag behind its first byte.
const ESCAPE_WAIT: Duration = Duration::from_millis(50);

/// This has a thread to itself because crossterm's read never returns once the window has closed.
pub fn forward(mailbox: &Mailbox) {
    loop {
        let events = match system::read_in_foreground(term::read) {
            Ok(term::Event::Key(key)) if cfg!(unix) && key.code == KeyCode::Esc => {
                escapes::completed(|| term::poll(ESCAPE_WAIT).ok()?.then(term::read)?.ok())
            }
            Ok(event) => vec![event],
            Err(error) => return mailbox.post(Mail::Failed(error)),
        };
        events.into_iter().filter_map(translated).for_each(|event| mailbox.post(event));
    }
}

fn translated(event: term::Event) -> Option<Mail> {
    Some(Mail::App(match event {
        // Windows reports releases too. Shift is already in the character.
        term::Event::Key(key) if !key.is_release() => {
            Msg::Key(KeyEvent::new(key.code, key.modifiers - KeyModifiers::SHIFT))
        }
        term::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Msg::Click((mouse.column, mouse.row).into()),
            MouseEventKind::ScrollUp => Request::Scroll(-LINES_A_NOTCH).into(),
            MouseEventKind::ScrollDown => Request::Scroll(LINES_A_NOTCH).into(),
            _ => return None,
        },
        term::Event::Paste(text) => Msg::Paste(text),
        term::Event::Resize(..) => return Some(Mail::Resized),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    #[test]
    fn a_key_acts_when_pressed_or_repeated_and_not_when_released() {
        let kinds = [KeyEventKind::Press, KeyEventKind::Repeat, KeyEventKind::Release];
        let key = |kind| KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind);
        let acts = |kind| translated(term::Event::Key(key(kind))).is_some();
        assert_eq!(kinds.map(acts), [true, true, false]);
    }
}
