//! Finding the answers that lead to a program's first pick, and learning its wording there.

use super::exercise::Exercise;
use super::first_round::{
    FirstRound, ask_alike, asks_alike, first_round, highest, last_lines, sizes,
};
use super::game::{MOST_PAUSES, answer_fully};
use super::known::{KnownProgram, Limit, Pauses};
use crate::check::dialogue::{Dialogue, Patience, Program, State};
use crate::check::findings::{Finding, Kind, Problem};
use crate::check::read::line;
use crate::check::read::vocabulary::question::{self, Question};
use crate::check::read::vocabulary::sounds_like_a_take;
use crate::check::read::wording::Wording;
use crate::check::read::wording::learning::Transcript;
use crate::game::Player;

/// The picks of the games that the wording is learnt from. Every game allows 1 and 2.
const SCRIPTS: [[i64; 3]; 4] = [[1, 2, 2], [2, 1, 1], [1, 1, 2], [2, 2, 1]];
const MOST_ANSWERS: usize = 5;
const MOST_TRIES: usize = 48;
/// A smaller pile shows too little of a game.
const LEAST_START: i64 = 8;
/// For a program that asks, when the exercise does not say. The person can win from it under most rules.
const USUAL_START: i64 = 23;
/// For one whose moves are so large that the usual pile is gone at once.
const LARGE_START: i64 = 150;
const USUAL_LIMIT: i64 = 3;

struct Search<'a> {
    program: &'a dyn Program,
    exercise: &'a Exercise,
    tries: usize,
    /// Whether the last answers led to a game for two people, which only a menu can get away from.
    is_for_two: bool,
    /// A way in to a poor game, in case there is no other.
    second_best: Option<KnownProgram<'a>>,
    /// What went wrong at a question that was plainly for a pick.
    trouble: Option<Problem>,
}

/// What follows some answers.
enum Beyond<'a> {
    GoodGame(KnownProgram<'a>),
    /// It is too short, or lets the wrong side start.
    PoorGame(KnownProgram<'a>),
    GameForTwo,
    NoGame,
}

/// The way in starts with the `given` answers.
pub fn find<'a>(
    program: &'a dyn Program,
    exercise: &'a Exercise,
    given: &[String],
) -> Result<KnownProgram<'a>, Problem> {
    let opening = Dialogue::open(program, given)?;
    Problem::unless_healthy(&opening)?;
    let doubt = |message: &str| Problem::Doubt(Finding::shown_by(&opening, message));
    let lost = match opening.last.waits() {
        false if opening.printed.trim().is_empty() => {
            return Err(doubt("It printed nothing, and ended. Is its game ever called?"));
        }
        false => return Err(doubt("It ended without asking for a pick.")),
        true => doubt(
            "No answer led to a round that adds up: a pick, and then the computer's move or the new pile as a number. \
             If it asks other questions first, give their answers, as in --answers y,Ann. A game for two people cannot be checked.",
        ),
    };
    let mut search =
        Search { program, exercise, tries: 0, is_for_two: false, second_best: None, trouble: None };
    search.from(opening, true)?.or(search.second_best).ok_or(search.trouble.unwrap_or(lost))
}

