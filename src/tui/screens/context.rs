//! What every screen needs from its surroundings: effects, the timer, jobs, seeds and the record.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Entry;
use crate::games::dice::FairRng;
use crate::tui::store::Record;
use crate::tui::{Effect, Id, Job};

#[derive(Debug, Clone)]
pub struct Context {
    pub seeds: FairRng,
    pub record: Record,
    /// The entry whose screen is acting, and so owns the jobs that are started.
    pub entry: Entry,
    pub effects: Vec<Effect>,
    /// The one timer that counts. It belongs to the screen on show.
    pub timer: Option<Id>,
    /// Whose each job is. An answer from any other is dropped.
    pub jobs: BTreeMap<Id, Entry>,
    ids_issued: u64,
}

impl Context {
    pub fn new(seeds: FairRng, entry: Entry) -> Self {
        let (record, effects, jobs) = Default::default();
        Self { seeds, record, entry, effects, timer: None, jobs, ids_issued: 0 }
    }

    fn new_id(&mut self) -> Id {
        self.ids_issued += 1;
        Id(self.ids_issued)
    }

    /// Replaces the timer, or with `None` stops it.
    pub fn set_timer(&mut self, delay: Option<Duration>) {
        self.timer = delay.map(|_| self.new_id());
        self.effects.extend(self.timer.zip(delay).map(|(id, delay)| Effect::Timer(id, delay)));
    }

    /// An id under which the acting screen gets answers.
    pub fn listen(&mut self) -> Id {
        let id = self.new_id();
        self.jobs.insert(id, self.entry);
        id
    }

    pub fn start(&mut self, job: Job) -> Id {
        let id = self.listen();
        self.effects.push(Effect::Start(id, job));
        id
    }

    /// Cancels the job in `slot`, and starts this one in its place.
    pub fn replace(&mut self, slot: &mut Option<Id>, job: Option<Job>) {
        if let Some(old) = slot.filter(|old| self.jobs.remove(old).is_some()) {
            self.effects.push(Effect::Cancel(old));
        }
        *slot = job.map(|job| self.start(job));
    }

    /// Cancels every job of the acting screen.
    pub fn cancel_jobs(&mut self) {
        let own = self.jobs.iter().filter(|(_, entry)| **entry == self.entry);
        self.effects.extend(own.map(|(id, _)| Effect::Cancel(*id)));
        self.jobs.retain(|_, entry| *entry != self.entry);
    }

    pub fn seed_or_drawn(&mut self, seed: Option<u64>) -> u64 {
        seed.unwrap_or_else(|| self.seeds.short_seed().into())
    }
}
