//! Telling whether some answers have led to a game of Pig, and how it is played.

use super::exercise::{Exercise, Variant};
use super::keys::Keys;
use super::moment::Seats;
use super::response::Response;
use crate::check::dialogue::{Dialogue, Patience, Program, SameDice, Transcript};
use crate::check::findings::{Finding, Problem};
use crate::check::judge::pig_rules::{self};
use crate::check::judge::way_in::{self, Goal, Mode, Trial};
use crate::check::read::line;
use crate::check::read::vocabulary::names_a_count;
use crate::check::read::vocabulary::question::{self};

const PLAYERS: i64 = 2;

const NO_QUESTION: &str = "It ended without asking whether to roll.";
const NO_GAME: &str = "No answer led to a game of Pig that adds up. If it asks other questions first, give their answers, as in --answers y,Ann.";

pub struct Found {
    pub way_in: Transcript,
    pub keys: Keys,
    pub seats: Seats,
}

/// How a trial went.
#[derive(Clone, Copy, PartialEq)]
enum Play {
    Faultless,
    Faulty,
    ForMoreThanTwo,
}

impl Play {
    fn of(response: &Response) -> Self {
        match () {
            () if response.is_faultless() && !response.ends_at_once => Self::Faultless,
            () if response.has_more_than_two => Self::ForMoreThanTwo,
            () => Self::Faulty,
        }
    }
}

pub struct Search<'a> {
    pub program: &'a dyn Program,
    pub exercise: &'a Exercise,
    /// The endings of the questions that are no choice, and the keys of the last that was.
    pub tried: Vec<Vec<String>>,
    pub known: Option<Keys>,
    /// What went wrong on answers that a question offered.
    pub trouble: Option<Problem>,
    /// The first try with such answers, for a report to show if no game is found.
    pub attempt: Option<Finding>,
}

pub fn find_the_game(
    program: &dyn Program,
    exercise: &Exercise,
    given: &[String],
) -> Result<Vec<Found>, Problem> {
    let mut search =
        Search { program, exercise, tried: Vec::new(), known: None, trouble: None, attempt: None };
    let modes = way_in::find(&SameDice(program), given, &mut search)?;
    if !modes.is_empty() {
        return Ok(modes);
    }
    let opening = Dialogue::open(program, given)?.transcript;
    let asks_nothing = exercise.variant == Variant::Game && !opening.last().waits();
    let doubt = search
        .attempt
        .unwrap_or_else(|| opening.finding(if asks_nothing { NO_QUESTION } else { NO_GAME }));
    Err(search.trouble.unwrap_or(Problem::Doubt(doubt)))
}

impl Goal for Search<'_> {
    type Found = Found;

    fn plain_answer(&self, asked: &str) -> Option<String> {
        pig_rules::plain_answer(asked, self.exercise.holder())
            .filter(|_| !question::asks_to_roll_or_hold(asked))
    }

    fn numbers(&self, asked: &str, earlier: &[String]) -> Vec<i64> {
        let mut numbers = self.exercise.holder().numbers();
        // The number of players comes before their names.
        let may_be_the_goal = names_a_count(&line::last_lines(asked, 1))
            || earlier.iter().any(|it| it == question::SECOND_NAME);
        numbers.insert(usize::from(may_be_the_goal), PLAYERS);
        numbers
    }

    fn trial(&mut self, here: &Transcript, is_sure: bool) -> Result<Option<Trial<Found>>, Problem> {
        let patience = if is_sure { Patience::Full } else { Patience::Short };
        let (keys, seats, play) = match self.exercise.variant {
            Variant::Game => {
                let Some((keys, response)) = self.with_a_person(here, patience)? else {
                    return Ok(None);
                };
                // One person may be left to play alone, which is no fault.
                if way_in::players(here) == Some(1)
                    && !(response.is_faultless() && response.has_a_rival)
                {
                    return Ok(None);
                }
                (keys, response.seats, Play::of(&response))
            }
            _ => {
                let Some((keys, seats)) = self.by_itself(here, patience)? else { return Ok(None) };
                (keys, seats, Play::Faultless)
            }
        };
        let is_second_best = seats == Seats::TwoPeople
            && self.exercise.opponent.is_none()
            && way_in::had_a_choice(here);
        let flaws = match play {
            Play::ForMoreThanTwo => 3,
            // A guess may have made it another game.
            Play::Faulty if !is_sure => 2,
            Play::Faulty | Play::Faultless => u32::from(is_second_best),
        };
        // Keys that were guessed, and do not quite work, may only have got past a pause.
        let is_here = keys.are_offered() || play == Play::Faultless;
        let flaws = flaws + 2 * u32::from(!is_here) + 4 * u32::from(!self.exercise.allows(seats));
        let mode = match seats {
            Seats::AgainstTheComputer => Some(Mode::AgainstTheComputer(None)),
            Seats::TwoPeople => Some(Mode::TwoPeople),
            Seats::OneTurn | Seats::Alone | Seats::TwoComputers => None,
        };
        let found = Found { way_in: here.clone(), keys, seats };
        Ok(Some(Trial { found, flaws, is_here, mode }))
    }
}
