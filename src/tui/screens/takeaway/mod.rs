//! The screen for 23, 21 matchsticks and Nim.

mod keys;
mod offers;
pub mod picking;
pub mod settings;
mod update;
pub mod view;
pub mod why;

use super::{Contest, Ending, TakeawaySetup, ending};
use crate::games::dice::FairRng;
use crate::games::opponent::{Bot, Opponent};
use crate::games::rules::Player;
use crate::games::rules::takeaway::{Game, Illegal, Move};
use crate::games::solve::takeaway::Solution;
use crate::tui::keys::Step;
use crate::tui::store::{Moves, Unfinished};

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Amount(Step),
    Extreme(Step),
    Heap(Step),
    TakeLifted,
    Take(Move),
    Digit(usize),
    /// A click on a stick, which has `before` others to its left.
    Point {
        heap: usize,
        before: usize,
    },
    /// A pause has run out.
    Proceed,
    Hurry,
    Undo,
    Redo,
    Coach,
    Hint,
    /// Shows this step of "Why it wins", or none.
    Why(Option<usize>),
    Ending(ending::Msg),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// A person is to move, and has this legal move lifted.
    Choosing(Move),
    /// A person has typed a digit that may be the first of two.
    Asked {
        asked: Move,
        lifted: Move,
    },
    /// The computer has its reply ready, and waits so that the last move is seen.
    Thinking(Move),
    Lifting(Move),
    Ended(Ending),
}

impl Phase {
    /// The phase that a position calls for.
    fn of(game: &Game, opponent: Opponent<Bot>, solution: &Solution, seed: u64) -> Self {
        // Each move number has its own stream, so a move that is replayed gets the same reply.
        let mut rng = FairRng::new(seed, game.moves().len() as u64);
        let next = match (opponent, game.mover()) {
            (Opponent::Computer(bot), Player::Two) => {
                bot.choose(game, solution, |n| rng.below(n)).map(Self::Thinking)
            }
            _ => picking::first(game).map(Self::Choosing),
        };
        next.unwrap_or(Self::Ended(Ending::new(game.winner_if_stuck())))
    }
}

#[derive(Debug, Clone)]
pub struct Takeaway {
    pub setup: TakeawaySetup,
    pub game: Game,
    pub solution: Solution,
    pub phase: Phase,
    /// The move that was just tried in vain.
    pub refused: Option<(Move, Illegal)>,
    pub contest: Contest,
    pub hint_is_shown: bool,
    /// The step of "Why it wins", while that is open.
    pub why: Option<usize>,
    undone: Vec<Game>,
}

impl Takeaway {
    pub fn is_person(&self, player: Player) -> bool {
        self.setup.opponent.is_person(player)
    }

    /// The game as far as the screen shows it.
    pub fn shown(&self) -> Game {
        match self.phase {
            Phase::Ended(Ending::Review { at, .. }) => self.game.rewound(at),
            _ => self.game.clone(),
        }
    }

    /// How many moves had been made when a person last moved.
    fn before_last_round(&self) -> Option<usize> {
        let by_people = self.game.plies().enumerate().filter(|(_, ply)| self.is_person(ply.player));
        by_people.last().map(|(moves, _)| moves)
    }

    pub fn is_under_way(&self) -> bool {
        self.unfinished().is_some() || self.game.winner().is_none() && !self.undone.is_empty()
    }

    pub fn unfinished(&self) -> Option<Unfinished> {
        let game = self.contest.unfinished(Moves::Takeaway(self.game.clone()));
        // Quitting must not make a puzzle forget its hint.
        let has_begun =
            self.before_last_round().is_some() || game.helped && self.setup.preset.is_a_puzzle();
        (has_begun && self.game.winner().is_none()).then_some(game)
    }
}
