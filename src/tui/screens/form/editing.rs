//! The keys that edit a text field, which are those of a shell's prompt.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::{Input, InputRequest};

pub fn request(key: KeyEvent) -> Option<InputRequest> {
    use KeyCode::{Backspace, Char, Delete, End, Home, Left, Right};
    const PLAIN: KeyModifiers = KeyModifiers::NONE;
    const CTRL: KeyModifiers = KeyModifiers::CONTROL;
    const ALT: KeyModifiers = KeyModifiers::ALT;
    Some(match (key.modifiers, key.code) {
        (PLAIN, Char(typed)) if !typed.is_control() => InputRequest::InsertChar(typed),
        (PLAIN, Left) | (CTRL, Char('b')) => InputRequest::GoToPrevChar,
        (PLAIN, Right) | (CTRL, Char('f')) => InputRequest::GoToNextChar,
        (_, Home) | (CTRL, Char('a')) => InputRequest::GoToStart,
        (_, End) | (CTRL, Char('e')) => InputRequest::GoToEnd,
        (_, Left) | (ALT, Char('b' | 'B')) => InputRequest::GoToPrevWord,
        (_, Right) | (ALT, Char('f' | 'F')) => InputRequest::GoToNextWord,
        (PLAIN, Backspace) => InputRequest::DeletePrevChar,
        (_, Delete) | (CTRL, Char('d')) => InputRequest::DeleteNextChar,
        (_, Backspace) | (CTRL, Char('w')) => InputRequest::DeletePrevWord,
        (ALT, Char('d' | 'D')) => InputRequest::DeleteNextWord,
        (CTRL, Char('u')) => InputRequest::DeleteFromStart,
        (CTRL, Char('k')) => InputRequest::DeleteTillEnd,
        (CTRL, Char('y')) => InputRequest::Yank,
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
