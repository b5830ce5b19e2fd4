//! Judging a program that simulates turns of Pig, or a table that one printed.

mod exercise;
mod fit;
mod handout;
mod mistakes;
mod printed;
mod questions;
mod runs;
mod seeded;

pub use self::exercise::Exercise;
pub use self::printed::judge_text;
use crate::check::assignment::{Assignment, Handout, REFUSES_A_LETTER};
use crate::check::checklist::Check;
use crate::check::dialogue::Program;
use crate::check::findings::{Findings, Problem};

impl Assignment for Exercise {
    fn name(&self) -> &'static str {
        "Pig simulation"
    }

    fn words(&self) -> String {
        let seed = self.seed.map(|(library, seed)| format!(" --seed {seed} --rng {library}"));
        format!("pig --hold {}{}", self.hold, seed.unwrap_or_default())
    }

    fn checklist(&self) -> Vec<(Check, String)> {
        let more = [
            (Check::Range, "It refuses a number of turns below 1, and asks again.".to_owned()),
            (Check::Letter, REFUSES_A_LETTER.to_owned()),
        ];
        self.checklist_of_a_table().into_iter().chain(more).collect()
    }

    fn handout(&self) -> Handout {
        handout::of(self)
    }

    fn judge(
        &self,
        program: &dyn Program,
        answers: &[String],
        findings: &mut Findings,
    ) -> Result<(), Problem> {
        runs::judge(program, *self, answers, findings)
    }

    fn telltale(&self) -> Check {
        Check::Table
    }

    fn longest_reply(&self) -> usize {
        1 << 20
    }
}
