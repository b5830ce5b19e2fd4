//! A pseudo-terminal, and what it shows of the program on its far side.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, thread};

use pty_process::blocking::{Command, Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::termios::{
    LocalModes, OptionalActions, Termios, Winsize, tcgetattr, tcgetwinsize, tcsetattr, tcsetwinsize,
};

/// Whether [`Terminal::is_being_read`] tells the truth on this system.
pub static SHOWS_READERS: LazyLock<bool> = LazyLock::new(|| {
    env::var_os("TOOTHPICK_WAITING").is_none_or(|way| way != "silence") && trial().unwrap_or(false)
});

/// It must say no while nobody reads, which gVisor fails, and yes while `cat` does, which macOS fails.
fn trial() -> io::Result<bool> {
    let (mut terminal, pts) = Terminal::open()?;
    if terminal.is_being_read() {
        return Ok(false);
    }
    let mut cat = Command::new("/bin/cat").spawn(pts).map_err(io_error)?;
    // Once it has repeated a line, it has started, and is about to read again.
    terminal.type_line("");
    terminal.read_into(&mut Vec::new(), Duration::from_secs(5));
    let start = Instant::now();
    while !terminal.is_being_read() && start.elapsed() < Duration::from_millis(300) {
        thread::sleep(Duration::from_micros(100));
    }
    let is_shown = terminal.is_being_read();
    drop(terminal);
    cat.kill().and_then(|()| cat.wait()).map(|_| is_shown)
}

pub struct Terminal {
    pty: Pty,
    /// The program's side, opened again so that it can be asked without blocking.
    far_side: OwnedFd,
    modes: Termios,
}

impl Terminal {
    pub fn open() -> io::Result<(Self, Pts)> {
        let (pty, pts) = pty_process::blocking::open().map_err(io_error)?;
        pty.resize(pty_process::Size::new(50, 200)).map_err(io_error)?;
        let flags = OFlags::RDWR | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
        let far_side = rustix::fs::open(rustix::pty::ptsname(&pty, [])?, flags, Mode::empty())?;
        let mut modes = tcgetattr(&far_side)?;
        modes.local_modes.remove(LocalModes::ECHO);
        tcsetattr(&far_side, OptionalActions::Now, &modes)?;
        Ok((Self { pty, far_side, modes }, pts))
    }

    /// Undoes what a run has left: its modes, and the text that neither side has read.
    pub fn reset(&mut self) -> io::Result<()> {
        tcsetattr(&self.far_side, OptionalActions::Now, &self.modes)?;
        while self.has_unread_input() && rustix::io::read(&self.far_side, &mut [0; 256])? > 0 {}
        while self.read_into(&mut Vec::new(), Duration::ZERO) {}
        Ok(())
    }

    /// The path by which a program can open its side.
    pub fn name(&self) -> io::Result<PathBuf> {
        Ok(rustix::pty::ptsname(&self.pty, [])?.to_string_lossy().into_owned().into())
    }

    pub fn type_line(&mut self, line: &str) {
        // A program that has gone is noticed when it is listened to.
        let _ = self.pty.write_all(format!("{line}\n").as_bytes());
    }

    /// The count is kept as the width in pixels, which a program can read and has no other use for.
    pub fn count_an_answer(&self) {
        let _ = tcgetwinsize(&self.far_side).and_then(|size| {
            tcsetwinsize(
                &self.far_side,
                Winsize { ws_xpixel: size.ws_xpixel.wrapping_add(1), ..size },
            )
        });
    }

    pub fn has_unread_input(&self) -> bool {
        is_readable(&self.far_side, Duration::ZERO)
    }

    /// Linux lets one reader at a time into a terminal. While one is blocked there, even a read of
    /// no bytes would have to wait, and says so.
    pub fn is_being_read(&self) -> bool {
        !self.has_unread_input()
            && rustix::io::read(&self.far_side, &mut [0_u8; 0]) == Err(Errno::AGAIN)
    }

    /// Returns whether anything came.
    pub fn read_into(&mut self, output: &mut Vec<u8>, wait: Duration) -> bool {
        let mut bytes = [0; 1 << 12];
        let length =
            if is_readable(&self.pty, wait) { self.pty.read(&mut bytes).unwrap_or(0) } else { 0 };
        output.extend(&bytes[..length]);
        length > 0
    }
}

pub fn is_readable(terminal: &impl AsFd, wait: Duration) -> bool {
    let timeout = Timespec::try_from(wait).unwrap_or_default();
    let mut polled = [PollFd::new(terminal, PollFlags::IN)];
    // macOS cannot poll a terminal, but can say how much is waiting in it.
    match poll(&mut polled, Some(&timeout)) {
        Ok(_) if polled[0].revents().contains(PollFlags::NVAL) => {
            thread::sleep(wait.min(Duration::from_millis(5)));
            rustix::io::ioctl_fionread(terminal).is_ok_and(|waiting| waiting > 0)
        }
        _ => polled[0].revents().contains(PollFlags::IN),
    }
}

pub fn io_error(error: pty_process::Error) -> io::Error {
    match error {
        pty_process::Error::Io(error) => error,
        other => io::Error::other(other),
    }
}
