//! What every screen needs from its surroundings: effects, the timer, ids, seeds and the record.

use std::time::Duration;

use super::{Effect, Msg};
use crate::record::{Played, Record};
use crate::rng::FairRng;

/// Names a timer or a run. None is used twice, so a message with an old one can be dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Id(u64);

#[derive(Debug, Clone)]
pub struct Context {
    pub seeds: FairRng,
    pub record: Record,
    effects: Vec<Effect>,
    /// The one timer that counts, and the message that it will deliver.
    timer: Option<(Id, Msg)>,
    ids_issued: u64,
}

impl Context {
    pub fn new(seeds: FairRng) -> Self {
        Self { seeds, record: Record::default(), effects: Vec::new(), timer: None, ids_issued: 0 }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn keep(&mut self, played: Played) {
        self.record.add(played.clone());
        self.emit(Effect::Record(played));
    }

    pub fn new_id(&mut self) -> Id {
        self.ids_issued += 1;
        Id(self.ids_issued)
    }

    /// Sends `msg` after `delay`, in place of whatever was waiting to be sent.
    pub fn after(&mut self, delay: Duration, msg: impl Into<Msg>) {
        let id = self.new_id();
        self.timer = Some((id, msg.into()));
        self.emit(Effect::Timer(id, delay));
    }

    pub fn cancel_timer(&mut self) {
        self.timer = None;
    }

    /// The message of a timer that has run out, unless it was replaced or cancelled first.
    pub fn ring(&mut self, rung: Id) -> Option<Msg> {
        self.timer.take_if(|(id, _)| *id == rung).map(|(_, msg)| msg)
    }

    pub fn seed_or_drawn(&mut self, seed: Option<u64>) -> u64 {
        seed.unwrap_or_else(|| self.seeds.short_seed().into())
    }
}
