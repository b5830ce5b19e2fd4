//! Judging a program that simulates turns of Pig, or a table that one printed.

mod exercise;
mod fit;
mod mistakes;
mod printed;
mod questions;
mod runs;
mod seeded;

pub use self::exercise::Exercise;
pub use self::printed::judge_text;
pub use self::runs::judge;
