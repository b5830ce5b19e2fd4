//! Finding out what a Pig program asks, and in what order.

use super::Brief;
use crate::check::Problem;
use crate::check::dialogue::{Dialogue, Patience, Program};
use crate::check::read::prompt::{self, Question};
use crate::check::read::{line, table};

const MOST_QUESTIONS: usize = 5;
/// Enough for every likely score to come up.
const TRIAL_TURNS: u64 = 300;

pub struct Questions<'a> {
    program: &'a dyn Program,
    brief: Brief,
    given: &'a [String],
    /// Each question's last words, and what it wants if they say so.
    asked: Vec<(String, Option<Question>)>,
}

impl<'a> Questions<'a> {
    pub fn learn(
        program: &'a dyn Program,
        brief: Brief,
        given: &'a [String],
    ) -> Result<Self, Problem> {
        let mut questions = Self { program, brief, given, asked: Vec::new() };
        let mut dialogue = Dialogue::open(program, given)?;
        while dialogue.last.waits() && questions.asked.len() < MOST_QUESTIONS {
            let text = &dialogue.last.text;
            let (question, meaning) = (line::question(text), prompt::in_pig(text));
            let has_a_table = table::find(text, None)
                .is_some_and(|table| table.rows.len() > 1 && table.rows.contains_key(&0));
            if has_a_table && !questions.asked.is_empty()
                || questions
                    .asked
                    .iter()
                    .any(|(earlier, _)| *earlier == question && meaning.is_some())
            {
                break;
            }
            questions.asked.push((question, meaning));
            dialogue.answer(questions.answer_to(meaning, &TRIAL_TURNS.to_string()));
        }
        Problem::unless_healthy(&dialogue)?;
        questions.find_the_turns()?;
        Ok(questions)
    }

    pub fn include_the_turns(&self) -> bool {
        self.asked.iter().any(|(_, meaning)| *meaning == Some(Question::Turns))
    }

    /// Where no words say so, the question about turns is the one that fills the table best.
    fn find_the_turns(&mut self) -> Result<(), Problem> {
        if self.include_the_turns() {
            return Ok(());
        }
        let hold = self.brief.hold.size();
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
            (Some(Question::Seed), _) => self.brief.seed.map_or(1000, |(_, seed)| seed).to_string(),
            _ => self.brief.hold.to_string(),
        }
    }

    /// Answers the questions for as long as they come in their usual order.
    pub fn run(&self, turns: &str, patience: Patience) -> Result<Dialogue<'a>, Problem> {
        let mut dialogue = Dialogue::open(self.program, self.given)?;
        for (question, meaning) in &self.asked {
            if !dialogue.last.waits() || line::question(&dialogue.last.text) != *question {
                break;
            }
            dialogue.exchange(Some(&self.answer_to(*meaning, turns)), patience);
        }
        Ok(dialogue)
    }
}
