//! The sentence under a view, which tells a newcomer what is going on in it.

use ratatui::prelude::*;

use crate::sim::{Fairness, Results};
use crate::tui::screens::simulation::{OPENING, Simulation, View};
use crate::tui::widgets::{Message, theme};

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
        View::Spread => spread(run),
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
    let hold = run.spec.hold;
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
            "Right of each bar is its exact chance.",
        ),
        OPENING..SETTLING => both(
            "A bar is how often its score came up. Where will each one settle?",
            "Where will each bar settle?",
        ),
        _ if run.setup.shows_exact => both(
            "The more turns, the closer each wide bar keeps to its thin, exact one.",
            "Each bar nears the exact one beside it.",
        ),
        _ => both("The more turns, the less the bars move.", "The bars move less and less."),
    }
}

fn verdict(run: &Simulation, results: &Results) -> [String; 2] {
    match results.fairness() {
        _ if !run.setup.shows_exact => both(
            "How good was your guess? Press x to see the exact chances.",
            "Press x to see the exact chances.",
        ),
        Fairness::TooFewTurns => both(
            "So few turns say little about the thin, exact bars. Press e to ask for more.",
            "Too few turns to match the exact bars.",
        ),
        Fairness::Plausible { .. } => both(
            "No single turn can be foretold, yet each bar ends near its thin, exact one.",
            "Each bar ends near its exact one.",
        ),
        Fairness::Unlikely { .. } => both(
            "One bar ends further from its thin, exact one than fair dice usually leave it.",
            "One bar is far from its exact one.",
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

/// It claims a half only where the runs gave one.
fn spread(run: &Simulation) -> [String; 2] {
    match (run.spread.halving(run.followed), run.spread.is_finished()) {
        (Some([first, second]), _) => both(
            &format!(
                "Four times the turns, about half the spread: here {first:.2} of it, and then {second:.2}.\n\
                 So each new digit of the answer costs a hundred times the turns."
            ),
            "Four times the turns, half the spread.",
        ),
        (None, true) => both(
            "Four times the turns did not halve the spread here.\n\
             The rule is rough where a short run sees a score only a few times.",
            "Here the spread did not quite halve.",
        ),
        (None, false) if run.spread_paused => {
            both("Paused.\nPress Space to roll the rest.", "Paused.")
        }
        (None, false) => both(
            "Every run estimates the same number, and each lands somewhere else.\n\
             The longer the runs, the closer together they land.",
            "Longer runs land closer together.",
        ),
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
