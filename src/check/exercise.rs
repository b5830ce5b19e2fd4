//! An exercise, as a value: what is enforced, what is listed and what is handed out all come from it.

use super::checklist::Check;
use super::dialogue::Program;
use super::findings::{Findings, Problem};
use super::judge::{pig, takeaway};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Exercise {
    Takeaway(takeaway::Exercise),
    Pig(pig::Exercise),
}

impl Exercise {
    /// Each check, and the sentence that is true when it holds.
    pub fn checklist(&self) -> Vec<(Check, String)> {
        let own = match self {
            Self::Takeaway(game) => game.checklist(),
            Self::Pig(pig) => pig.checklist(),
        };
        let before = [(Check::Build, "It builds."), (Check::Runs, "It neither crashes nor hangs.")];
        let before = before.map(|(check, words)| (check, words.to_owned()));
        before
            .into_iter()
            .chain(own)
            .chain([(Check::Letter, "It refuses a letter.".to_owned())])
            .collect()
    }

    /// What follows `check` on the command line.
    pub fn words(&self) -> String {
        match self {
            Self::Takeaway(game) => game.words(),
            Self::Pig(pig) => pig.words(),
        }
    }

    pub(super) fn judge(
        &self,
        program: &dyn Program,
        answers: &[String],
        findings: &mut Findings,
    ) -> Result<(), Problem> {
        match self {
            Self::Takeaway(game) => takeaway::judge(program, game, answers, findings),
            Self::Pig(pig) => pig::judge(program, *pig, answers, findings),
        }
    }

    /// The most bytes that an ordinary reply can have.
    pub(super) fn longest_reply(&self) -> usize {
        match self {
            Self::Takeaway(_) => 1 << 16,
            Self::Pig(_) => 1 << 20,
        }
    }
}
