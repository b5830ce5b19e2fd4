//! What a screen needs to show a finding again: a game move by move, or a printed table.

use std::collections::BTreeMap;

use crate::games::rules::Player;
use crate::games::rules::pig::Hold;
use crate::games::rules::takeaway::{Game, Move, Rules};

/// A game of one pile after these takes, unless one of them is illegal.
pub fn game_after(rules: Rules, first: Player, takes: &[i64]) -> Option<Game> {
    let play =
        |game: Game, &take: &i64| game.after(Move { heap: 0, take: take.try_into().ok()? }).ok();
    takes.iter().try_fold(Game::new(rules, first), play)
}

/// A game as it was played against the program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Replay {
    Pile(PileReplay),
    Pig(PigReplay),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PigReplay {
    pub goal: i64,
    pub players: usize,
    pub is_against_the_computer: bool,
    /// The last is the one that went wrong.
    pub frames: Vec<Frame>,
    /// All that was printed and typed.
    pub lines: Vec<String>,
}

/// The board after a roll or a hold. Its numbers are the true ones, whatever was printed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frame {
    pub mover: Player,
    pub scores: [i64; 2],
    /// Of this turn. One that is no face is a wrong die, or the sum of some that were not shown.
    pub dice: Vec<i64>,
    pub total: i64,
    pub has_held: bool,
    /// How many of the lines had come.
    pub lines: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PileReplay {
    pub start: i64,
    pub first: Player,
    /// What it printed before the first pick.
    pub opening: Vec<String>,
    pub rounds: Vec<Round>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    /// Every move before it, of both sides.
    pub earlier: Vec<i64>,
    pub typed: String,
    pub printed: Vec<String>,
    /// The computer's move, if one was seen.
    pub take: Option<i64>,
}

/// One move, legal or not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub earlier: Vec<i64>,
    pub mover: Player,
    /// What was typed, or what the computer took.
    pub amount: String,
    pub printed: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct PrintedTable {
    pub hold: Hold,
    pub turns: u64,
    pub shares: BTreeMap<usize, f64>,
}

impl Replay {
    /// How many steps or frames it has.
    pub fn length(&self, is_the_pick: bool) -> usize {
        match self {
            Self::Pile(replay) => replay.steps(is_the_pick).len(),
            Self::Pig(replay) => replay.frames.len(),
        }
    }
}

impl PileReplay {
    /// The last is the move that went wrong: the last pick, if `is_the_pick`, or else the reply to it.
    pub fn steps(&self, is_the_pick: bool) -> Vec<Step> {
        let mut steps = Vec::new();
        for (index, Round { earlier, typed, printed, take }) in self.rounds.iter().enumerate() {
            let pick = Step {
                earlier: earlier.clone(),
                mover: Player::One,
                amount: typed.clone(),
                printed: printed.clone(),
            };
            match take.filter(|_| !is_the_pick || index + 1 < self.rounds.len()) {
                Some(take) => {
                    let earlier = earlier.iter().copied().chain(typed.parse().ok()).collect();
                    let reply = Step {
                        earlier,
                        mover: Player::Two,
                        amount: take.to_string(),
                        printed: printed.clone(),
                    };
                    steps.extend([Step { printed: Vec::new(), ..pick }, reply]);
                }
                None => steps.push(pick),
            }
        }
        steps
    }
}
