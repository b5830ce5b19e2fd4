//! The keys that the app tells apart.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    /// With a letter, or with the control character of a key such as Backspace.
    Alt(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    WordLeft,
    WordRight,
    PageUp,
    PageDown,
    Home,
    End,
    F1,
}

impl Key {
    /// Terminals send some keys as Ctrl with a letter.
    pub fn from_control(letter: char) -> Self {
        match letter {
            'h' => Self::Backspace,
            'i' => Self::Tab,
            'j' | 'm' => Self::Enter,
            _ => Self::Ctrl(letter),
        }
    }

    /// What it counts as where it has no meaning of its own.
    pub(super) fn plainer(self) -> Vec<Self> {
        // Esc and a key that arrive together look like Alt with that key.
        let escape = cfg!(unix).then_some(Self::Esc).into_iter();
        match self {
            Self::Char(capital) if capital.is_ascii_uppercase() => {
                vec![Self::Char(capital.to_ascii_lowercase())]
            }
            Self::Alt(control @ '\x01'..='\x1a') => {
                escape.chain([Self::from_control(char::from(control as u8 | 0x60))]).collect()
            }
            Self::Alt(typed) => escape.chain([Self::Char(typed)]).collect(),
            Self::WordLeft => vec![Self::Left],
            Self::WordRight => vec![Self::Right],
            Self::Delete => vec![Self::Backspace],
            Self::F1 => vec![Self::Char('?')],
            _ => Vec::new(),
        }
    }
}
