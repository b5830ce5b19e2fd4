//! A pretended student's game, with any rules, any wording and at most one planted fault.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::phrases;
use crate::check::judge::takeaway::{Limit, Rules};
use crate::check::{Check, Kind};
use crate::games::dice::FairRng;
use crate::games::rules::Player;
use crate::games::rules::takeaway::Last;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Bug {
    TakesZero,
    TakesNegatives,
    TakesTooMany,
    ForfeitsTheTurn,
    Overdraws,
    RefusesTheMost,
    ComputerOverdraws,
    ComputerTakesNone,
    /// At one pile, in one move of four.
    ComputerSeldomTakesTooMany,
    MissesTheWin,
    Miscounts,
    SwapsTheWinner,
    EndsInSilence,
    StaleRematch,
    IgnoresANo,
    Crashes,
    Hangs,
}

impl Bug {
    pub fn kind(self) -> Kind {
        match self {
            Self::TakesZero | Self::TakesNegatives | Self::TakesTooMany => Kind::Range,
            Self::ForfeitsTheTurn => Kind::Range,
            Self::Overdraws => Kind::Overdraw,
            Self::RefusesTheMost => Kind::RefusesLegal,
            Self::ComputerOverdraws
            | Self::ComputerTakesNone
            | Self::ComputerSeldomTakesTooMany => Kind::ComputerIllegal,
            Self::MissesTheWin => Kind::Strategy,
            Self::Miscounts => Kind::WrongCount,
            Self::SwapsTheWinner => Kind::WrongWinner,
            Self::EndsInSilence => Kind::NoVerdict,
            Self::StaleRematch | Self::IgnoresANo => Kind::Rematch,
            Self::Crashes => Kind::Crash,
            Self::Hangs => Kind::Hang,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Homework {
    pub start: i64,
    pub most: i64,
    pub last: Last,
    pub first: Player,
}

impl Homework {
    pub const TWENTY_THREE: Self =
        Self { start: 23, most: 3, last: Last::Loses, first: Player::One };
    pub const TWENTY_ONE: Self = Self { start: 21, most: 4, ..Self::TWENTY_THREE };

    pub fn rules(self) -> Rules {
        Rules {
            start: Some(self.start),
            limit: Some(Limit::UpTo(self.most)),
            last: Some(self.last),
            first: Some(self.first),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Afterwards {
    Exits,
    /// With the answer that starts another game.
    Asks(&'static str, &'static str),
    StartsAgain,
    KeepsItsWindowOpen,
}

/// How often a thing was really done rightly and wrongly, in games that nothing had spoilt before.
#[derive(Debug, Clone, Copy, Default)]
pub struct Truth {
    pub right: u32,
    pub wrong: u32,
}

#[derive(Debug)]
pub struct Student {
    pub game: Homework,
    pub bug: Option<Bug>,
    pub moves_at_random: bool,
    pub stops_at_one: bool,
    pub welcome: &'static str,
    pub gate: Option<(&'static str, &'static str)>,
    pub prompt: String,
    /// What it says between the two moves.
    pub halfway: String,
    /// Other numbers, which it prints before each prompt.
    pub asides: String,
    pub computers_move: &'static str,
    /// A round in which the computer's move is told in other words.
    pub reworded: Option<(i64, &'static str)>,
    pub exclaims: bool,
    pub pause: Option<&'static str>,
    pub refusal: &'static str,
    pub verdicts: (&'static str, &'static str, bool),
    pub afterwards: Afterwards,
    pub runs: Cell<u64>,
    pub truth: RefCell<BTreeMap<Check, Truth>>,
}

pub fn one_of<T: Copy>(items: &[T], rng: &mut FairRng) -> T {
    items[rng.below(items.len() as u32) as usize]
}

impl Student {
    pub fn drawn(seed: u64, game: Homework, bug: Option<Bug>) -> Self {
        let rng = &mut FairRng::new(seed, 0);
        let is_classic = [Homework::TWENTY_THREE, Homework::TWENTY_ONE].contains(&game);
        let needs_both = !is_classic
            || matches!(
                bug,
                Some(
                    Bug::Miscounts
                        | Bug::RefusesTheMost
                        | Bug::ForfeitsTheTurn
                        | Bug::ComputerOverdraws
                )
            );
        let (pile, prompt) = (one_of(phrases::PILES, rng), one_of(phrases::PROMPTS, rng));
        let (echo, computers_move) = (one_of(phrases::ECHOES, rng), one_of(phrases::MOVES, rng));
        let (prompt, halfway, computers_move) = match rng.below(if needs_both { 4 } else { 6 }) {
            0 => (format!("{pile}{prompt}"), echo.to_owned(), computers_move),
            1 => (format!("{pile}{prompt}"), format!("{echo}{pile}"), computers_move),
            2 => (
                one_of(phrases::PROMPTS_WITH_THE_PILE, rng).to_owned(),
                echo.to_owned(),
                computers_move,
            ),
            3 => (prompt.to_owned(), format!("{echo}{pile}"), computers_move),
            4 => (format!("{pile}{prompt}"), echo.to_owned(), ""),
            _ => (prompt.to_owned(), echo.to_owned(), computers_move),
        };
        let readable: Vec<_> = phrases::VERDICTS
            .iter()
            .copied()
            .filter(|verdict| verdict.2 || bug != Some(Bug::SwapsTheWinner))
            .collect();
        let refusals = &phrases::REFUSALS[usize::from(bug == Some(Bug::ForfeitsTheTurn)) * 2..];
        let asks = |(offer, yes)| Afterwards::Asks(offer, yes);
        let afterwards = match rng.below(6) {
            _ if bug == Some(Bug::EndsInSilence) => Afterwards::Exits,
            _ if bug.map(Bug::kind) == Some(Kind::Rematch) => {
                asks(one_of(&phrases::OFFERS[..2], rng))
            }
            0 => asks(one_of(phrases::OFFERS, rng)),
            1 if prompt.contains("{p}") => Afterwards::StartsAgain,
            2 => Afterwards::KeepsItsWindowOpen,
            _ => Afterwards::Exits,
        };
        let needs_chance = matches!(bug, Some(Bug::Overdraws | Bug::ComputerSeldomTakesTooMany));
        let is_reworded = rng.below(5) == 0
            && !computers_move.is_empty()
            && prompt.contains("{p}")
            && bug != Some(Bug::Miscounts);
        Self {
            game,
            bug,
            moves_at_random: game != Homework::TWENTY_ONE && (rng.below(2) == 0 || needs_chance),
            stops_at_one: rng.below(2) == 0 && game.last == Last::Loses,
            welcome: one_of(phrases::WELCOMES, rng),
            gate: (rng.below(3) == 0).then(|| one_of(phrases::GATES, rng)),
            prompt,
            halfway,
            asides: String::new(),
            computers_move,
            reworded: is_reworded.then(|| {
                (
                    2 + game.first as i64 + i64::from(rng.below(3)),
                    one_of(phrases::REWORDED_MOVES, rng),
                )
            }),
            exclaims: rng.below(5) == 0,
            pause: (rng.below(8) == 0).then(|| one_of(phrases::PAUSES, rng)),
            refusal: one_of(refusals, rng),
            verdicts: one_of(&readable, rng),
            afterwards,
            runs: Cell::new(seed),
            truth: RefCell::default(),
        }
    }

    pub fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }
}
