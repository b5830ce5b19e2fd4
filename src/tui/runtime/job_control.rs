//! The terminal, as Ctrl-Z, `bg` and `fg` give it and take it away.

use std::io;

use super::system;
use super::terminal::Terminal;

/// Whether the terminal is ours to draw on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Foreground,
    Stopped,
    Background,
}

pub struct Console {
    pub terminal: Terminal,
    pub standing: Standing,
}

impl Console {
    pub fn new(mouse: bool) -> io::Result<Self> {
        Ok(Self { terminal: Terminal::new(mouse)?, standing: Standing::Background })
    }

    /// Takes the terminal if it has become ours, and returns whether it can be drawn on.
    pub fn claim(&mut self) -> io::Result<bool> {
        if self.standing == Standing::Background && system::is_in_foreground() {
            self.terminal.enter()?;
            self.standing = Standing::Foreground;
        }
        Ok(self.standing == Standing::Foreground)
    }

    pub fn stop(&mut self, stop: fn() -> io::Result<()>) -> io::Result<()> {
        if self.standing != Standing::Stopped {
            self.terminal.leave();
            self.standing = Standing::Stopped;
            stop()?;
        }
        Ok(())
    }
}
