//! What the menu says of an entry: what it has to continue, and its record.

use std::str::FromStr;

use crate::games::opponent::Level;
use crate::games::rules::Player;
use crate::text::{escaped, grouped, short};
use crate::tui::screens::{Entry, Preset, words};
use crate::tui::store::record::Score;
use crate::tui::store::{Moves, Record};
use crate::tui::{Model, Screen};

/// Where an entry was left, if that was in the middle of something.
pub fn left_at(model: &Model, entry: Entry) -> Option<String> {
    if let Some(Screen::Simulation(run)) = model.screen_at(entry) {
        let [rolled, all] =
            [run.progress.tally.turns(), run.spec.turns.get()].map(|turns| short(turns as f64));
        return (!run.is_finished()).then(|| format!("{rolled} of {all} turns"));
    }
    if let Some(Screen::Checking(checking)) = model.screen_at(entry) {
        let results = checking.results.as_ref()?;
        let (done, all) = (results.reports().count(), results.states.len());
        return (done < all).then(|| format!("{done} of {all} checked"));
    }
    if entry == Entry::Puzzles {
        return Some(match model.unfinished_puzzle()? {
            Preset::Puzzle(puzzle) => format!("puzzle {}", puzzle.number()),
            random => random.title().to_lowercase(),
        });
    }
    Some(match model.unfinished_at(entry)?.game {
        Moves::Takeaway(game) => format!("{} left", game.heaps().total()),
        Moves::Pig(game) => {
            let [one, two] = Player::BOTH.map(|player| game.state().score(player));
            format!("{one} to {two}")
        }
    })
}

/// How an entry would differ from its exercise, if at all.
pub fn changes(model: &Model, entry: Entry) -> Option<String> {
    let changes = model.setup_at(entry)?.changes();
    (!changes.is_empty()).then(|| format!("Changed: {}", changes.join("; ")))
}

/// `Won–lost: easy 3–1, hard 0–2`, with the ladder first.
pub fn record(record: &Record, entry: Entry) -> Option<String> {
    if entry == Entry::Puzzles {
        return Some(words::puzzles_solved(record));
    }
    let mut scores: Vec<_> = record.scores(entry.recorded_as()?).collect();
    scores.sort_by_key(|(opponent, _)| Level::from_str(opponent).map_err(drop));
    let spell = |(opponent, Score { wins, losses }): (&str, Score)| {
        let opponent = if opponent == "human" { "two people" } else { opponent };
        format!(
            "{} {}–{}",
            escaped(opponent).replace("hold:", "holds at "),
            grouped(wins),
            grouped(losses)
        )
    };
    let scores: Vec<String> = scores.into_iter().map(spell).collect();
    Some(match scores.is_empty() {
        true => "No games finished yet".to_owned(),
        false => format!("Won–lost: {}", scores.join(", ")),
    })
}
