//! What outlasts the program: a line of JSON for each finished game, and their totals.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::games::opponent::Level;
use crate::games::rules::puzzle::Puzzle;

const VERSION: u64 = 1;
/// What a line calls a puzzle's game. Its rules say which puzzle.
pub const PUZZLE: &str = "puzzle";
/// The same for one that was drawn at random. Its opponent is its difficulty.
pub const RANDOM_PUZZLE: &str = "random-puzzle";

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
    solved: BTreeMap<String, Solved>,
    /// For each random puzzle in turn, whether it was solved without help.
    random_puzzles: Vec<bool>,
    /// That of the latest random puzzle.
    pub difficulty: Option<Level>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solved {
    WithHelp,
    Alone,
}

impl Record {
    pub fn add(&mut self, Played { game, rules, opponent, won, helped }: Played) {
        if game == PUZZLE && won {
            self.add_solved(rules, if helped { Solved::WithHelp } else { Solved::Alone });
        } else if game == RANDOM_PUZZLE {
            self.random_puzzles.push(won && !helped);
            self.difficulty = opponent.parse().ok();
        }
        self.add_score((game, opponent), Score { wins: won.into(), losses: (!won).into() });
    }

    fn add_solved(&mut self, rules: String, how: Solved) {
        let best = self.solved.entry(rules).or_insert(how);
        *best = how.max(*best);
    }

    /// Adds games that were played before these.
    pub fn merge(&mut self, other: Self) {
        other.solved.into_iter().for_each(|(rules, how)| self.add_solved(rules, how));
        self.random_puzzles.splice(..0, other.random_puzzles);
        self.difficulty = self.difficulty.or(other.difficulty);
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

    pub fn solved(&self, puzzle: Puzzle) -> Option<Solved> {
        self.solved.get(&puzzle.rules().to_string()).copied()
    }

    /// How many random puzzles in a row were solved without help: up to now, and at best.
    pub fn runs(&self) -> (usize, usize) {
        let runs = || self.random_puzzles.split(|alone| !alone).map(<[bool]>::len);
        (runs().next_back().unwrap_or(0), runs().max().unwrap_or(0))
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
            Puzzle::all().filter(|&puzzle| record.solved(puzzle).is_some()).collect::<Vec<_>>(),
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
