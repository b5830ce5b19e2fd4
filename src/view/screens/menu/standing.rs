//! What the menu says of an entry: what it is, what it has to continue, and its record.

use std::str::FromStr;

use crate::app::Entry;
use crate::app::component::Component;
use crate::app::setup::Preset;
use crate::app::{Model, Screen};
use crate::game::Player;
use crate::game::puzzle::Puzzle;
use crate::opponent::Level;
use crate::record::{Record, Score};
use crate::text::{escaped, grouped, short};
use crate::view::words;

/// Where an entry was left, if that was in the middle of something.
pub fn left_at(model: &Model, entry: Entry) -> Option<String> {
    let under_way = |place| model.screen_at(place).filter(|screen| screen.is_under_way());
    match model.screen_at(entry)? {
        Screen::Takeaway(screen) if screen.is_under_way() => {
            Some(format!("{} left", screen.game.heaps().total()))
        }
        Screen::Pig(screen) if screen.is_under_way() => {
            let [one, two] = Player::BOTH.map(|player| screen.game.state().score(player));
            Some(format!("{one} to {two}"))
        }
        Screen::Simulation(run) if !run.is_finished() => Some(format!(
            "{} of {} turns",
            short(run.progress.tally.turns() as f64),
            short(run.spec.turns.get() as f64)
        )),
        Screen::Puzzles(_) => {
            let puzzle = Puzzle::all()
                .find(|&puzzle| under_way(Entry::Takeaway(Preset::Puzzle(puzzle))).is_some())?;
            Some(format!("puzzle {}", puzzle.number()))
        }
        _ => None,
    }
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
