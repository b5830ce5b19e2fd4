//! The loop: sleep until something happens, update for all that is waiting, and draw once.
//!
//! All comes to it as [`Mail`], on one channel. The [`input`] thread posts each key that crossterm
//! reads as a `Msg::Key`, and the threads of [`jobs`] post their answers as a `Msg::Job`.
//!
//! What it does about each hazard of a terminal:
//!
//! - A terminating signal: restores the terminal and exits; after 2 s it exits even if a write is stuck. A printed
//!   run clears its bar, and then dies by the signal.
//! - A signal that was ignored at the start: leaves it ignored.
//! - The window closes: exits, with or without SIGHUP. Input has its own thread, since crossterm's read then never
//!   returns.
//! - Ctrl-Z, SIGTSTP: restores and stops. After `bg` it runs on unseen, and after `fg` it redraws. With no shell to
//!   return to, Ctrl-Z does nothing.
//! - A panic on any thread: restores, then prints color-eyre's report and exits 1.
//! - A burst of keys: reads through crossterm's `use-dev-tty`, which does not stall at 1024 bytes.
//! - A paste: goes to a text field, or nowhere. On Windows crossterm reports none, so in every console it arrives
//!   as keys.
//! - Esc and a key in one write: counts as both, unless it is one of a text field's Alt keys, or the key itself
//!   begins with Esc.
//! - An arrow whose bytes come apart: waits 50 ms after an Esc for the rest.
//! - A tiny or huge window: everything is clipped to its area. Below 40x12 a notice shows, and only quitting and
//!   suspending work.

mod checks;
mod effects;
mod escapes;
mod input;
mod job_control;
mod jobs;
pub mod mailbox;
mod panics;
#[cfg_attr(not(unix), path = "signals_other.rs")]
mod signals;
#[cfg_attr(not(unix), path = "system_other.rs")]
#[cfg_attr(unix, path = "system_unix.rs")]
mod system;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use self::job_control::{Console, Standing};
use self::jobs::Jobs;
pub use self::mailbox::NoThread;
use self::mailbox::{Mail, Mailbox};
pub use self::panics::reporting_panics;
pub use self::signals::{Interruptions, survive_file_limits};
use super::store::games_file::GamesFile;
use super::store::record_file::RecordFile;
use super::store::state_folder;
use super::view::view;
use super::widgets::Look;
use super::{Id, Model, Msg, Start, update};
use crate::games::dice::FairRng;
use crate::sim::Threads;

/// Even an endless stream of messages gets a frame this often.
const LONGEST_DRAIN: Duration = Duration::from_millis(20);
/// Nothing announces that a running job has been brought to the foreground, so it has to ask.
const FOREGROUND_POLL: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy)]
pub struct Options {
    pub look: Look,
    pub mouse: bool,
    pub record: bool,
    pub threads: Threads,
}

pub fn run(start: Start, seeds: FairRng, options: Options) -> io::Result<ExitCode> {
    let outcome = Runtime::new(start, seeds, options).and_then(|mut runtime| {
        let outcome = runtime.run();
        // A signal or a closed window leaves nobody to ask.
        if !outcome.as_ref().is_ok_and(|code| *code == ExitCode::SUCCESS) {
            runtime.update(Msg::Terminated)?;
        }
        let (farewell, games) = (runtime.model.farewell(), runtime.games.take());
        drop(runtime);
        let _ = io::stdout().write_all(farewell.as_bytes());
        if let Some(Err(notice)) = games.map(GamesFile::close) {
            let _ = writeln!(io::stderr(), "{notice}");
        }
        outcome
    });
    match outcome {
        Err(_) if !terminal::is_connected() => Ok(mailbox::exit_code_for(mailbox::HANG_UP).into()),
        outcome => outcome,
    }
}

