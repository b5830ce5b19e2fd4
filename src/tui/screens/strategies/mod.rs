//! The screen that compares Pig's hold values, and maps perfect play.

mod keys;
mod update;
pub mod view;

use std::sync::Arc;

use crate::games::opponent::Strategy;
use crate::games::opponent::duel::Duel;
use crate::games::rules::pig::{Goal, Hold, Position, USUAL_GOAL, USUAL_HOLD};
use crate::games::solve::pig::Solution;
use crate::tui::keys::Step;

pub const GOAL: Goal = USUAL_GOAL;

#[derive(Debug, Clone)]
pub enum Msg {
    Show(View),
    /// Moves along the horizontal axis by this much.
    Slide(isize),
    /// The duel's opponent or, on the map, their score.
    Other(Step),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum View {
    Points,
    Turns,
    Duel,
    Map,
}

/// The lists of figures start at a hold value of 1, and grow as the worker reports.
#[derive(Debug, Clone)]
pub struct Strategies {
    pub view: View,
    pub hold: Hold,
    pub against: Strategy,
    /// The scores that the map is read at.
    pub position: Position,
    pub means: Vec<f64>,
    pub turns: Vec<f64>,
    pub duels: Vec<Duel>,
    pub solution: Option<Arc<Solution>>,
}

impl Strategies {
    pub fn new() -> Self {
        Self {
            view: View::Points,
            hold: USUAL_HOLD,
            against: Strategy::HoldAt(USUAL_HOLD),
            position: Position { mine: 0, theirs: 0, turn_total: 0 },
            means: Vec::new(),
            turns: Vec::new(),
            duels: Vec::new(),
            solution: None,
        }
    }
}
