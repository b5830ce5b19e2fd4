//! The input thread: crossterm's events become the app's messages.

use std::time::Instant;

use crossterm::event::{
    self as term, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::mailbox::{Event, Mailbox};
use super::repeats::Repeats;
use super::system;
use crate::app::{Key, Msg};

const LINES_A_NOTCH: isize = 2;

/// This has a thread to itself because crossterm's read never returns once the window has closed.
pub fn forward(mailbox: &Mailbox) {
    let post = |msg: Msg| mailbox.send(msg);
    let mut repeats = Repeats::default();
    loop {
        match system::read_in_foreground(term::read) {
            Ok(term::Event::Key(key)) => {
                keys(key).map(|key| repeats.message(key, Instant::now())).for_each(post)
            }
            Ok(term::Event::Mouse(event)) => mouse(event).into_iter().for_each(post),
            Ok(term::Event::Paste(text)) => post(Msg::Paste(text)),
            Ok(term::Event::Resize(..)) => mailbox.post(Event::Resized),
            Ok(term::Event::FocusGained | term::Event::FocusLost) => {}
            Err(error) => return mailbox.post(Event::Failed(error)),
        }
    }
}

fn keys(event: KeyEvent) -> impl Iterator<Item = Key> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    let key = match event.code {
        // Windows reports releases too, and AltGr as Ctrl with Alt.
        _ if event.is_release() => None,
        KeyCode::Char(typed) if cfg!(windows) && control && alt => Some(Key::Char(typed)),
        KeyCode::Char('j') if control => Some(Key::Enter),
        KeyCode::Char('h') if control => Some(Key::Backspace),
        KeyCode::Char(typed) if control => Some(Key::Ctrl(typed)),
        KeyCode::Char(typed) => Some(Key::Char(typed)).filter(|_| !typed.is_control()),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Esc),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::BackTab => Some(Key::BackTab),
        KeyCode::Backspace | KeyCode::Delete => Some(Key::Backspace),
        KeyCode::Up => Some(Key::Up),
        KeyCode::Down => Some(Key::Down),
        KeyCode::Left => Some(Key::Left),
        KeyCode::Right => Some(Key::Right),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        KeyCode::Home => Some(Key::Home),
        KeyCode::End => Some(Key::End),
        _ => None,
    };
    // Esc and a one-byte key that arrive together read as Alt with that key.
    let one_byte =
        matches!(key, Some(Key::Char(_) | Key::Ctrl(_) | Key::Enter | Key::Tab | Key::Backspace));
    (cfg!(unix) && alt && one_byte).then_some(Key::Esc).into_iter().chain(key)
}

fn mouse(event: MouseEvent) -> Option<Msg> {
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            Some(Msg::Click(Position::new(event.column, event.row)))
        }
        MouseEventKind::ScrollUp => Some(Msg::Scroll(-LINES_A_NOTCH)),
        MouseEventKind::ScrollDown => Some(Msg::Scroll(LINES_A_NOTCH)),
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
            |kind| keys(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind)).count();
        assert_eq!(kinds.map(acts), [1, 1, 0]);
    }
}
