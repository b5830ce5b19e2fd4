//! What carries over from a game to its rematches: the seed, the coach and the tally.

use crate::game::Player;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Win {
    winner: Player,
    helped: bool,
}

#[derive(Debug, Clone)]
pub struct Contest {
    /// The present game's seed.
    pub seed: u64,
    pub coach: bool,
    earlier: Vec<Win>,
    /// A game counts once, however often its ending is undone and played again.
    current: Option<Win>,
    helped: bool,
}

impl Contest {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, coach: false, earlier: Vec::new(), current: None, helped: false }
    }

    pub(super) fn toggle_coach(&mut self) {
        self.coach = !self.coach;
        self.note_help();
    }

    /// Notes that the present game has had undo, the coach or the map.
    pub(super) fn note_help(&mut self) {
        self.helped = true;
    }

    /// Help is held only against a winner who is a person.
    pub(super) fn record(&mut self, winner: Player, is_person: bool) {
        if self.current.is_none_or(|win| win.winner != winner) {
            self.current = Some(Win { winner, helped: self.helped && is_person });
        }
    }

    pub(super) fn next_game(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        self.earlier.extend(self.current.take());
        self.helped = self.coach;
    }

    pub fn wins(&self, player: Player) -> usize {
        self.all().filter(|win| win.winner == player).count()
    }

    pub fn helped_wins(&self) -> usize {
        self.all().filter(|win| win.helped).count()
    }

    fn all(&self) -> impl Iterator<Item = &Win> {
        self.earlier.iter().chain(&self.current)
    }
}
