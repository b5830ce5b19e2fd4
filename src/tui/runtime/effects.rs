//! Doing what `update` has asked for.

use std::io;
use std::process::ExitCode;
use std::time::Instant;

use super::{Runtime, system};
use crate::tui::store::export;
use crate::tui::{Answer, Effect, Msg};

impl Runtime {
    pub(super) fn perform(&mut self, effects: Vec<Effect>) -> io::Result<()> {
        for effect in effects {
            match effect {
                Effect::Quit => self.exit = Some(ExitCode::SUCCESS),
                Effect::Suspend if system::has_job_control() => {
                    self.console.stop(system::stop_job)?
                }
                Effect::Suspend => {}
                Effect::Repaint => self.console.terminal.repaint_next(),
                Effect::Timer(id, delay) => self.timer = Some((id, Instant::now() + delay)),
                Effect::Start(id, job) => self.jobs.start(id, job, &self.mailbox)?,
                Effect::Steer(id, control) => self.jobs.steer(id, control),
                Effect::Cancel(id) => self.jobs.cancel(id),
                Effect::Store(change) => _ = self.games.as_ref().map(|file| file.store(*change)),
                Effect::Record(played) => {
                    if let Some(reason) = self.record.as_mut().and_then(|file| file.append(&played))
                    {
                        self.update(Msg::Notice(reason))?;
                    }
                }
                // Done here and not on a thread, so that quitting cannot cut a file short.
                Effect::SaveMarks(id, reports) => {
                    self.update(Msg::Job(id, Answer::Saved(export::marks(&reports))))?
                }
                Effect::SaveCsv { id, stem, csv } => {
                    self.update(Msg::Job(id, Answer::Saved(export::csv(&stem, &csv))))?;
                }
            }
        }
        Ok(())
    }
}