impl<'a> Search<'a> {
    /// `is_sure` says that every answer so far was plainly the one asked for.
    fn from(
        &mut self,
        dialogue: Dialogue,
        is_sure: bool,
    ) -> Result<Option<KnownProgram<'a>>, Problem> {
        let (way_in, asked) = (dialogue.answers.clone(), dialogue.last.text.clone());
        drop(dialogue);
        let meaning = question::in_a_game(&asked);
        let polite = meaning.and_then(Question::polite_answer);
        if let Some(answer) = polite
            && let Some(known) = self.past(&way_in, &asked, answer, is_sure)?
        {
            return Ok(Some(known));
        }
        match self.as_the_first_pick(&way_in, is_sure && meaning == Some(Question::Pick))? {
            Beyond::GoodGame(known) => return Ok(Some(known)),
            Beyond::PoorGame(known) => {
                self.second_best.get_or_insert(known);
                return Ok(None);
            }
            Beyond::GameForTwo => {
                self.is_for_two = true;
                return Ok(None);
            }
            Beyond::NoGame => {}
        }
        let is_a_choice = offers_a_choice(&asked);
        let mut tried = Vec::from_iter(polite.map(str::to_owned));
        for answer in self.likely_answers(&way_in, &asked) {
            if !tried.contains(&answer)
                && let Some(known) = self.past(&way_in, &asked, &answer, false)?
            {
                return Ok(Some(known));
            }
            tried.push(answer);
            self.is_for_two &= !is_a_choice;
            if self.is_for_two {
                break;
            }
        }
        Ok(None)
    }

    /// What the question offers, then the pile and the limit, and then whatever often works.
    fn likely_answers(&self, way_in: &[String], asked: &str) -> Vec<String> {
        let rules = self.exercise.rules;
        let bounds: Vec<i64> = last_lines(asked, 2)
            .lines()
            .flat_map(line::numbers)
            .map(|number| number.value)
            .collect();
        let within = bounds.windows(2).find(|pair| pair[0] < pair[1] && pair[1] > 9);
        let start = rules
            .start
            .unwrap_or(within.map_or(USUAL_START, |pair| USUAL_START.clamp(pair[0], pair[1])));
        let mut numbers =
            [start, rules.most.unwrap_or(USUAL_LIMIT)].map(|number| number.to_string());
        if way_in.contains(&numbers[0]) {
            numbers.reverse();
        }
        let [number, other_number] = numbers;
        let larger = (rules.start.is_none() && !way_in.contains(&other_number))
            .then(|| LARGE_START.to_string());
        let (offered, items) = (
            question::offered(asked).into_iter().map(str::to_owned),
            question::menu_items(&last_lines(asked, 8)),
        );
        // Numbered rules look like a menu, but would let a pile of 1 through.
        let (before, after) = if within.is_some()
            || question::asks_for_a_number(asked)
            || way_in.contains(&other_number)
        {
            (Vec::new(), items)
        } else {
            (items, Vec::new())
        };
        let usual = ["1", "y", "", "Ann", "yes", "Y", "2", "n"].map(str::to_owned);
        offered
            .chain(before)
            .chain([number])
            .chain(larger)
            .chain(after)
            .chain(usual)
            .chain([other_number, "15".to_owned(), "50".to_owned()])
            .collect()
    }

    /// Looks beyond the question `asked`, if `answer` gets past it.
    fn past(
        &mut self,
        way_in: &[String],
        asked: &str,
        answer: &str,
        is_sure: bool,
    ) -> Result<Option<KnownProgram<'a>>, Problem> {
        self.tries += 1;
        if self.tries > MOST_TRIES
            || way_in.len() >= MOST_ANSWERS + usize::from(is_sure) * MOST_ANSWERS
        {
            return Ok(None);
        }
        let mut dialogue = Dialogue::open(self.program, way_in)?;
        let before = dialogue.printed.clone();
        let reply =
            dialogue.exchange(Some(answer), if is_sure { Patience::Full } else { Patience::Short });
        let is_a_new_question = !reply.text.trim().is_empty()
            && line::shapes(&reply.text).last() != line::shapes(asked).last();
        let was_a_pick = self.exercise.rules.start.is_some()
            && self.exercise.rules.first != Some(Player::Two)
            && answer.parse().is_ok_and(|pick| {
                pick < 5 && self.shows_a_smaller_pile(pick, &before, &reply.text)
            });
        match reply.state {
            State::Waits if is_a_new_question && !was_a_pick => self.from(dialogue, is_sure),
            State::Crashes(_) | State::Lacks(_)
                if is_sure && (answer == "1" || !offers_a_choice(asked)) =>
            {
                Problem::unless_healthy(&dialogue).map(|()| None)
            }
            _ => Ok(None),
        }
    }

    /// Plays the scripts, supposing that `way_in` leads to the first pick.
    fn as_the_first_pick(
        &mut self,
        way_in: &[String],
        is_sure: bool,
    ) -> Result<Beyond<'a>, Problem> {
        let pauses = self.pauses(way_in, is_sure)?;
        let mut games = Vec::new();
        for (tried, script) in SCRIPTS.iter().enumerate() {
            games.extend(self.transcript(way_in, &pauses, script)?);
            if tried > 0 && games.is_empty() {
                return Ok(Beyond::NoGame);
            }
        }
        let typed = way_in
            .iter()
            .filter_map(|answer| answer.parse().ok())
            .max()
            .filter(|&number| number > 4);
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
            return Ok(if known.wording.is_for_two { Beyond::GameForTwo } else { Beyond::NoGame });
        };
        let first = self.exercise.rules.first.unwrap_or(Player::One);
        let is_cut_short = typed.is_some()
            && games.iter().filter(|game| game.rounds.len() == SCRIPTS[0].len()).count() < 2;
        let is_good = !is_cut_short
            && openings.iter().any(|opening| opening.first() == first)
            && openings.iter().any(|opening| opening.start() >= LEAST_START);
        Ok(if is_good { Beyond::GoodGame(known) } else { Beyond::PoorGame(known) })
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

    /// The question may yet turn out to be for the pile, so this counts only if no game is found.
    fn note_trouble(&mut self, dialogue: &Dialogue, opening: &str) -> Result<(), Problem> {
        let reply = &dialogue.last;
        let mut numbers = line::sentences(&reply.text).flat_map(line::numbers);
        let has_played = self.shows_a_smaller_pile(1, opening, &reply.text)
            || numbers.any(|number| sounds_like_a_take(&number.context));
        match Problem::unless_healthy(dialogue) {
            // Each further try would take as long.
            Err(problem) if reply.state == State::Hangs => return Err(problem),
            Err(problem) => _ = self.trouble.get_or_insert(problem),
            Ok(()) if !reply.waits() && has_played && highest(opening) > 9 => {
                let message =
                    "It ended after the first round. It should go on until the last one is taken.";
                self.trouble.get_or_insert(Problem::Fault(
                    Kind::NoVerdict,
                    Finding::shown_by(dialogue, message),
                ));
            }
            Ok(()) => {}
        }
        Ok(())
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

    fn shows_a_smaller_pile(&self, pick: i64, opening: &str, reply: &str) -> bool {
        let start = self.exercise.rules.start.unwrap_or(highest(opening));
        let sizes = sizes(reply);
        !sizes.contains(&start) && sizes.iter().any(|size| (start - pick - 9..start).contains(size))
    }
}

fn offers_a_choice(asked: &str) -> bool {
    let asked = &last_lines(asked, 8);
    let meaning = question::in_a_game(asked);
    matches!(meaning, Some(Question::Yes | Question::No))
        || !question::offered(asked).is_empty()
        || !question::menu_items(asked).is_empty() && !question::asks_for_a_number(asked)
}
