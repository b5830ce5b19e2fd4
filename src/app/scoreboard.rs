//! The running tally of a game and its rematches.

use crate::game::Player;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Win {
    winner: Player,
    helped: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Scoreboard {
    earlier: Vec<Win>,
    /// A game counts once, however often its ending is undone and played again.
    current: Option<Win>,
    helped: bool,
}

impl Scoreboard {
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

    pub(super) fn next_game(&mut self, helped: bool) {
        self.earlier.extend(self.current.take());
        self.helped = helped;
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
