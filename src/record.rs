//! What outlasts the program: a line of JSON for each finished game, and their totals.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::game::puzzle::Puzzle;

const VERSION: u64 = 1;
/// What a line calls a puzzle's game. Its rules say which puzzle.
pub const PUZZLE: &str = "puzzle";

/// A finished game, as the person on the first side saw it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub game: String,
    pub rules: String,
    pub opponent: String,
    pub won: bool,
    pub helped: bool,
}

#[derive(Serialize, Deserialize)]
struct Line<T> {
    version: u64,
    #[serde(flatten)]
    played: T,
}

impl Played {
    pub fn line(&self) -> String {
        format!("{}\n", json!(Line { version: VERSION, played: self }))
    }

    pub fn unfinished(game: Option<&str>, rules: String, opponent: String) -> Self {
        Self {
            game: game.unwrap_or_default().to_owned(),
            rules,
            opponent,
            won: false,
            helped: false,
        }
    }

    /// None for a line that is damaged, cut short or of another version.
    pub fn read(line: &[u8]) -> Option<Self> {
        // An editor may have put a byte-order mark in front.
        let line: Line<Self> = serde_json::from_str(&encoding_rs::UTF_8.decode(line).0).ok()?;
        (line.version == VERSION).then_some(line.played)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u64,
    pub losses: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    /// By game, and then by opponent.
    scores: BTreeMap<(String, String), Score>,
    /// The rules of each, which outlast a change of its name or its place in the list.
    solved: BTreeSet<String>,
}

impl Record {
    pub fn add(&mut self, Played { game, rules, opponent, won, .. }: Played) {
        if game == PUZZLE && won {
            self.solved.insert(rules);
        }
        self.add_score((game, opponent), Score { wins: won.into(), losses: (!won).into() });
    }

    pub fn merge(&mut self, other: Self) {
        self.solved.extend(other.solved);
        for (pairing, score) in other.scores {
            self.add_score(pairing, score);
        }
    }

    fn add_score(&mut self, pairing: (String, String), more: Score) {
        let score = self.scores.entry(pairing).or_default();
        score.wins += more.wins;
        score.losses += more.losses;
    }

    /// Each opponent that a game has been finished against.
    pub fn scores(&self, game: &str) -> impl Iterator<Item = (&str, Score)> {
        let of_game = self.scores.iter().filter(move |((played, _), _)| played == game);
        of_game.map(|((_, opponent), &score)| (opponent.as_str(), score))
    }

    pub fn has_solved(&self, puzzle: Puzzle) -> bool {
        self.solved.contains(&puzzle.rules().to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED: &str = r#"{"version":1,"game":"puzzle","rules":"heaps 4; take 1-3; the last move loses","opponent":"hard","won":true,"helped":false}"#;

    #[test]
    fn a_line_of_version_1_is_read_and_written_back_the_same() {
        let played = Played::read(STORED.as_bytes()).unwrap();
        assert_eq!(played.line(), format!("{STORED}\n"));
        let mut record = Record::default();
        record.add(played);
        assert_eq!(
            Puzzle::all().filter(|&puzzle| record.has_solved(puzzle)).collect::<Vec<_>>(),
            [Puzzle::FIRST]
        );
    }

    #[test]
    fn a_line_that_an_editor_has_saved_is_still_read() {
        assert!(Played::read(format!("\u{feff}{STORED}\r").as_bytes()).is_some());
    }

    #[test]
    fn a_line_that_is_cut_damaged_or_from_a_later_version_is_skipped() {
        let cut = (0..STORED.len()).map(|length| STORED[..length].to_owned());
        let changed = [(":1,", ":2,"), ("true", "1"), ("\"game\"", "\"name\"")]
            .map(|(from, to)| STORED.replace(from, to));
        for line in cut.chain(changed).chain(["[1]".to_owned()]) {
            assert_eq!(Played::read(line.as_bytes()), None, "{line}");
        }
    }
}
