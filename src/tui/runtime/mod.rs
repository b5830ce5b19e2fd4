//! The loop: sleep until something happens, update for all that is waiting, and draw once.

mod checks;
mod escapes;
mod input;
mod jobs;
pub mod mailbox;
mod panics;
pub mod save;
#[cfg_attr(not(unix), path = "signals_other.rs")]
mod signals;
#[cfg_attr(not(unix), path = "system_other.rs")]
#[cfg_attr(unix, path = "system_unix.rs")]
mod system;
mod terminal;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use self::mailbox::{Event, Mailbox};
use self::terminal::Terminal;
use super::effect::{Answer, Effect, Id};
use super::message::Msg;
use super::model::{Model, Start};
use super::store::games_file::GamesFile;
use super::store::record_file::RecordFile;
use super::store::state_folder;
use super::widgets::look::Look;
use crate::games::dice::FairRng;
use crate::sim::Threads;
use crate::sim::worker::Control;
pub use mailbox::NoThread;
pub use panics::reporting_panics;
pub use signals::{Interruptions, survive_file_limits};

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

/// Whether the terminal is ours to draw on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Standing {
    Foreground,
    Stopped,
    Background,
}

pub fn run(start: Start, seeds: FairRng, options: Options) -> io::Result<ExitCode> {
    let outcome = Runtime::new(start, seeds, options).and_then(|mut runtime| {
        let outcome = runtime.run();
        // A signal or a closed window leaves nobody to ask.
        runtime.send(Msg::Ending)?;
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
    terminal: Terminal,
    standing: Standing,
    mailbox: Mailbox,
    events: Receiver<Event>,
    timer: Option<(Id, Instant)>,
    /// The channel that steers each job. Dropping it cancels the job.
    jobs: BTreeMap<Id, Sender<Control>>,
    record: Option<RecordFile>,
    games: Option<GamesFile>,
    /// Fields are dropped in order, so by now the terminal is back and the jobs are cancelled.
    _clean_up: checks::CleanUp,
    /// Set when it is time to end.
    exit: Option<ExitCode>,
}

impl Runtime {
    fn new(start: Start, seeds: FairRng, options: Options) -> io::Result<Self> {
        let (mailbox, events) = Mailbox::new();
        // Signals are caught before the terminal is touched, so that none can leave it broken.
        system::forward_signals(&mailbox)?;
        let terminal = Terminal::new(options.mouse)?;
        let folder = state_folder::find().filter(|_| options.record);
        let record = options.record.then(|| RecordFile::new(folder.as_deref()));
        let (games, stored) =
            folder.map(|folder| GamesFile::open(folder, &mailbox)).transpose()?.unzip();
        let (model, effects) =
            Model::new(start, stored.unwrap_or_default(), terminal.size()?, seeds);
        mailbox.spawn(input::forward)?;
        let mut runtime = Self {
            model,
            options,
            terminal,
            standing: Standing::Background,
            mailbox,
            events,
            timer: None,
            jobs: BTreeMap::new(),
            record,
            games,
            _clean_up: checks::CleanUp,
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
        if self.standing == Standing::Background && system::is_in_foreground() {
            self.terminal.enter()?;
            self.standing = Standing::Foreground;
        }
        if self.standing == Standing::Foreground {
            self.send(Msg::Resize(self.terminal.size()?))?;
            let drawn = self.terminal.draw(&self.model, self.options.look)?;
            self.send(Msg::Drawn(drawn))?;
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
        match (self.standing, self.timer) {
            (Standing::Background, _) => self.events.recv_timeout(FOREGROUND_POLL).ok(),
            (_, Some((_, due))) => self.events.recv_timeout(due - now).ok().or_else(|| self.wait()),
            (_, None) => self.events.recv().ok(),
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::App(msg) => self.send(msg)?,
            Event::Resized => {
                self.terminal.repaint_next();
                self.send(Msg::Resize(self.terminal.size()?))?;
            }
            Event::StopRequested => self.stop(system::stop_process)?,
            Event::Continued => self.standing = Standing::Background,
            Event::Terminated(signal) => self.exit = Some(mailbox::exit_code_for(signal).into()),
            Event::Panicked => self.exit = Some(ExitCode::FAILURE),
            Event::Failed(error) => return Err(error),
        }
        Ok(())
    }

    fn send(&mut self, msg: Msg) -> io::Result<()> {
        let effects = crate::tui::model::update(&mut self.model, msg);
        self.perform(effects)
    }

    fn perform(&mut self, effects: Vec<Effect>) -> io::Result<()> {
        for effect in effects {
            match effect {
                Effect::Quit => self.exit = Some(ExitCode::SUCCESS),
                Effect::Suspend if system::has_job_control() => self.stop(system::stop_job)?,
                Effect::Suspend => {}
                Effect::Repaint => self.terminal.repaint_next(),
                Effect::Timer(id, delay) => self.timer = Some((id, Instant::now() + delay)),
                Effect::Start(id, job) => {
                    let ((sender, controls), threads) = (mpsc::channel(), self.options.threads);
                    self.jobs.insert(id, sender);
                    self.mailbox.spawn(move |mailbox| {
                        jobs::run(job, threads, controls, |answer| {
                            mailbox.send(Msg::Job(id, answer))
                        });
                    })?;
                }
                // A job that has finished no longer listens.
                Effect::Steer(id, control) => _ = self.jobs.get(&id).map(|job| job.send(control)),
                Effect::Cancel(id) => _ = self.jobs.remove(&id),
                Effect::Store(change) => _ = self.games.as_ref().map(|file| file.store(*change)),
                Effect::Record(played) => {
                    if let Some(reason) = self.record.as_mut().and_then(|file| file.append(&played))
                    {
                        self.send(Msg::Notice(reason))?;
                    }
                }
                // Done here and not on a thread, so that quitting cannot cut a file short.
                Effect::SaveMarks(id, reports) => {
                    self.send(Msg::Job(id, Answer::Saved(save::marks(&reports))))?
                }
                Effect::SaveCsv { id, stem, csv } => {
                    self.send(Msg::Job(id, Answer::Saved(save::csv(&stem, &csv))))?;
                }
            }
        }
        Ok(())
    }

    fn stop(&mut self, stop: fn() -> io::Result<()>) -> io::Result<()> {
        if self.standing != Standing::Stopped {
            self.terminal.leave();
            self.standing = Standing::Stopped;
            stop()?;
        }
        Ok(())
    }
}

#[cfg(all(test, unix))]
mod tests;
