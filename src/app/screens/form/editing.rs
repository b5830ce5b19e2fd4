//! The keys that edit a text field, which are those of a shell's prompt.

use tui_input::{Input, InputRequest};

use crate::app::keys::key::Key;

pub fn request(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Char(typed) => InputRequest::InsertChar(typed),
        Key::Left | Key::Ctrl('b') => InputRequest::GoToPrevChar,
        Key::Right | Key::Ctrl('f') => InputRequest::GoToNextChar,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::WordLeft | Key::Alt('b' | 'B') => InputRequest::GoToPrevWord,
        Key::WordRight | Key::Alt('f' | 'F') => InputRequest::GoToNextWord,
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete | Key::Ctrl('d') => InputRequest::DeleteNextChar,
        Key::Ctrl('w') | Key::Alt('\x08') => InputRequest::DeletePrevWord,
        Key::Alt('d' | 'D') => InputRequest::DeleteNextWord,
        Key::Ctrl('u') => InputRequest::DeleteFromStart,
        Key::Ctrl('k') => InputRequest::DeleteTillEnd,
        Key::Ctrl('y') => InputRequest::Yank,
        _ => return None,
    })
}

pub fn adds_text(request: InputRequest) -> bool {
    matches!(request, InputRequest::InsertChar(_) | InputRequest::Yank)
}

/// A field is wholly selected on arrival. A move keeps its text, and any other edit clears it.
pub fn resolve_selection(input: &mut Input, request: InputRequest) {
    use InputRequest::{
        GoToEnd, GoToNextChar, GoToNextWord, GoToPrevChar, GoToPrevWord, GoToStart,
    };
    input.handle(GoToEnd);
    match request {
        GoToStart | GoToEnd | GoToPrevChar | GoToNextChar | GoToPrevWord | GoToNextWord => {}
        _ => *input = Input::default(),
    }
}
