//! Finding out what a Pig program asks, and in what order.

use std::collections::VecDeque;

use super::exercise::Exercise;
use super::printed::NO_TABLE;
use crate::check::dialogue::{Dialogue, Patience, Program, State};
use crate::check::findings::{Finding, Problem};
use crate::check::read::vocabulary::question::{self, Question};
use crate::check::read::{line, table, vocabulary};

const MOST_QUESTIONS: usize = 5;
/// Enough for every likely score to come up.
const TRIAL_TURNS: u64 = 1000;
const MOST_MENUS: usize = 2;

const NOT_GOT_PAST: &str = "No answer led to a table. If it asks other questions before the number of turns, give their answers, as in --answers 2,Ann.";

pub struct Questions<'a> {
    program: &'a dyn Program,
    exercise: Exercise,
    /// What is typed first: the answers that were given, and then a menu's items.
    given: Vec<String>,
    /// Each question's last words, and what it wants if they say so.
    asked: Vec<(String, Option<Question>)>,
}

impl<'a> Questions<'a> {
    /// Where the first way gives no table, each item of a menu is tried.
    pub fn learn(
        program: &'a dyn Program,
        exercise: Exercise,
        given: &[String],
    ) -> Result<Self, Problem> {
        let (mut ways, mut trouble) = (VecDeque::from([given.to_vec()]), None);
        while let Some(way) = ways.pop_front() {
            let mut questions = Self { program, exercise, given: way.clone(), asked: Vec::new() };
            let dialogue = Dialogue::open(program, &way)?;
            let items = match dialogue.last.waits() && way.len() < given.len() + MOST_MENUS {
                true => question::menu_items(&dialogue.last.text),
                false => Vec::new(),
            };
            ways.extend(items.into_iter().map(|item| [&way[..], &[item]].concat()));
            match questions.reach_a_table(dialogue) {
                Ok(()) => return questions.find_the_turns().map(|()| questions),
                Err(problem) => _ = trouble.get_or_insert(problem),
            }
        }
        Err(trouble.unwrap_or(Problem::doubt(NO_TABLE)))
    }

    fn reach_a_table(&mut self, mut dialogue: Dialogue) -> Result<(), Problem> {
        while dialogue.last.waits()
            && self.asked.len() < MOST_QUESTIONS
            && !self.has_a_table(&dialogue)
        {
            let (question, meaning) =
                (line::question(&dialogue.last.text), question::in_pig(&dialogue.last.text));
            if meaning.is_some() && self.asked.iter().any(|(earlier, _)| *earlier == question) {
                break;
            }
            self.asked.push((question, meaning));
            dialogue
                .exchange(Some(&self.answer_to(meaning, &TRIAL_TURNS.to_string())), Patience::Full);
        }
        let is_a_guess = self.asked.iter().any(|(_, meaning)| meaning.is_none());
        let message = match &dialogue.last.state {
            // Even so few turns can print a great deal.
            State::Floods if self.include_the_turns() => return Ok(()),
            State::Crashes(_) if is_a_guess && self.asked.len() > 1 => NOT_GOT_PAST,
            State::Waits | State::Exits if self.has_a_table(&dialogue) => return Ok(()),
            State::Exits if dialogue.printed.trim().is_empty() => {
                "It printed nothing, and ended. Is its simulation ever called?"
            }
            State::Waits | State::Exits
                if !self.include_the_turns()
                    && self.asked.len() > 2
                    && vocabulary::sounds_like_a_game_of_pig(&dialogue.printed) =>
            {
                "It seems to be the game of Pig, which is another exercise. This one asks for a number of turns, and prints a table of their scores."
            }
            State::Waits | State::Exits
                if vocabulary::sounds_like_a_take_away(&dialogue.printed) =>
            {
                "It seems to be a take-away game. Use check 23, check 21 or check nim."
            }
            State::Waits => NOT_GOT_PAST,
            State::Exits => NO_TABLE,
            State::Crashes(_) | State::Lacks(_) | State::Floods | State::Hangs => {
                return Problem::unless_healthy(&dialogue);
            }
        };
        Err(Problem::Doubt(Finding::shown_by(&dialogue, message)))
    }

    /// A menu or a scoreboard has rows too, so a program that goes on asking needs a likelier table.
    fn has_a_table(&self, Dialogue { last, .. }: &Dialogue) -> bool {
        table::find(&last.text, Some(TRIAL_TURNS)).is_some_and(|table| {
            let is_likely = self.include_the_turns() || table.adds_up(Some(TRIAL_TURNS));
            !last.waits() || is_likely && table.rows.len() > 1 && table.rows.contains_key(&0)
        })
    }

    pub fn ask_for_the_turns(&self, text: &str) -> bool {
        self.asked.contains(&(line::question(text), Some(Question::Turns)))
    }

    pub fn include_the_turns(&self) -> bool {
        self.asked.iter().any(|(_, meaning)| *meaning == Some(Question::Turns))
    }

    /// Where no words say so, the question about turns is the one that fills the table best.
    fn find_the_turns(&mut self) -> Result<(), Problem> {
        if self.include_the_turns() {
            return Ok(());
        }
        let hold = self.exercise.hold.size();
        let mut best = None;
        for at in 0..self.asked.len() {
            let meaning = self.asked[at].1.replace(Question::Turns);
            if meaning.is_none() || self.asked.len() == 1 && self.asked[at].0.contains("turn") {
                let table = table::find(
                    &self.run(&TRIAL_TURNS.to_string(), Patience::Full)?.last.text,
                    Some(TRIAL_TURNS),
                );
                let filled = table.map_or(0, |table| {
                    table
                        .rows
                        .range(hold..hold + 7)
                        .filter(|(_, figure)| figure.value > 0.0)
                        .count()
                });
                best = best.max(Some((filled, at)));
            }
            self.asked[at].1 = meaning;
        }
        if let Some((_, at)) = best {
            self.asked[at].1 = Some(Question::Turns);
        }
        Ok(())
    }

    fn answer_to(&self, meaning: Option<Question>, turns: &str) -> String {
        match (meaning, meaning.and_then(Question::polite_answer)) {
            (_, Some(polite)) => polite.to_owned(),
            (Some(Question::Turns), _) => turns.to_owned(),
            (Some(Question::Seed), _) => {
                self.exercise.seed.map_or(1000, |(_, seed)| seed).to_string()
            }
            _ => self.exercise.hold.to_string(),
        }
    }

    /// Answers the questions for as long as they come in their usual order.
    pub fn run(&self, turns: &str, patience: Patience) -> Result<Dialogue<'a>, Problem> {
        let mut dialogue = Dialogue::open(self.program, &self.given)?;
        for (question, meaning) in &self.asked {
            if !dialogue.last.waits() || line::question(&dialogue.last.text) != *question {
                break;
            }
            dialogue.exchange(Some(&self.answer_to(*meaning, turns)), patience);
        }
        Ok(dialogue)
    }
}
