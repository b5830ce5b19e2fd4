//! What has been learnt of a program, which is enough to play it.

use std::collections::BTreeMap;

use super::exercise::Exercise;
use crate::check::dialogue::Program;
use crate::check::read::wording::Wording;
use crate::games::rules::takeaway::Last;

/// The questions that interrupt a round, such as `Press Enter`, and their answers.
pub type Pauses = BTreeMap<String, &'static str>;

#[derive(Debug, Clone, Copy)]
pub struct Limit {
    pub most: i64,
    pub source: Source,
}

/// How a limit is known, which decides what it can be held against.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// By the exercise, or by the program's own prompt.
    Stated,
    /// A larger first pick was refused. It may not hold at every pile.
    Tried,
    /// Only the computer's moves suggest it, so nothing larger is a fault.
    Guessed,
}

impl Limit {
    /// Under it, every move that the pile allows is legal.
    pub const UNKNOWN: Self = Self { most: 1000, source: Source::Guessed };
}

/// A program that is known well enough to play.
pub struct KnownProgram<'a> {
    pub program: &'a dyn Program,
    pub exercise: &'a Exercise,
    pub way_in: Vec<String>,
    pub wording: Wording,
    pub pauses: Pauses,
    pub limit: Limit,
}

impl KnownProgram<'_> {
    pub fn best_pick(&self, pile: i64, last: Last) -> i64 {
        ((pile - i64::from(last == Last::Loses)) % (self.limit.most + 1)).max(1)
    }

    pub fn picks_at(&self, pile: i64) -> impl DoubleEndedIterator<Item = i64> + use<> {
        1..=self.limit.most.min(pile)
    }
}
