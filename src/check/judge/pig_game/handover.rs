//! Judging by who is asked whether a turn of Pig outlasts a roll. If it never does, no fit can follow the game.

use super::keys::Keys;
use crate::check::dialogue::{Exchange, Transcript};
use crate::check::findings::{Kind, Problem};
use crate::check::read::line;
use crate::check::read::vocabulary::{in_digits, names_one_person};

/// About half are rolls, and those are all 1s far less than once in a million times.
const LEAST_ANSWERS: usize = 24;
const PASSES: &str =
    "After a roll other than 1, it asked the other player. Only a 1 or a hold should end the turn.";

/// Either key may be the one that rolls, so the turn must pass after both.
pub fn unless_a_turn_lasts(runs: &[Transcript], keys: &Keys) -> Result<(), Problem> {
    let call = |it: &Exchange| {
        let asked = in_digits(&line::last_lines(&it.reply.text, 1));
        (keys.are_asked_for(&it.reply.text) && names_one_person(&asked))
            .then(|| line::shape(&asked))
    };
    let answers = runs.iter().flat_map(|run| (1..=run.end()).map(move |at| (run, at)));
    let answers = Vec::from_iter(answers.filter_map(|(run, at)| {
        Some((run, at, call(&run.exchanges[at - 1])? != call(&run.exchanges[at])?))
    }));
    let is_no_one = |Exchange { answer, reply }: &Exchange| {
        answer.as_ref() == Some(&keys.roll)
            && line::numbers(&in_digits(&reply.text)).iter().all(|it| it.value != 1)
    };
    let always_passes =
        answers.len() >= LEAST_ANSWERS && answers.iter().all(|&(_, _, passes)| passes);
    match answers.into_iter().find(|&(run, at, _)| always_passes && is_no_one(&run.exchanges[at])) {
        Some((run, at, _)) => {
            Err(Problem::Fault(Kind::TurnOrder, run.finding_at(at, PASSES)).by_chance())
        }
        None => Ok(()),
    }
}
