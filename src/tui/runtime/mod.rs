//! The loop: sleep until something happens, update for all that is waiting, and draw once.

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
use self::mailbox::{Event, Mailbox};
pub use self::panics::reporting_panics;
pub use self::signals::{Interruptions, survive_file_limits};
use super::store::games_file::GamesFile;
use super::store::record_file::RecordFile;
use super::store::state_folder;
use super::widgets::Look;
use super::{Id, Model, Msg, Start, update};
use crate::games::dice::FairRng;
use crate::sim::Threads;

/// Even an endless stream of events gets a frame this often.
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
        let farewell = runtime.model.farewell();
        drop(runtime);
        let _ = io::stdout().write_all(farewell.as_bytes());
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
    events: Receiver<Event>,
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
        let (mailbox, events) = Mailbox::new();
        // Signals are caught before the terminal is touched, so that none can leave it broken.
        system::forward_signals(&mailbox)?;
        let console = Console::new(options.mouse)?;
        let folder = state_folder::find().filter(|_| options.record);
        let record = options.record.then(|| RecordFile::new(folder.as_deref()));
        let (games, stored) =
            folder.map(|folder| GamesFile::open(folder, &mailbox)).transpose()?.unzip();
        let mut model = Model::new(stored.unwrap_or_default(), console.terminal.size()?, seeds);
        let effects = update::start(&mut model, start);
        mailbox.spawn(input::forward)?;
        let mut runtime = Self {
            model,
            options,
            console,
            mailbox,
            events,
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
            let drawn = self.console.terminal.draw(&self.model, self.options.look)?;
            self.update(Msg::Drawn(drawn))?;
        }
        Ok(())
    }

    fn wait_and_drain(&mut self) -> io::Result<()> {
        let mut next = self.wait();
        let until = Instant::now() + LONGEST_DRAIN;
        while let Some(event) = next
            && self.exit.is_none()
        {
            self.handle(event)?;
            next = (Instant::now() < until).then(|| self.events.try_recv().ok()).flatten();
        }
        Ok(())
    }

    fn wait(&mut self) -> Option<Event> {
        let now = Instant::now();
        if let Some((id, _)) = self.timer.take_if(|(_, due)| *due <= now) {
            return Some(Event::App(Msg::Timer(id)));
        }
        match (self.console.standing, self.timer) {
            (Standing::Background, _) => self.events.recv_timeout(FOREGROUND_POLL).ok(),
            (_, Some((_, due))) => self.events.recv_timeout(due - now).ok().or_else(|| self.wait()),
            (_, None) => self.events.recv().ok(),
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::App(msg) => self.update(msg)?,
            Event::Resized => {
                self.console.terminal.repaint_next();
                self.update(Msg::Resize(self.console.terminal.size()?))?;
            }
            Event::StopRequested => self.console.stop(system::stop_process)?,
            Event::Continued => self.console.standing = Standing::Background,
            Event::Terminated(signal) => self.exit = Some(mailbox::exit_code_for(signal).into()),
            Event::Panicked => self.exit = Some(ExitCode::FAILURE),
            Event::Failed(error) => return Err(error),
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
