//! The screen for the game of Pig.

mod keys;
pub mod settings;
mod update;
pub mod view;

use std::sync::Arc;

use super::{Contest, Ending, PigSetup, ending};
use crate::games::rules::Player;
use crate::games::rules::pig::{Choice, Game, Illegal, Position, State};
use crate::games::solve::pig::Solution;
use crate::tui::store::{Moves, Unfinished};

#[derive(Debug, Clone)]
pub enum Msg {
    /// By its own key, or by a click.
    Choose(Choice),
    Focus(Choice),
    /// A pause has run out.
    Proceed,
    Hurry,
    Coach,
    Map,
    ShiftMap(isize),
    Ending(ending::Msg),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Choosing,
    /// Nobody can roll or hold, so that the pig is seen.
    AfterAPig,
    Computer,
    /// A person's turn is next, but only once the keys rest, so that one which is held or was
    /// meant to hurry the computer does not roll for them.
    Handover {
        is_pressed: bool,
    },
    Ended(Ending),
}

impl Phase {
    fn of(game: &Game, setup: PigSetup) -> Self {
        match game.winner() {
            Some(winner) => Self::Ended(Ending::new(winner)),
            None if setup.opponent.is_person(game.state().mover) => Self::Choosing,
            None => Self::Computer,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Pig {
    pub setup: PigSetup,
    pub game: Game,
    pub phase: Phase,
    /// The button that Enter presses.
    pub focus: Choice,
    /// Arrives from a worker a moment after the screen opens.
    pub solution: Option<Arc<Solution>>,
    /// Why the last choice was not made.
    pub refused: Option<Illegal>,
    pub contest: Contest,
    shows_the_map: bool,
    /// The opposing score that the map is drawn for, if that is not the real one.
    mapped_against: Option<usize>,
}

impl Pig {
    /// The game as far as the screen shows it.
    pub fn shown(&self) -> Game {
        match self.phase {
            Phase::Ended(Ending::Review { at, .. }) => self.game.rewound(at),
            _ => self.game.clone(),
        }
    }

    /// The events at which a person had a choice.
    pub fn decisions(&self) -> Vec<usize> {
        let chose = |state: State| self.is_person(state.mover) && state.position.turn_total > 0;
        (0..)
            .zip(self.game.events())
            .filter(|(_, (state, _))| chose(*state))
            .map(|(at, _)| at)
            .collect()
    }

    /// Where the map's marker is, while the map is open: a person's position, or their last one.
    pub fn mapped_position(&self) -> Option<Position> {
        let shown = self.shows_the_map.then(|| self.shown())?;
        let mut earlier = shown.events().iter().rev().map(|&(state, _)| state);
        let state = match shown.winner() {
            Some(_) => {
                earlier.clone().find(|state| self.is_person(state.mover)).or(earlier.next())?
            }
            None => shown.state(),
        };
        let position = match self.is_person(state.mover) {
            true => state.position,
            false => {
                Position { mine: state.position.theirs, theirs: state.position.mine, turn_total: 0 }
            }
        };
        Some(Position { theirs: self.mapped_against.unwrap_or(position.theirs), ..position })
    }

    fn is_person(&self, player: Player) -> bool {
        self.setup.opponent.is_person(player)
    }

    pub fn is_reviewing(&self) -> bool {
        matches!(self.phase, Phase::Ended(Ending::Review { .. }))
    }

    pub fn is_under_way(&self) -> bool {
        self.game.winner().is_none() && !self.game.events().is_empty()
    }

    pub fn unfinished(&self) -> Option<Unfinished> {
        self.is_under_way().then(|| self.contest.unfinished(Moves::Pig(self.game.clone())))
    }
}