struct Runtime {
    model: Model,
    options: Options,
    console: Console,
    mailbox: Mailbox,
    inbox: Receiver<Mail>,
    timer: Option<(Id, Instant)>,
    record: Option<RecordFile>,
    games: Option<GamesFile>,
    /// Fields are dropped in order, so the terminal is back before the jobs are waited for.
    jobs: Jobs,
    /// Set when it is time to end.
    exit: Option<ExitCode>,
}

impl Runtime {
    fn new(start: Start, seeds: FairRng, options: Options) -> io::Result<Self> {
        let (mailbox, inbox) = Mailbox::new();
        // Signals are caught before the terminal is touched, so that none can leave it broken.
        system::forward_signals(&mailbox)?;
        let console = Console::new(options.mouse)?;
        let folder = state_folder::find();
        let record = options.record.then(|| RecordFile::new(folder.as_deref()));
        let (games, stored) =
            options.record.then(|| GamesFile::open(folder, &mailbox)).transpose()?.unzip();
        let mut model = Model::new(stored.unwrap_or_default(), console.terminal.size()?, seeds);
        let effects = update::start(&mut model, start);
        mailbox.spawn(input::forward)?;
        let mut runtime = Self {
            model,
            options,
            console,
            mailbox,
            inbox,
            timer: None,
            record,
            games,
            jobs: Jobs::new(options.threads),
            exit: None,
        };
        runtime.perform(effects)?;
        Ok(runtime)
    }

    fn run(&mut self) -> io::Result<ExitCode> {
        self.draw()?;
        // However long the record is, the first frame does not wait for it.
        if let Some(read) = self.record.as_ref().and_then(RecordFile::reading) {
            self.mailbox.spawn(move |mailbox| mailbox.send(Msg::RecordRead(read())))?;
        }
        loop {
            self.wait_and_drain()?;
            if let Some(code) = self.exit {
                return Ok(code);
            }
            self.draw()?;
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        if self.console.claim()? {
            self.update(Msg::Resize(self.console.terminal.size()?))?;
            let drawn =
                self.console.terminal.draw(|frame| view(&self.model, frame, self.options.look))?;
            self.update(Msg::Drawn(drawn))?;
        }
        Ok(())
    }

    fn wait_and_drain(&mut self) -> io::Result<()> {
        let mut next = self.wait();
        let until = Instant::now() + LONGEST_DRAIN;
        while let Some(mail) = next
            && self.exit.is_none()
        {
            self.handle(mail)?;
            next = (Instant::now() < until).then(|| self.inbox.try_recv().ok()).flatten();
        }
        Ok(())
    }

    fn wait(&mut self) -> Option<Mail> {
        let now = Instant::now();
        if let Some((id, _)) = self.timer.take_if(|(_, due)| *due <= now) {
            return Some(Mail::App(Msg::Timer(id)));
        }
        match (self.console.standing, self.timer) {
            (Standing::Background, _) => self.inbox.recv_timeout(FOREGROUND_POLL).ok(),
            (_, Some((_, due))) => self.inbox.recv_timeout(due - now).ok().or_else(|| self.wait()),
            (_, None) => self.inbox.recv().ok(),
        }
    }

    fn handle(&mut self, mail: Mail) -> io::Result<()> {
        match mail {
            Mail::App(msg) => self.update(msg)?,
            Mail::Resized => {
                self.console.terminal.repaint_next();
                self.update(Msg::Resize(self.console.terminal.size()?))?;
            }
            Mail::StopRequested => self.console.stop(system::stop_process)?,
            Mail::Continued => self.console.standing = Standing::Background,
            Mail::Terminated(signal) => self.exit = Some(mailbox::exit_code_for(signal).into()),
            Mail::Panicked => self.exit = Some(ExitCode::FAILURE),
            Mail::Failed(error) => return Err(error),
        }
        Ok(())
    }

    fn update(&mut self, msg: Msg) -> io::Result<()> {
        let effects = update::update(&mut self.model, msg);
        self.perform(effects)
    }
}

#[cfg(all(test, unix))]
mod tests;
