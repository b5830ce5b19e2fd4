//! What a screen needs to know about the window that it is drawn in.

use ratatui::layout::Size;

use super::Look;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Room {
    /// From 40x12.
    Compact,
    /// From 76x22.
    Normal,
    /// From 120x36: a projector.
    Large,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

#[derive(Debug, Clone, Copy)]
pub struct Window {
    pub room: Room,
    pub charset: Charset,
    pub colour: bool,
}

impl Window {
    pub fn new(size: Size, look: Look) -> Self {
        let room = match (size.width, size.height) {
            (120.., 36..) => Room::Large,
            (76.., 22..) => Room::Normal,
            _ => Room::Compact,
        };
        let charset = if look.ascii { Charset::Ascii } else { Charset::Unicode };
        Self { room, charset, colour: look.colour }
    }

    pub fn is_compact(self) -> bool {
        self.room == Room::Compact
    }

    pub fn is_large(self) -> bool {
        self.room == Room::Large
    }
}
