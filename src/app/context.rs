//! What every screen needs from its surroundings: effects, ids and seeds.

use std::time::Duration;

use super::Effect;
use crate::rng::FairRng;

/// Names a timer or a run. None is used twice, so a message with an old one can be dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Id(u64);

#[derive(Debug, Clone)]
pub struct Context {
    pub seeds: FairRng,
    effects: Vec<Effect>,
    ids_issued: u64,
}

impl Context {
    pub fn new(seeds: FairRng) -> Self {
        Self { seeds, effects: Vec::new(), ids_issued: 0 }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn new_id(&mut self) -> Id {
        self.ids_issued += 1;
        Id(self.ids_issued)
    }

    pub fn timer(&mut self, delay: Duration) -> Id {
        let id = self.new_id();
        self.emit(Effect::Timer(id, delay));
        id
    }

    pub fn seed_or_drawn(&mut self, seed: Option<u64>) -> u64 {
        seed.unwrap_or_else(|| self.seeds.short_seed().into())
    }
}
