//! The fixed list of checks. A line's status can only come from what was observed.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Check {
    Build,
    Runs,
    Rules,
    LegalPicks,
    Range,
    Overdraw,
    TurnOrder,
    ComputerMoves,
    Strategy,
    Dice,
    Count,
    Winner,
    Rematch,
    Table,
    Fractions,
    Estimate,
    Turns,
    Seed,
    Letter,
}

/// What one try at a check showed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Observation {
    Right,
    /// It could not be told, so the tries that were right are not the whole story.
    Unsure,
    Warning,
    Fault,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Held { tried: NonZeroU32 },
    Failed { tried: NonZeroU32, is_a_warning: bool },
    NotJudged,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Held { .. } => "held",
            Self::Failed { .. } => "failed",
            Self::NotJudged => "not-judged",
        }
    }

    pub fn tried(self) -> u32 {
        match self {
            Self::Held { tried } | Self::Failed { tried, .. } => tried.get(),
            Self::NotJudged => 0,
        }
    }

    pub fn is_held(self) -> bool {
        matches!(self, Self::Held { .. })
    }
}

/// For each check, how often each [`Observation`] was made.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Observations(BTreeMap<Check, [u32; 4]>);

impl Observations {
    pub fn add(&mut self, check: Check, observation: Observation) {
        self.0.entry(check).or_default()[observation as usize] += 1;
    }

    pub fn add_all(&mut self, other: &Self) {
        for (&check, more) in &other.0 {
            let seen = self.0.entry(check).or_default();
            seen.iter_mut().zip(more).for_each(|(seen, more)| *seen += more);
        }
    }

    pub fn was_right(&self, check: Check) -> bool {
        self.0.get(&check).is_some_and(|seen| seen[Observation::Right as usize] > 0)
    }

    pub fn forget(&mut self, check: Check) {
        self.0.remove(&check);
    }

    pub fn count_warnings_as_faults(&mut self) {
        for [_, _, warnings, faults] in self.0.values_mut() {
            *faults += std::mem::take(warnings);
        }
    }

    pub fn status(&self, check: Check) -> Status {
        let [right, unsure, warnings, faults] = self.0.get(&check).copied().unwrap_or_default();
        match NonZeroU32::new(right + warnings + faults) {
            Some(tried) if warnings + faults > 0 => {
                Status::Failed { tried, is_a_warning: faults == 0 }
            }
            Some(tried) if unsure == 0 => Status::Held { tried },
            _ => Status::NotJudged,
        }
    }
}
