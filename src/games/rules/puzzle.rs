//! The take-away positions in `assets/puzzles.txt`.

use std::sync::LazyLock;

use super::takeaway::Rules;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Puzzle(usize);

struct Listing {
    name: &'static str,
    rules: Rules,
    hint: &'static str,
}

const FILE: &str = include_str!("../../../assets/puzzles.txt");

static LISTINGS: LazyLock<Vec<Listing>> =
    LazyLock::new(|| FILE.split("\n\n").filter_map(listing).collect());

/// A paragraph of three lines: the name, `heaps; amounts; last`, and the hint.
fn listing(paragraph: &'static str) -> Option<Listing> {
    let [name, rules, hint] = paragraph.lines().collect::<Vec<_>>().try_into().ok()?;
    let [heaps, amounts, last] = rules.split("; ").collect::<Vec<_>>().try_into().ok()?;
    let rules = Rules {
        heaps: heaps.parse().ok()?,
        amounts: amounts.parse().ok()?,
        last: last.parse().ok()?,
    };
    Some(Listing { name, rules, hint })
}

impl Puzzle {
    #[cfg(test)]
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..LISTINGS.len()).map(Self)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    /// Counted from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn name(self) -> &'static str {
        LISTINGS[self.0].name
    }

    pub fn rules(self) -> Rules {
        LISTINGS[self.0].rules
    }

    pub fn hint(self) -> &'static str {
        LISTINGS[self.0].hint
    }
}
