//! Trying whether a question is for the first pick, by playing a few rounds from it.

use super::exercise::Exercise;
use super::first_round::{FirstRound, ask_alike, asks_alike, first_round, highest, sizes};
use super::game::{MOST_PAUSES, answer_fully};
use super::known::{KnownProgram, Limit, Pauses};
use crate::check::dialogue::{Dialogue, Patience, Program, Reply, State};
use crate::check::findings::{Finding, Kind, Problem};
use crate::check::read::line;
use crate::check::read::vocabulary::{self, sounds_like_a_take};
use crate::check::read::wording::Wording;
use crate::check::read::wording::learning::Transcript;
use crate::games::rules::Player;

/// The picks of the games that the wording is learnt from. Every game allows 1 and 2.
const SCRIPTS: [[i64; 3]; 4] = [[1, 2, 2], [2, 1, 1], [1, 1, 2], [2, 2, 1]];
/// A smaller pile shows too little of a game.
const LEAST_START: i64 = 8;

pub struct Trials<'a> {
    pub program: &'a dyn Program,
    pub exercise: &'a Exercise,
    /// What went wrong after an answer that was plainly asked for. It counts only if no game is found.
    pub trouble: Option<Problem>,
}

/// What follows some answers.
pub enum Outcome<'a> {
    UsableGame(KnownProgram<'a>),
    /// It is too short, has a huge limit, or lets the wrong side start.
    DoubtfulGame(KnownProgram<'a>),
    GameForTwo,
    NoGame,
}

impl<'a> Trials<'a> {
    /// Plays the scripts, supposing that `way_in` leads to the first pick.
    pub fn as_the_first_pick(
        &mut self,
        way_in: &[String],
        is_sure: bool,
    ) -> Result<Outcome<'a>, Problem> {
        let pauses = self.pauses(way_in, is_sure)?;
        let mut games = Vec::new();
        for (tried, script) in SCRIPTS.iter().enumerate() {
            games.extend(self.transcript(way_in, &pauses, script)?);
            if tried > 0 && games.is_empty() {
                return Ok(Outcome::NoGame);
            }
        }
        let numbers = way_in.iter().filter_map(|answer| answer.parse().ok());
        let large: Vec<i64> = numbers.filter(|&number| number > 4).collect();
        let typed = large.iter().copied().max();
        let wording = Wording::learn(&games, typed.or(self.exercise.rules.start));
        let known = KnownProgram {
            program: self.program,
            exercise: self.exercise,
            way_in: way_in.to_vec(),
            wording,
            pauses,
            limit: Limit::UNKNOWN,
        };
        let first_rounds: Vec<FirstRound> =
            games.iter().map(|game| first_round(&known, game)).collect();
        let is_a_game = first_rounds == [FirstRound::AddsUp; SCRIPTS.len()]
            || !first_rounds.contains(&FirstRound::NoMove)
                && games.iter().filter(|game| asks_alike(game)).count() >= 2;
        let openings: Option<Vec<_>> =
            games.iter().map(|game| known.wording.opening(&game.opening)).collect();
        let Some(openings) = openings.filter(|_| is_a_game && !known.wording.is_for_two) else {
            let comes_again = |game: &Transcript| {
                game.rounds.iter().any(|(_, reply)| ask_alike(&game.opening, reply))
            };
            let is_for_two = known.wording.is_for_two && games.iter().any(comes_again);
            return Ok(if is_for_two { Outcome::GameForTwo } else { Outcome::NoGame });
        };
        let first = self.exercise.rules.first.unwrap_or(Player::One);
        let is_cut_short = typed.is_some()
            && games.iter().filter(|game| game.rounds.len() == SCRIPTS[0].len()).count() < 2;
        // A program that asks for its limit first has then been given a pile for it.
        let has_two_piles = large.iter().filter(|&&number| number > 2 * LEAST_START).count() > 1;
        let is_good = !is_cut_short
            && !has_two_piles
            && openings.iter().any(|opening| opening.first() == first)
            && openings.iter().any(|opening| opening.start() >= LEAST_START);
        Ok(if is_good { Outcome::UsableGame(known) } else { Outcome::DoubtfulGame(known) })
    }

    /// A pause is a question from which Enter, or yes, leads back to the first one.
    fn pauses(&mut self, way_in: &[String], is_sure: bool) -> Result<Pauses, Problem> {
        for filler in ["", "y"] {
            let mut dialogue = Dialogue::open(self.program, way_in)?;
            let opening = dialogue.printed.clone();
            dialogue.exchange(Some("1"), if is_sure { Patience::Full } else { Patience::Short });
            if is_sure {
                self.note_trouble(&dialogue, &opening)?;
            }
            let mut pauses = Pauses::new();
            while dialogue.last.waits() {
                let question = line::question(&dialogue.last.text);
                if ask_alike(&opening, &dialogue.last.text) {
                    return Ok(pauses);
                }
                if pauses.insert(question, filler).is_some() || pauses.len() > MOST_PAUSES {
                    break;
                }
                dialogue.exchange(Some(filler), Patience::Short);
            }
        }
        Ok(Pauses::new())
    }

    /// The question may yet turn out to be for the pile.
    fn note_trouble(&mut self, dialogue: &Dialogue, opening: &str) -> Result<(), Problem> {
        let trouble = match Problem::unless_healthy(dialogue) {
            // Each further try would take as long.
            Err(problem) if dialogue.last.state == State::Hangs => return Err(problem),
            Err(problem) => Some(problem),
            Ok(()) => self
                .first_pick_fault(opening, &dialogue.last)
                .map(|(kind, message)| Problem::Fault(kind, Finding::shown_by(dialogue, message))),
        };
        self.trouble = self.trouble.take().or(trouble);
        Ok(())
    }

    /// What is wrong with the reply to a first pick of 1.
    fn first_pick_fault(&self, opening: &str, reply: &Reply) -> Option<(Kind, &'static str)> {
        let has_fallen = self.shows_a_smaller_pile(1, opening, &reply.text);
        let mut numbers = line::sentences(&reply.text).flat_map(line::numbers);
        let has_played = has_fallen || numbers.any(|number| sounds_like_a_take(&number.context));
        let is_a_pick = self.exercise.is_classic() && vocabulary::tells_what_is_left(opening);
        if !reply.waits() {
            let message =
                "It ended after the first round. It should go on until the last one is taken.";
            return ((has_played || is_a_pick) && highest(opening) > 9)
                .then_some((Kind::NoVerdict, message));
        }
        let says_no = vocabulary::sounds_like_a_refusal(&reply.text) && !has_fallen;
        let only_asks_again = ask_alike(opening, &reply.text)
            && sizes(&reply.text).iter().all(|size| sizes(opening).contains(size))
            && !has_played;
        (is_a_pick && (says_no || only_asks_again))
            .then_some((Kind::RefusesLegal, "It did not play a first pick of 1, which is legal."))
    }

    fn transcript(
        &self,
        way_in: &[String],
        pauses: &Pauses,
        script: &[i64],
    ) -> Result<Option<Transcript>, Problem> {
        let mut dialogue = Dialogue::open(self.program, way_in)?;
        let mut game = Transcript { opening: dialogue.printed.clone(), rounds: Vec::new() };
        for &pick in script {
            let reply = answer_fully(&mut dialogue, pauses, &pick.to_string(), Patience::Full);
            if !reply.waits() {
                break;
            }
            game.rounds.push((pick, reply.text.clone()));
        }
        Ok(Some(game).filter(|game| !game.rounds.is_empty()))
    }

    pub fn shows_a_smaller_pile(&self, pick: i64, opening: &str, reply: &str) -> bool {
        let start = self.exercise.rules.start.unwrap_or(highest(opening));
        let sizes = sizes(reply);
        !sizes.contains(&start) && sizes.iter().any(|size| (start - pick - 9..start).contains(size))
    }
}
