//! Whether a printed table could have come from a given distribution.

use std::collections::{BTreeMap, BTreeSet};

use crate::check::read::table::{Form, Table};
use crate::text::counted;

/// The chance of each score.
pub type Distribution = BTreeMap<usize, f64>;

/// By Chernoff's bound, a fair row is this surprising with a chance under 2 exp(-14.2), or 1 in
/// 700,000. So a right table of seven rows fails less than once in 100,000 checks.
const TOO_SURPRISING: f64 = 14.2;
/// Arithmetic in `float` is only this exact.
const NOISE: f64 = 1e-6;

#[derive(Debug, Clone, Copy, Default)]
pub struct Share {
    pub value: f64,
    /// One unit of its last digit, by which rounding or cutting short may have moved it.
    pub slack: f64,
}

/// A table's figures as fractions of the turns.
pub struct Shares {
    pub rows: BTreeMap<usize, Share>,
    pub turns: u64,
}

impl Shares {
    pub fn new(table: &Table, turns: u64) -> Self {
        let whole = match table.form {
            Form::Fractions => 1.0,
            Form::Percentages => 100.0,
            Form::Counts => turns as f64,
        };
        // Trailing zeros may be dropped, so the precision is that of the longest figure, counted
        // in decimals or in significant digits, whichever allows more.
        let magnitude = |value: f64| value.log10().floor() as i32 + 1;
        let nonzero = || table.rows.values().filter(|figure| figure.value.is_normal());
        let decimals = table.rows.values().map(|figure| figure.decimals).max().unwrap_or(0);
        let digits =
            nonzero().map(|figure| magnitude(figure.value) + figure.decimals).max().unwrap_or(0);
        let slack = |value: f64| match table.form {
            Form::Counts => 0.0,
            Form::Fractions if decimals <= 0 => 0.0,
            _ if value.is_normal() => 10_f64.powi((-decimals).max(magnitude(value) - digits)),
            _ => 10_f64.powi(-decimals),
        };
        let share = |value: f64| Share { value: value / whole, slack: slack(value) / whole };
        Self {
            rows: table.rows.iter().map(|(&score, figure)| (score, share(figure.value))).collect(),
            turns,
        }
    }

    /// The fewest turns that can have given a table, up to `most`. It played at least so many.
    pub fn least_turns(table: &Table, most: u64) -> u64 {
        if table.form == Form::Counts {
            return (table.sum() as u64).max(1);
        }
        let shares = Self::new(table, most);
        (1..most).find(|&turns| shares.are_parts_of(turns)).unwrap_or(most)
    }

    fn are_parts_of(&self, turns: u64) -> bool {
        let is_a_part = |share: &Share| {
            ((share.value * turns as f64).round() / turns as f64 - share.value).abs()
                <= share.slack + NOISE
        };
        turns > 0 && self.rows.values().all(is_a_part)
    }

    pub fn of(&self, score: usize) -> Share {
        self.rows.get(&score).copied().unwrap_or_default()
    }

    pub fn sum(&self) -> f64 {
        self.rows.values().map(|share| share.value).sum()
    }

    /// The same table scaled to add up to 1, if it plainly does not.
    pub fn rescaled(&self) -> Option<Self> {
        let sum = self.sum();
        let scaled = |(&score, share): (&usize, &Share)| {
            (score, Share { value: share.value / sum, slack: share.slack / sum })
        };
        let is_off = sum.is_normal()
            && (sum - 1.0).abs() > self.total_slack() + 0.001
            && self.total_slack() < sum / 20.0;
        is_off.then(|| Self { rows: self.rows.iter().map(scaled).collect(), turns: self.turns })
    }

    fn total_slack(&self) -> f64 {
        self.rows.values().map(|share| share.slack).sum()
    }

    fn beside<'a>(
        &'a self,
        expected: &'a Distribution,
    ) -> impl Iterator<Item = (usize, Share, f64)> {
        let scores: BTreeSet<usize> = self.rows.keys().chain(expected.keys()).copied().collect();
        scores
            .into_iter()
            .map(|score| (score, self.of(score), expected.get(&score).copied().unwrap_or(0.0)))
    }

    /// The share of the turns that would have to score otherwise, to give `expected`.
    pub fn distance(&self, expected: &Distribution) -> f64 {
        self.beside(expected).map(|(_, share, chance)| (share.value - chance).abs()).sum::<f64>()
            / 2.0
    }

    /// Describes the row that is furthest off, unless chance could explain them all.
    pub fn worst_row(&self, expected: &Distribution) -> Option<String> {
        let off = self
            .beside(expected)
            .filter(|&(_, share, chance)| self.surprise(share, chance) > TOO_SURPRISING);
        let gap = |&(_, share, chance): &(usize, Share, f64)| (share.value - chance).abs();
        let (score, Share { value, .. }, chance) = off.max_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        Some(match chance {
            0.0 => format!(
                "It gives a score of {score} a share of {value:.4}, but no turn can end on {score}."
            ),
            _ if !self.rows.contains_key(&score) => format!(
                "It has no row for a score of {score}, whose share should be about {chance:.4}."
            ),
            _ => format!(
                "It gives a score of {score} a share of {value:.4}, where fair dice give about {chance:.4}."
            ),
        })
    }

    /// The turns, times the relative entropy of the most charitable reading of the figure.
    fn surprise(&self, share: Share, chance: f64) -> f64 {
        if !share.value.is_finite() || chance == 0.0 && share.value > 0.0 {
            return f64::INFINITY;
        }
        let seen = chance.clamp(share.value - share.slack, share.value + share.slack);
        let term =
            |seen: f64, chance: f64| if seen > 0.0 { seen * (seen / chance).ln() } else { 0.0 };
        self.turns as f64 * (term(seen, chance) + term(1.0 - seen, 1.0 - chance))
    }

    /// Whether the figures are fine enough, and enough, that one turn more would have shown.
    pub fn shows_the_turns(&self) -> bool {
        let filled = self.rows.values().filter(|share| share.value > 0.0);
        filled.clone().count() > 1
            && filled.into_iter().all(|share| share.slack * 4.0 * (self.turns as f64) < 1.0)
    }

    /// Says how the figures show that some other number of turns was played, if they do.
    pub fn miscount(&self) -> Option<String> {
        let (asked, adds_up) = (
            counted(self.turns, "turn"),
            (self.sum() - 1.0).abs() <= self.total_slack() + NOISE * 0.1 * self.rows.len() as f64,
        );
        let played = match self.are_parts_of(self.turns) {
            true if adds_up => return None,
            true => Some((self.sum() * self.turns as f64).round() as u64),
            false => [self.turns + 1, self.turns - 1]
                .into_iter()
                .find(|&turns| adds_up && self.are_parts_of(turns)),
        };
        Some(match played {
            Some(played) => format!(
                "Asked for {asked}, it counted {played}. Check where the loop starts and stops."
            ),
            None => format!(
                "These cannot be the shares of {asked}, which would each be a multiple of 1/{}. Play as many turns as were asked for, and divide by that.",
                self.turns
            ),
        })
    }
}
