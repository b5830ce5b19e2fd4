//! Take-away games. 23, 21 matchsticks and Nim are presets of one rule type.

use std::fmt;

use super::Player;
pub use super::amounts::Amounts;
pub use super::heaps::{Heaps, Move};
use crate::text::Refusal;

/// What becomes of whoever makes the last move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::VariantNames, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Last {
    Loses,
    Wins,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    pub heaps: Heaps,
    pub amounts: Amounts,
    pub last: Last,
}

impl Rules {
    pub const TWENTY_THREE: Self = Self::last_loses(Heaps::preset([23]), Amounts::one_to(3));
    pub const TWENTY_ONE: Self = Self::last_loses(Heaps::preset([21]), Amounts::one_to(4));
    pub const MARIENBAD: Self = Self::last_loses(Heaps::preset([1, 3, 5, 7]), Amounts::ANY);

    const fn last_loses(heaps: Heaps, amounts: Amounts) -> Self {
        Self { heaps, amounts, last: Last::Loses }
    }

    /// Every legal move, by heap and then by amount.
    pub fn moves(self, heaps: Heaps) -> impl Iterator<Item = Move> {
        let from = move |heap| self.amounts.up_to(heaps[heap]).map(move |take| Move { heap, take });
        (0..heaps.len()).flat_map(from)
    }

    /// Refuses rules that are over before the first move.
    pub fn playable(self) -> Result<Self, Refusal> {
        self.moves(self.heaps).next().map(|_| self).ok_or_else(|| {
            let least = self.amounts.least();
            Refusal::new(format!("no move is possible: no heap has the {least} that a move takes"))
        })
    }
}

/// The record knows a puzzle by this text, so it must not change.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "heaps {}; take {}; the last move {}", self.heaps, self.amounts, self.last)
    }
}

/// Why a move was not made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Illegal {
    NotAnAllowedAmount,
    MoreThanAreLeft { left: usize },
    MoreThanHalf { left: usize },
}

/// A move with its setting, as the log and the review see it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ply {
    pub player: Player,
    pub before: Heaps,
    pub played: Move,
}

/// A game is its rules and its list of moves. Everything else is derived.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    first: Player,
    moves: Vec<Move>,
}

impl Game {
    pub fn new(rules: Rules, first: Player) -> Self {
        Self { rules, first, moves: Vec::new() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn first(&self) -> Player {
        self.first
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn heaps(&self) -> Heaps {
        self.moves.iter().copied().fold(self.rules.heaps, Heaps::after)
    }

    pub fn mover(&self) -> Player {
        [self.first, self.first.other()][self.moves.len() % 2]
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.rules.moves(self.heaps())
    }

    pub fn winner(&self) -> Option<Player> {
        self.legal_moves().next().is_none().then(|| self.winner_if_stuck())
    }

    /// Who has won, if the player to move has no move.
    pub fn winner_if_stuck(&self) -> Player {
        match self.rules.last {
            Last::Loses => self.mover(),
            Last::Wins => self.mover().other(),
        }
    }

    pub fn check(&self, Move { heap, take }: Move) -> Result<(), Illegal> {
        let left = self.heaps().get(heap).copied().unwrap_or(0);
        match self.rules.amounts {
            Amounts::UpToHalf if left > 1 && take > left / 2 => Err(Illegal::MoreThanHalf { left }),
            Amounts::UpToHalf if take == 0 => Err(Illegal::NotAnAllowedAmount),
            Amounts::Fixed(set) if !set.allows(take) => Err(Illegal::NotAnAllowedAmount),
            _ if take > left => Err(Illegal::MoreThanAreLeft { left }),
            _ => Ok(()),
        }
    }

    /// The game one move later.
    pub fn after(&self, played: Move) -> Result<Self, Illegal> {
        self.check(played)?;
        let moves = [&self.moves[..], &[played]].concat();
        Ok(Self { moves, ..*self })
    }

    /// The game as it stood after its first `moves` moves.
    pub fn rewound(&self, moves: usize) -> Self {
        let moves = self.moves.iter().copied().take(moves).collect();
        Self { moves, ..*self }
    }

    /// Who took a stick, if it is gone. Sticks are counted from the left, and taken from the right.
    pub fn taker_of(&self, heap: usize, stick: usize) -> Option<Player> {
        self.plies().find(|ply| stick >= ply.before.after(ply.played)[heap]).map(|ply| ply.player)
    }

    pub fn plies(&self) -> impl Iterator<Item = Ply> {
        let start = (self.first, self.rules.heaps);
        self.moves.iter().scan(start, |(player, heaps), &played| {
            let ply = Ply { player: *player, before: *heaps, played };
            (*player, *heaps) = (player.other(), heaps.after(played));
            Some(ply)
        })
    }
}

#[cfg(test)]
impl Rules {
    pub fn parsed(heaps: &str, amounts: &str, last: Last) -> Self {
        Self { heaps: heaps.parse().unwrap(), amounts: amounts.parse().unwrap(), last }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take(take: usize) -> Move {
        Move { heap: 0, take }
    }

    #[test]
    fn a_move_takes_an_allowed_amount_and_no_more_than_is_left() {
        let game = Game::new(Rules::parsed("2", "1-3", Last::Loses), Player::One);
        assert_eq!(game.check(take(0)), Err(Illegal::NotAnAllowedAmount));
        assert_eq!(game.check(take(400)), Err(Illegal::NotAnAllowedAmount));
        assert_eq!(game.check(take(3)), Err(Illegal::MoreThanAreLeft { left: 2 }));
        assert_eq!(game.after(take(2)).unwrap().winner(), Some(Player::Two));
    }

    #[test]
    fn half_is_of_the_heap_that_is_taken_from() {
        let game = Game::new(Rules::parsed("7,1,20", "half", Last::Loses), Player::One);
        assert_eq!(game.check(take(0)), Err(Illegal::NotAnAllowedAmount));
        assert_eq!(game.check(take(3)), Ok(()));
        assert_eq!(game.check(take(4)), Err(Illegal::MoreThanHalf { left: 7 }));
        assert_eq!(game.check(Move { heap: 1, take: 1 }), Ok(()));
        assert_eq!(
            game.check(Move { heap: 1, take: 2 }),
            Err(Illegal::MoreThanAreLeft { left: 1 })
        );
    }

    #[test]
    fn a_game_can_end_with_sticks_left() {
        for (last, winner) in [(Last::Loses, Player::Two), (Last::Wins, Player::One)] {
            let game = Game::new(Rules::parsed("4", "3", last), Player::One);
            assert_eq!(game.winner(), None);
            let game = game.after(take(3)).unwrap();
            assert_eq!((game.heaps().total(), game.winner()), (1, Some(winner)));
        }
    }

    #[test]
    fn rules_without_a_first_move_are_not_playable() {
        assert!(Rules::parsed("2,2", "3-5", Last::Loses).playable().is_err());
        assert!(Rules::parsed("2,3", "3-5", Last::Loses).playable().is_ok());
    }
}
