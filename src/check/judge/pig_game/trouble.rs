//! What can be said of a program whose own keys lead to no game of Pig.

use super::keys::Keys;
use crate::check::dialogue::{Dialogue, Patience, Program, SameDice, Transcript};
use crate::check::findings::{Finding, Kind, Problem};
use crate::check::read::line;
use crate::check::read::vocabulary::question;

const NO_SENSE: &str = "Its replies could not be followed as a game of Pig.";
const NO_WAIT: &str = "It then asked again, and went on without waiting, so no game could be followed. If it reads one character, that may have been the Enter after the last answer.";

/// Why the keys that it names lead to no game, if one roll and one hold show that.
pub fn of_the_keys(
    program: &dyn Program,
    keys: &Keys,
    here: &Transcript,
    are_alike: bool,
) -> Result<Option<Problem>, Problem> {
    let program = SameDice(program);
    let mut dialogue = Dialogue::open(&program, &here.answers(here.end()))?;
    for key in [&keys.roll, &keys.hold] {
        if keys.are_asked_for(&dialogue.last().text) && dialogue.last().waits() {
            dialogue.answer(key, Patience::Full);
        }
    }
    let message = format!(
        "{} With the same dice, both did the same. Look at the condition that tells them apart.",
        keys.in_words()
    );
    let trouble = match are_alike {
        true => Some(Problem::Fault(Kind::TurnOrder, dialogue.transcript.finding(message))),
        false => Problem::unless_healthy(&dialogue.transcript).err(),
    };
    Ok(trouble.map(Problem::by_chance))
}

/// How a game began, from the exchange `from` that first asked for a choice.
pub fn attempt(run: &Transcript, from: usize, keys: &Keys) -> Finding {
    // The words before these may name a player.
    let asked = line::last_lines(&run.exchanges[from.min(run.end())].reply.text, 1);
    let ending =
        asked.trim().rmatch_indices(' ').nth(1).map_or(asked.trim(), |(at, _)| &asked.trim()[at..]);
    let is_unanswered = |at: &usize| {
        let text = run.exchanges[*at].reply.text.trim_end();
        question::asks_to_roll_or_hold(&asked)
            && text.find(ending).is_some_and(|it| it + ending.len() < text.len())
    };
    let finding = match (from + 1..=run.end()).find(is_unanswered) {
        Some(at) => run.finding_at(at, format!("{} {NO_WAIT}", keys.in_words())),
        None => run.finding_at(run.end().min(from + 2), format!("{} {NO_SENSE}", keys.in_words())),
    };
    Finding { is_by_chance: true, ..finding }
}
