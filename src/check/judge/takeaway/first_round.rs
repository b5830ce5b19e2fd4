//! Telling from a first round whether some answers have led to a game.

use super::known::KnownProgram;
use super::round::Round;
use crate::check::dialogue::{Reply, State};
use crate::check::read::wording::learning::Transcript;
use crate::check::read::{Reading, line};

pub fn asks_alike(game: &Transcript) -> bool {
    ask_alike(&game.opening, &game.rounds[0].1)
}

/// A prompt may have no words, as `>` has not.
pub fn ask_alike(one: &str, other: &str) -> bool {
    line::question(one) == line::question(other)
        || line::last_lines(one, 1) == line::last_lines(other, 1)
}

pub fn sizes(text: &str) -> Vec<i64> {
    let numbers = line::sentences(text)
        .flat_map(|words| line::numbers(words).into_iter().chain(line::drawn(words)));
    numbers.map(|number| number.value.abs()).collect()
}

pub fn highest(text: &str) -> i64 {
    sizes(text).into_iter().max().unwrap_or(0)
}

/// Whether the computer was seen to answer the first pick, in the program's usual way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstRound {
    AddsUp,
    IsFaulty,
    NoMove,
}

pub fn first_round(known: &KnownProgram, game: &Transcript) -> FirstRound {
    let (pick, text) = game.rounds[0].clone();
    let heard = &known.wording.hear(&Reply { text, state: State::Waits }, None);
    let is_usual = heard.takes.is_empty() != known.wording.announces_moves();
    let Some(opening) = known.wording.opening(&game.opening).filter(|_| is_usual) else {
        return FirstRound::NoMove;
    };
    // A start that was only worked out can be made to fit the answer to a menu.
    let is_named = sizes(&game.opening).contains(&opening.start())
        || known.exercise.rules.start == Some(opening.start());
    // A number that was typed for a name may be echoed like a move, but leaves the pile as it was.
    let before = opening.pile.guess();
    let has_fallen = heard.piles.last() != Some(&before);
    match (Round { known, before, pick, heard }).judged() {
        Ok(outcome)
            if outcome.take.and_then(Reading::seen).is_some()
                && (is_named && has_fallen || asks_alike(game)) =>
        {
            FirstRound::AddsUp
        }
        _ if known.wording.announces_moves() => FirstRound::IsFaulty,
        _ => FirstRound::NoMove,
    }
}
