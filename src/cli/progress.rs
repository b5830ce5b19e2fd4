//! A progress bar on standard error, if that is a terminal. It clears itself when dropped.

use std::env;
use std::io::{self, IsTerminal, Write};

use color_eyre::eyre::Result;
use crossterm::cursor::{MoveDown, MoveLeft, MoveRight, MoveToColumn, MoveUp};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{Command, queue};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle, TermLike};

pub fn is_seen() -> bool {
    io::stderr().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// `words` is the part of indicatif's template that follows the bar.
pub fn bar(length: u64, words: &str) -> Result<ProgressBar> {
    let target = if is_seen() {
        ProgressDrawTarget::term_like_with_hz(Box::new(WithAMargin), 20)
    } else {
        ProgressDrawTarget::hidden()
    };
    let style =
        ProgressStyle::with_template(&format!("[{{wide_bar}}] {words}"))?.progress_chars("#-");
    Ok(ProgressBar::with_draw_target(Some(length), target)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear))
}

/// indicatif fills the whole line, so the `^C` that a terminal echoes would start a new one, and
/// the bar would be left behind. This keeps room for it.
#[derive(Debug)]
struct WithAMargin;

fn send(command: impl Command) -> io::Result<()> {
    queue!(io::stderr(), command)
}

/// A terminal takes a move of 0 for a move of 1.
fn step<C: Command>(command: fn(u16) -> C, cells: usize) -> io::Result<()> {
    if cells == 0 { Ok(()) } else { send(command(cells as u16)) }
}

impl TermLike for WithAMargin {
    fn width(&self) -> u16 {
        terminal::size().map_or(80, |(columns, _)| columns).max(20) - 4
    }

    fn move_cursor_up(&self, lines: usize) -> io::Result<()> {
        step(MoveUp, lines)
    }

    fn move_cursor_down(&self, lines: usize) -> io::Result<()> {
        step(MoveDown, lines)
    }

    fn move_cursor_right(&self, columns: usize) -> io::Result<()> {
        step(MoveRight, columns)
    }

    fn move_cursor_left(&self, columns: usize) -> io::Result<()> {
        step(MoveLeft, columns)
    }

    fn write_line(&self, line: &str) -> io::Result<()> {
        send(Print(format!("{line}\n")))
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        send(Print(text))
    }

    fn clear_line(&self) -> io::Result<()> {
        send(MoveToColumn(0)).and_then(|()| send(Clear(ClearType::CurrentLine)))
    }

    fn flush(&self) -> io::Result<()> {
        io::stderr().flush()
    }
}
