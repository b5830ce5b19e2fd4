//! Takes over the terminal, and always gives it back.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::{self, ManuallyDrop};

use crossterm::cursor::{MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

use crate::tui::Drawn;

pub struct Terminal {
    /// Its own `Drop` reports failure with `eprintln!`, which panics once the window has closed.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
    entered: bool,
    needs_repaint: bool,
}

pub fn is_connected() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// crossterm's own command also asks for every motion of the mouse.
fn ask_for_clicks() -> io::Result<()> {
    const PRESSES_WITH_WIDE_COORDINATES: &str = "\x1b[?1000h\x1b[?1015h\x1b[?1006h";
    match cfg!(windows) {
        true => execute!(io::stdout(), EnableMouseCapture),
        false => execute!(io::stdout(), Print(PRESSES_WITH_WIDE_COORDINATES)),
    }
}

impl Terminal {
    pub fn new(mouse: bool) -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let inner = ManuallyDrop::new(ratatui::Terminal::new(backend)?);
        Ok(Self { inner, mouse, entered: false, needs_repaint: true })
    }

    pub fn enter(&mut self) -> io::Result<()> {
        // crossterm remembers being in raw mode, even after a shell has undone it.
        disable_raw_mode()?;
        enable_raw_mode()?;
        (self.entered, self.needs_repaint) = (true, true);
        execute!(io::stdout(), EnterAlternateScreen)?;
        if self.mouse {
            ask_for_clicks()?;
        }
        // The old Windows console has no bracketed paste, and is usable without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    /// Tries every step whatever became of the others: the terminal may be gone.
    pub fn leave(&mut self) {
        if mem::take(&mut self.entered) {
            if self.mouse {
                let _ = execute!(io::stdout(), DisableMouseCapture);
            }
            let _ = execute!(io::stdout(), DisableBracketedPaste);
            // Where there is no alternate screen, the prompt would land inside the last frame.
            let _ = execute!(
                io::stdout(),
                Clear(ClearType::All),
                MoveTo(0, 0),
                LeaveAlternateScreen,
                Show
            );
            let _ = disable_raw_mode();
        }
    }

    pub fn size(&self) -> io::Result<Size> {
        self.inner.size()
    }

    /// A terminal may scramble its contents when resized, even if it ends at the size it began.
    pub fn repaint_next(&mut self) {
        self.needs_repaint = true;
    }

    /// ratatui's `draw`, which writes only the cells that differ from the last frame.
    pub fn draw(&mut self, view: impl FnOnce(&mut Frame) -> Drawn) -> io::Result<Drawn> {
        if mem::take(&mut self.needs_repaint) {
            // `clear` would ask for the cursor's position, and the input thread would eat the answer.
            let size = self.size()?;
            self.inner.resize(size.into())?;
        }
        let mut drawn = Drawn::default();
        self.inner.draw(|frame| drawn = view(frame))?;
        self.inner.set_cursor_position(drawn.cursor)?;
        self.inner.hide_cursor()?;
        Ok(drawn)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.leave();
    }
}
