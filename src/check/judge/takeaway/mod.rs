//! Judging a program that plays 23, 21 or any other game with one pile.

mod coverage;
mod endings;
mod exercise;
mod first_round;
mod game;
mod guesses;
mod invalid;
mod known;
mod legal;
mod limit;
mod round;
mod rules;
mod strategy;
mod trial;
mod way_in;

pub use self::exercise::{Exercise, Rules, Variant, picks_in_words};
use self::known::{KnownProgram, Source};
use self::legal::LegalGames;
use crate::check::checklist::{Check, Status};
use crate::check::dialogue::{Dice, Program};
use crate::check::findings::{Findings, Kind, Problem, clipped};

/// `answers` are typed first in every run.
pub fn judge(
    program: &dyn Program,
    exercise: &Exercise,
    answers: &[String],
    findings: &mut Findings,
) -> Result<(), Problem> {
    let mut known = way_in::find(program, exercise, answers)?;
    findings.readings = readings(&known);
    limit::learn(&mut known)?;
    let mut games = LegalGames::new(&known);
    games.try_every_pick(findings)?;
    let rules = rules::judge(&games, findings)?;
    let rest = games
        .shorten_faults(findings)
        .and_then(|()| invalid::try_all(&mut games, rules.last, findings))
        .and_then(|()| games.repeat_for_chance(findings));
    findings.moves_at_random = games.coverage.has_seen_chance();
    games.endings.judge(rules.last, findings);
    strategy::judge(&games, rules.last, findings);
    games.account_for_lost_games(findings);
    if games.has_no_fixed_limit {
        findings.leave_out(&[Kind::Range, Kind::ComputerIllegal]);
    }
    if findings.has(Kind::WrongCount) {
        // A miscount that has not shown yet looks like any of these.
        findings.leave_out(&[
            Kind::RefusesLegal,
            Kind::Strategy,
            Kind::WrongWinner,
            Kind::NoVerdict,
        ]);
        findings.notes = vec![
            "It miscounts the pile, so nothing that rests on the count was judged.".to_owned(),
        ];
    }
    let rules_are_open = findings.observations.status(Check::Rules) == Status::NotJudged;
    if rules_are_open && exercise.rules.last.is_some() && findings.has(Kind::WrongWinner) {
        let note = "It names the wrong winner, so which ending it plays by was not judged.";
        findings.notes.push(note.to_owned());
    }
    if known.limit.source == Source::Guessed {
        findings.notes.push("It names no limit and refuses no large pick. Its computer's largest move was taken for the limit; --take enforces one.".to_owned());
    }
    if !known.wording.shows_the_pile() {
        findings
            .notes
            .push("It does not show the pile, so that was followed from the moves.".to_owned());
    }
    if program.dice() != Dice::None
        && (games.repeats_itself || !games.coverage.has_seen_other_dice())
        && !games.follows_a_rule()
        && findings.faults.is_empty()
    {
        findings.notes.push(
            "The same picks got the same replies. If its computer moves at random, its other moves were not judged: seed it from the clock, and check its source.".to_owned(),
        );
    }
    rest
}

fn readings(KnownProgram { wording, .. }: &KnownProgram) -> Vec<String> {
    let examples =
        [("The pile", &wording.pile_example), ("The computer's move", &wording.take_example)];
    let sentence = |(what, line): (&str, &Option<String>)| {
        Some(format!("{what} was read from lines like \"{}\"", clipped(line.as_ref()?)))
    };
    examples.into_iter().filter_map(sentence).collect()
}
