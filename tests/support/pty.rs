//! A program on a pseudo-terminal, with the screen that a user would see.
#![allow(dead_code, reason = "each test program that includes this uses a part of it")]

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::num::NonZero;
use std::os::fd::{AsFd, OwnedFd};
use std::path::PathBuf;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, fs};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action, tcflow, tcgetattr};

const DEADLINE: Duration = Duration::from_secs(30);

const END_OF_FRAME: &[u8] = b"\x1b[?25l";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const ESC: &str = "\x1b";

/// A command in a plain UTF-8 colour terminal, whatever the tests themselves run in.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let command = Command::new(program).env("TERM", "xterm-256color").env("LANG", "C.UTF-8");
    command
        .env("XDG_STATE_HOME", state_folder())
        .env_remove("LC_ALL")
        .env_remove("LC_CTYPE")
        .env_remove("NO_COLOR")
}

/// A new folder under `target`, so that no test reads or writes its user's record.
fn state_folder() -> PathBuf {
    let beside_the_tests = env::current_exe().unwrap().with_file_name("state");
    fs::create_dir_all(&beside_the_tests).unwrap();
    tempfile::tempdir_in(beside_the_tests).unwrap().path().to_owned()
}

pub struct Terminal {
    pty: Option<Pty>,
    pts: OwnedFd,
    child: Child,
    parser: vt100::Parser,
    modes_at_start: String,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    /// How much of it has reached the screen.
    shown: usize,
}

impl Terminal {
    pub fn run(command: Command) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let (pts, given) = (pts.as_fd().try_clone_to_owned().unwrap(), pts);
        let modes_at_start = modes(&pts);
        let child = command.spawn(given).unwrap();
        let parser = vt100::Parser::new(positive(24), positive(80), 0);
        Self { pty: Some(pty), pts, child, parser, modes_at_start, output: Vec::new(), shown: 0 }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.pty.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(positive(rows), positive(columns));
        self.pty.as_ref().unwrap().resize(Size::new(rows, columns)).unwrap();
        self
    }

    /// Puts text on the screen behind the program's back, as another process might.
    pub fn scribble(&mut self, text: &str) -> &mut Self {
        while self.pump() {}
        self.parser.process(text.as_bytes());
        self
    }

    /// As Ctrl-S does: the program's writes block from now on.
    pub fn stop_output(&mut self) -> &mut Self {
        tcflow(&self.pts, Action::OOff).unwrap();
        self
    }

    pub fn close_window(&mut self) -> &mut Self {
        self.pty = None;
        self
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Shows at most one more frame, so that a slow test cannot miss a brief one.
    /// Returns whether there was anything to show.
    pub fn pump(&mut self) -> bool {
        if self.shown == self.output.len() {
            self.read();
        }
        let waiting = &self.output[self.shown..];
        let end = waiting.windows(END_OF_FRAME.len()).position(|bytes| bytes == END_OF_FRAME);
        let length = end.map_or(waiting.len(), |at| at + END_OF_FRAME.len());
        self.parser.process(&waiting[..length]);
        self.shown += length;
        length > 0
    }

    /// Shows the rest of a frame that has only partly arrived.
    pub fn finish_frame(&mut self) {
        self.wait_until("the frame's end", |terminal| {
            terminal.output[..terminal.shown].ends_with(END_OF_FRAME)
        });
    }

    /// Takes in what arrives within a few milliseconds.
    fn read(&mut self) {
        let mut open: Vec<_> = self.pty.iter().map(|pty| PollFd::new(pty, PollFlags::IN)).collect();
        let ready = poll(&mut open, Some(&Timespec { tv_sec: 0, tv_nsec: 5_000_000 }));
        if let (Ok(1..), Some(mut pty)) = (ready, self.pty.as_ref()) {
            let mut bytes = [0; 1 << 14];
            let length = pty.read(&mut bytes).unwrap_or(0);
            self.output.extend(&bytes[..length]);
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < DEADLINE, "gave up waiting for {what}:\n{}", self.text());
            self.pump();
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("the exit", |terminal| terminal.child.try_wait().unwrap().is_some());
        while self.pump() {}
        self.child.wait().unwrap()
    }

    pub fn screen_is_restored(&self) -> bool {
        let screen = self.screen();
        let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !(screen.alternate_screen() || screen.hide_cursor() || mouse)
    }

    pub fn is_restored(&self) -> bool {
        self.screen_is_restored() && !self.screen().bracketed_paste() && self.modes_are_restored()
    }

    pub fn modes_are_restored(&self) -> bool {
        modes(&self.pts) == self.modes_at_start
    }

    #[track_caller]
    pub fn assert_exits_restored(&mut self, code: i32) {
        assert_eq!(self.wait_for_exit().code(), Some(code), "{}", self.text());
        assert!(self.is_restored(), "the terminal was left changed");
    }
}

fn positive(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).unwrap()
}

fn modes(pts: &OwnedFd) -> String {
    format!("{:?}", tcgetattr(pts).unwrap())
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
