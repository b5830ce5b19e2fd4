//! A question on the way in, and where each answer to it leads.

use std::collections::VecDeque;

use super::Goal;
use super::answers::likely_answers;
use super::choices::choices;
use crate::check::dialogue::{Dialogue, Exchange, Patience, Program, Transcript};
use crate::check::findings::Problem;
use crate::check::read::fit::place_of_a_question;
use crate::check::read::vocabulary::question::{self, NAME, SECOND_NAME};
use crate::check::read::{line, vocabulary};

const MOST_GUESSES: usize = 6;

/// A question that has been reached, and what is left to try there.
pub struct Stop {
    pub here: Transcript,
    pub guesses: usize,
    pub untried: VecDeque<Try>,
    has_refused: bool,
}

#[derive(PartialEq)]
pub enum Try {
    Plain(String),
    TheExercise,
    Guess(String),
}

impl Stop {
    pub fn at(mut here: Transcript, guesses: usize, goal: &impl Goal) -> Self {
        here.way_in = here.end();
        let mut untried = VecDeque::from([Try::TheExercise]);
        if here.last().waits() {
            let (asked, earlier) = (&here.last().text, here.answers(here.end()));
            let plain = goal.plain_answer(asked);
            let likely = likely_answers(asked, goal.numbers(asked, &earlier));
            for answer in for_the_first_player(&here)
                .into_iter()
                .chain(likely)
                .filter(|answer| Some(answer) != plain.as_ref())
            {
                if guesses < MOST_GUESSES && !untried.contains(&Try::Guess(answer.clone())) {
                    untried.push_back(Try::Guess(answer));
                }
            }
            plain.into_iter().for_each(|answer| untried.push_front(Try::Plain(answer)));
        }
        Self { here, guesses, untried, has_refused: false }
    }

    pub fn keep_only_its_choices(&mut self) {
        let choices = choices(&self.here.last().text);
        self.untried.retain(|it| matches!(it, Try::Guess(answer) if choices.contains(answer)));
    }

    /// Whether `way` gave a name here, and somebody was then called by one.
    pub fn took_a_name(&self, way: &Transcript) -> bool {
        let (earlier, answers) = (self.here.answers(self.here.end()), way.answers(way.end()));
        let (names, printed) = ([NAME, SECOND_NAME], way.printed(way.end()));
        answers.starts_with(&earlier)
            && answers.get(earlier.len()).is_some_and(|it| names.contains(&it.as_str()))
            && names.iter().any(|name| printed.contains(name))
    }

    /// Where the answer leads, unless that is nowhere new.
    pub fn past(
        &mut self,
        answer: &str,
        program: &dyn Program,
        patience: Patience,
    ) -> Result<Option<Transcript>, Problem> {
        let mut dialogue = Dialogue::open(program, &self.here.answers(self.here.end()))?;
        if dialogue.last().waits() {
            say(&mut dialogue, answer, patience);
        }
        let (past, reply) = (dialogue.transcript.clone(), &dialogue.last().text);
        let objects = reply.lines().count() < 4 && vocabulary::sounds_like_a_refusal(reply);
        let is_in_vain = past.last().waits() && (objects || goes_round(dialogue));
        if is_in_vain && !std::mem::replace(&mut self.has_refused, true) {
            self.heed(&past.last().text);
        }
        Ok((!is_in_vain).then_some(past))
    }

    /// A refusal may name the answers that its question did not.
    fn heed(&mut self, refusal: &str) {
        let known = question::offered(&self.here.last().text);
        let named = question::offered(refusal).into_iter().filter(|it| !known.contains(it));
        named.rev().for_each(|answer| self.untried.push_front(Try::Guess(answer.to_owned())));
    }
}

/// An answer that can be left out was refused, in words that may be known to no vocabulary.
pub fn without_a_detour(way: Transcript, program: &dyn Program) -> Result<Transcript, Problem> {
    let mut answers = way.answers(way.end());
    let is_for_the_second = place_among(&way.exchanges[..way.end()], &way.last().text).is_some();
    let Some(detour) = answers.len().checked_sub(2).filter(|_| !is_for_the_second) else {
        return Ok(way);
    };
    answers.remove(detour);
    let shorter = Dialogue::open(program, &answers)?.transcript;
    let is_as_good = shorter.end() == answers.len() && shorter.last() == way.last();
    if is_as_good { without_a_detour(shorter, program) } else { Ok(way) }
}

/// The number that was given to the same question, about another player. Their names must differ.
fn for_the_first_player(way: &Transcript) -> Option<String> {
    let words = |it: &Exchange| vocabulary::question_to_anybody(&it.reply.text);
    let (last, earlier) = way.exchanges.split_last()?;
    let first = earlier.iter().position(|it| words(it) == words(last))?;
    way.exchanges[first + 1].answer.clone().filter(|it| it.parse::<u8>().is_ok())
}

/// A name that has been given is taken.
fn say(dialogue: &mut Dialogue, answer: &str, patience: Patience) {
    let earlier = dialogue.transcript.answers(dialogue.transcript.end());
    let is_taken = answer == NAME && earlier.iter().any(|earlier| earlier == NAME);
    dialogue.answer(if is_taken { SECOND_NAME } else { answer }, patience);
}

/// Whether it is back at a question, and the same answers again lead to no new one.
/// They do where it asks each of two players the same.
fn goes_round(mut dialogue: Dialogue) -> bool {
    let (way, end) = (dialogue.transcript.clone(), dialogue.transcript.end());
    let Some(start) = place_among(&way.exchanges[..end], &way.last().text) else { return false };
    let comes_back = way.answers(end)[start..].iter().all(|answer| {
        if dialogue.last().waits() {
            say(&mut dialogue, answer, Patience::Short);
        }
        !dialogue.last().waits() || place_among(&way.exchanges, &dialogue.last().text).is_some()
    });
    // A game may ask with a menu's prompt. Unlike a refusal, it does not say the same twice.
    let [asked, now] = [start, end].map(|at| place_of_a_question(&way.exchanges[at].reply.text));
    let has_left_a_menu = asked != now;
    comes_back && (!has_left_a_menu || dialogue.last() == way.last())
}

/// The last of the exchanges that asked what `reply` does.
fn place_among(exchanges: &[Exchange], reply: &str) -> Option<usize> {
    // A game may ask for a pick in the words that asked for its pile, but shows new numbers first.
    (0..exchanges.len()).rev().find(|&at| {
        let asked = &exchanges[at].reply.text;
        question::is_asked_again(reply, asked)
            && (line::numbers(reply).len() <= line::numbers(asked).len()
                || at + 1 == exchanges.len())
    })
}
