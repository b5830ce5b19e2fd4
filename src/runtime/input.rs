//! The input thread: crossterm's events become the app's messages.

use std::time::Duration;

use crossterm::event::{
    self as term, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::mailbox::{Event, Mailbox};
use super::{escapes, system};
use crate::app::{Key, Msg, Request};

const LINES_A_NOTCH: isize = 2;
/// How long the rest of an escape sequence may lag behind its first byte.
const ESCAPE_WAIT: Duration = Duration::from_millis(50);

/// This has a thread to itself because crossterm's read never returns once the window has closed.
pub fn forward(mailbox: &Mailbox) {
    loop {
        let events = match system::read_in_foreground(term::read) {
            Ok(term::Event::Key(key)) if cfg!(unix) && key.code == KeyCode::Esc => {
                escapes::completed(next_at_once)
            }
            Ok(event) => vec![event],
            Err(error) => return mailbox.post(Event::Failed(error)),
        };
        for event in events {
            let msg = match event {
                term::Event::Key(event) => key(event).map(Msg::Key),
                term::Event::Mouse(event) => mouse(event),
                term::Event::Paste(text) => Some(Msg::Paste(text)),
                term::Event::Resize(..) => {
                    mailbox.post(Event::Resized);
                    None
                }
                term::Event::FocusGained | term::Event::FocusLost => None,
            };
            msg.into_iter().for_each(|msg| mailbox.send(msg));
        }
    }
}

fn next_at_once() -> Option<term::Event> {
    term::poll(ESCAPE_WAIT).ok()?.then(term::read)?.ok()
}

fn key(event: KeyEvent) -> Option<Key> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        // Windows reports releases too, and AltGr as Ctrl with Alt.
        _ if event.is_release() => return None,
        KeyCode::Char(typed) if cfg!(windows) && control && alt => Key::Char(typed),
        KeyCode::Char(typed) if control && alt => Key::Alt(char::from(typed as u8 & 0x1f)),
        KeyCode::Char(typed) if control => Key::from_control(typed.to_ascii_lowercase()),
        KeyCode::Char(typed) if typed.is_control() => return None,
        KeyCode::Char(typed) if alt => Key::Alt(typed),
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Backspace if alt || control => Key::Alt('\x08'),
        KeyCode::Enter if alt && cfg!(unix) => Key::Alt('\n'),
        KeyCode::Tab if alt && cfg!(unix) => Key::Alt('\t'),
        KeyCode::Left if control || alt => Key::WordLeft,
        KeyCode::Right if control || alt => Key::WordRight,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::F(1) => Key::F1,
        _ => return None,
    })
}

fn mouse(event: MouseEvent) -> Option<Msg> {
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            Some(Msg::Click(Position::new(event.column, event.row)))
        }
        MouseEventKind::ScrollUp => Some(Request::Scroll(-LINES_A_NOTCH).into()),
        MouseEventKind::ScrollDown => Some(Request::Scroll(LINES_A_NOTCH).into()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    #[test]
    fn a_key_acts_when_pressed_or_repeated_and_not_when_released() {
        let kinds = [KeyEventKind::Press, KeyEventKind::Repeat, KeyEventKind::Release];
        let acts =
            |kind| key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind)).is_some();
        assert_eq!(kinds.map(acts), [true, true, false]);
    }

    #[test]
    fn ctrl_c_is_the_same_with_caps_lock_on() {
        assert_eq!(
            key(KeyEvent::new(KeyCode::Char('C'), KeyModifiers::CONTROL)),
            Some(Key::Ctrl('c'))
        );
    }
}
