//! What carries over from a game to its rematches: the seed, the coach and the tally.

use crate::game::Player;
use crate::record::{PUZZLE, Played};

/// What is being played, in the record's words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Billing {
    pub game: &'static str,
    pub rules: String,
    pub opponent: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Win {
    winner: Player,
    helped: bool,
    opponent: String,
}

#[derive(Debug, Clone)]
pub struct Contest {
    /// The present game's seed.
    pub seed: u64,
    pub coach: bool,
    billing: Billing,
    earlier: Vec<Win>,
    /// A game counts once, however often its ending is undone and played again.
    current: Option<Win>,
    helped: bool,
}

impl Contest {
    /// New settings keep the coach and the tallies from `before`.
    pub(super) fn new(billing: Billing, seed: u64, before: Option<Self>) -> Self {
        let coach = before.as_ref().is_some_and(|before| before.coach);
        let earlier =
            before.into_iter().flat_map(|before| before.earlier.into_iter().chain(before.current));
        Self { seed, coach, billing, earlier: earlier.collect(), current: None, helped: coach }
    }

    pub(super) fn toggle_coach(&mut self) {
        self.coach = !self.coach;
        self.note_help();
    }

    /// Notes that the present game has had undo, a hint, the coach or the map.
    pub(super) fn note_help(&mut self) {
        self.helped = true;
    }

    /// Counts an ending. Returns it for the record if it is the game's first, or solves a puzzle.
    ///
    /// Help is held only against a winner who is a person.
    pub(super) fn finish(&mut self, winner: Player, is_person: bool) -> Option<Played> {
        if self.current.as_ref().is_some_and(|win| win.winner == winner) {
            return None;
        }
        let Billing { game, rules, opponent } = self.billing.clone();
        let win = Win { winner, helped: self.helped && is_person, opponent: opponent.clone() };
        let (is_first, won) = (self.current.replace(win).is_none(), winner == Player::One);
        let played = Played { game: game.to_owned(), rules, opponent, won, helped: self.helped };
        (is_first || (won && game == PUZZLE)).then_some(played)
    }

    pub(super) fn next_game(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        self.earlier.extend(self.current.take());
        self.helped = self.coach;
    }

    pub fn wins(&self, player: Player) -> usize {
        self.against_this_opponent().filter(|win| win.winner == player).count()
    }

    pub fn helped_wins(&self) -> usize {
        self.against_this_opponent().filter(|win| win.helped).count()
    }

    fn against_this_opponent(&self) -> impl Iterator<Item = &Win> {
        self.earlier.iter().chain(&self.current).filter(|win| win.opponent == self.billing.opponent)
    }
}
