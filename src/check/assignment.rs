//! What every exercise must say of itself. All that is enforced, listed and handed out comes from this.

use super::checklist::Check;
use super::dialogue::Program;
use super::findings::{Findings, Problem};

pub trait Assignment {
    /// As the chooser shows it.
    fn name(&self) -> &'static str;

    /// What follows `check` on the command line.
    fn words(&self) -> String;

    /// Each check of its own, and the sentence that is true when it holds.
    fn checklist(&self) -> Vec<(Check, String)>;

    fn handout(&self) -> Handout;

    /// `answers` are typed first in every run.
    fn judge(
        &self,
        program: &dyn Program,
        answers: &[String],
        findings: &mut Findings,
    ) -> Result<(), Problem>;

    /// The line that only a program for this exercise can hold or fail.
    fn telltale(&self) -> Check;

    /// The most bytes that an ordinary reply can have.
    fn longest_reply(&self) -> usize {
        1 << 16
    }
}

pub struct Handout {
    pub title: String,
    /// In Markdown.
    pub rules: String,
    pub sample: String,
    /// The lines that a program can miss with only a warning, and what to say of that.
    pub warnings: Vec<(Check, &'static str)>,
}

pub const ONLY_A_WARNING: &str = "Missing this is only a warning.";
pub const REFUSES_A_LETTER: &str = "It refuses a letter.";
