//! The sentence under a view, which tells a newcomer what is going on in it.

use ratatui::prelude::*;

use super::spread;
use crate::sim::{Fairness, Results};
use crate::text::short;
use crate::tui::screens::simulation::{Simulation, View};
use crate::tui::widgets::{Message, theme};

/// Until this many turns they can be followed one by one.
const OPENING: u64 = 4;
/// From about here the bars move too little to show how they are made.
const SETTLING: u64 = 3000;

pub fn of(run: &Simulation, area: Rect) -> Message {
    match &run.saved {
        Some(Ok(path)) => return Message::coloured(format!("Saved to {path}"), theme::GOOD),
        Some(Err(reason)) => {
            let text = format!("Not saved: {reason}. The result is still here.");
            return Message::coloured(text, theme::BAD);
        }
        None => {}
    }
    let [long, brief] = match run.view {
        View::Histogram => histogram(run, &run.results()),
        View::Convergence => convergence(run),
        View::Spread => spread::lesson(run),
        View::Table if area.height < 12 => return Message::plain(""),
        View::Table => table(run),
    };
    let fits = long.lines().all(|line| line.chars().count() <= area.width.into());
    Message::plain(if fits && area.height > 16 { long } else { brief })
}

fn both(long: &str, brief: &str) -> [String; 2] {
    [long.to_owned(), brief.to_owned()]
}

fn histogram(run: &Simulation, results: &Results) -> [String; 2] {
    let (hold, rate) = (run.spec.hold, run.progress.turns_a_second);
    match results.turns {
        _ if run.is_finished() => verdict(run, results),
        ..OPENING => both(
            &format!(
                "Roll until the dice add up to {hold} or more. But a 1 is a pig, and scores 0."
            ),
            &format!("Roll to {hold}. A 1 is a pig, and scores 0."),
        ),
        OPENING..SETTLING if run.setup.shows_exact => both(
            "A wide bar is how often a score came up. The thin one is its exact chance.",
            "Wide bars: rolled. Thin: exact chances.",
        ),
        OPENING..SETTLING => both(
            "A bar is how often its score came up. Where will each one settle?",
            "Where will each bar settle?",
        ),
        _ => {
            let now = if rate > 0.0 {
                format!(" Now rolling {} a second.", short(rate))
            } else {
                String::new()
            };
            both(
                &format!("The more turns, the less the bars move.{now}"),
                "The more turns, the less the bars move.",
            )
        }
    }
}

fn verdict(run: &Simulation, results: &Results) -> [String; 2] {
    match results.fairness() {
        _ if !run.setup.shows_exact => both(
            "How good was your guess? Press x to see the exact chances.",
            "Press x to see the exact chances.",
        ),
        Fairness::TooFewTurns => both(
            "So few turns say little about the chances. Press e to ask for more.",
            "Too few turns to say much.",
        ),
        Fairness::Plausible { .. } => both(
            "No single turn can be foretold, yet every bar ends near its exact chance.",
            "Every bar ends near its exact chance.",
        ),
        Fairness::Unlikely { .. } => both(
            "One bar ends further from its exact chance than fair dice usually leave it.",
            "One bar ends unusually far from exact.",
        ),
    }
}

fn convergence(run: &Simulation) -> [String; 2] {
    match run.setup.shows_exact {
        true => both(
            "At any number of turns, about 19 runs in 20 are between the dotted lines.",
            "About 19 runs in 20 are within the dots.",
        ),
        false => both("It swings widely at first. Where will it settle?", "Where will it settle?"),
    }
}

fn table(run: &Simulation) -> [String; 2] {
    match run.setup.shows_exact {
        true => both(
            "A difference and its standard error shrink together. Their ratio does not.",
            "More turns shrink the differences.",
        ),
        false => both(
            "Each estimate is its count, divided by the turns.",
            "An estimate is a count over the turns.",
        ),
    }
}
