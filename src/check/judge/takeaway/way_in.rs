//! Finding the answers that lead to a program's first pick.
//!
//! The likeliest answer to each question is followed first. Then come the ways that differ from
//! that at one question, then at two, and so on.

use std::collections::VecDeque;

use super::exercise::Exercise;
use super::first_round::ask_alike;
use super::guesses::likely_answers;
use super::known::KnownProgram;
use super::trial::{Outcome, Trials};
use crate::check::dialogue::{Dialogue, Patience, Program, State};
use crate::check::findings::{Finding, Problem};
use crate::check::read::vocabulary::question::{self, NAME, Question};
use crate::check::read::vocabulary::{self};
use crate::games::rules::Player;

/// With one name for both sides, it could not say who has won.
const SECOND_NAME: &str = "Bob";
const MOST_GUESSES_IN_A_ROW: usize = 6;
const MOST_TRIES: usize = 100;

/// A question that has been reached, and what is left to try there.
struct Stop {
    way_in: Vec<String>,
    asked: String,
    /// How many of the answers so far were not plainly the ones asked for.
    guesses: usize,
    untried: VecDeque<Try>,
    /// A crash on an answer that the question offers.
    crash: Option<Problem>,
}

#[derive(PartialEq)]
enum Try {
    /// What plain English asks for.
    Polite(&'static str),
    AsTheFirstPick,
    /// A number that was typed for a name would later be taken for the pile.
    AsAName,
    Guess(String),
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
        true if question::in_pig(&opening.last.text) == Some(Question::Turns)
            && !vocabulary::sounds_like_a_take_away(&opening.printed) =>
        {
            doubt("No round of this game was found. If it is the Pig simulation, use check pig.")
        }
        true => doubt(
            "No answer led to a round that adds up: a pick, and then the computer's move or the new pile as a number. \
             If it asks other questions first, give their answers, as in --answers y,Ann. A game for two people cannot be checked.",
        ),
    };
    let mut trials = Trials { program, exercise, trouble: None };
    search(Stop::at(opening, 0, exercise), &mut trials)?.ok_or(trials.trouble.unwrap_or(lost))
}

/// Finds a good game, or else the first poor one.
fn search<'a>(first: Stop, trials: &mut Trials<'a>) -> Result<Option<KnownProgram<'a>>, Problem> {
    let (mut stops, mut second_best) = (VecDeque::from([first]), None);
    for _ in 0..MOST_TRIES {
        stops.retain(|stop| !stop.untried.is_empty());
        let Some(mut stop) = stops.pop_front() else { break };
        let next = match stop.untried.pop_front() {
            Some(Try::Polite(answer)) => stop.past(answer, stop.guesses, trials)?,
            Some(Try::Guess(answer)) => stop.past(&answer, stop.guesses + 1, trials)?,
            Some(Try::AsAName) => stop.past_a_name(trials)?,
            Some(Try::AsTheFirstPick) | None => {
                match trials.as_the_first_pick(&stop.way_in, stop.is_surely_for_a_pick())? {
                    Outcome::UsableGame(known) => return Ok(Some(known)),
                    Outcome::DoubtfulGame(known) => {
                        second_best.get_or_insert(known);
                        continue;
                    }
                    Outcome::GameForTwo => continue,
                    Outcome::NoGame => None,
                }
            }
        };
        match next {
            Some(next) => {
                stops.push_front(next);
                stops.push_back(stop);
            }
            None => stops.push_front(stop),
        }
    }
    Ok(second_best)
}

impl Stop {
    fn at(dialogue: Dialogue, guesses: usize, exercise: &Exercise) -> Self {
        let (way_in, asked) = (dialogue.answers, dialogue.last.text);
        let polite = question::in_a_game(&asked).and_then(Question::polite_answer);
        let mut untried = VecDeque::from_iter(polite.map(Try::Polite));
        untried.push_back(Try::AsTheFirstPick);
        if !question::offers_a_choice(&asked) && !question::asks_for_a_number(&asked) {
            untried.push_back(Try::AsAName);
        }
        for answer in likely_answers(&asked, &way_in, exercise.rules) {
            let is_wanted = guesses < MOST_GUESSES_IN_A_ROW && Some(&*answer) != polite;
            let guess = Try::Guess(answer);
            if is_wanted && !untried.contains(&guess) {
                untried.push_back(guess);
            }
        }
        Self { way_in, asked, guesses, untried, crash: None }
    }

    fn is_surely_for_a_pick(&self) -> bool {
        self.guesses == 0 && question::in_a_game(&self.asked) == Some(Question::Pick)
    }

    /// The next question, if a word and a number both lead to it.
    fn past_a_name(&mut self, trials: &mut Trials) -> Result<Option<Self>, Problem> {
        let Some(named) = self.past(NAME, self.guesses + 1, trials)? else { return Ok(None) };
        let numbered = self.past("2", self.guesses + 1, trials)?;
        let nameless = named.asked.replace(NAME, "").replace(SECOND_NAME, "");
        Ok(numbered
            .is_some_and(|other| ask_alike(&nameless, &other.asked.replace(NAME, "")))
            .then_some(named))
    }

    /// The next question, if `answer` leads to one.
    fn past(
        &mut self,
        answer: &str,
        guesses: usize,
        trials: &mut Trials,
    ) -> Result<Option<Self>, Problem> {
        let is_taken = answer == NAME && self.way_in.iter().any(|earlier| earlier == NAME);
        let answer = if is_taken { SECOND_NAME } else { answer };
        let mut dialogue = Dialogue::open(trials.program, &self.way_in)?;
        let (before, rules) = (dialogue.printed.clone(), trials.exercise.rules);
        let patience = if guesses == 0 { Patience::Full } else { Patience::Short };
        let reply = dialogue.exchange(Some(answer), patience);
        let asks_again = question::is_asked_again(&reply.text, &self.asked);
        let was_a_pick = rules.start.is_some()
            && rules.first != Some(Player::Two)
            && answer.parse().is_ok_and(|pick| {
                pick < 5 && trials.shows_a_smaller_pile(pick, &before, &reply.text)
            });
        match reply.state {
            // It can turn a word down, so it did not choke on the one that it offered.
            State::Waits if asks_again && answer == NAME => {
                trials.trouble = trials.trouble.take().or(self.crash.take());
            }
            State::Waits if asks_again || was_a_pick => {}
            State::Waits => return Ok(Some(Self::at(dialogue, guesses, trials.exercise))),
            State::Crashes(_) | State::Lacks(_) => {
                if guesses == 0 && (answer == "1" || !question::offers_a_choice(&self.asked)) {
                    Problem::unless_healthy(&dialogue)?;
                }
                if self.guesses == 0 && question::offered(&self.asked).contains(&answer) {
                    self.crash = self.crash.take().or(Problem::unless_healthy(&dialogue).err());
                }
            }
            State::Exits | State::Floods | State::Hangs => {}
        }
        Ok(None)
    }
}
