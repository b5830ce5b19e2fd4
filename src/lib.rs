//! 23 toothpicks, 21 matchsticks, Nim and Pig, in the terminal.
//!
//! Each module imports only from those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `text` | the one parser for what people type, and number formatting |
//! | `game` | the rules |
//! | `rng` | seeded generators: ours, and those of three C libraries |
//! | `solve` | perfect play and exact chances |
//! | `opponent` | the computer's ways of playing both games |
//! | `puzzle_maker` | new positions that can be won |
//! | `record` | the stored line for a finished game, and the totals |
//! | `sim` | the Pig simulation's engine and worker |
//! | `check` | building, running and judging a student's program |
//! | `app` | `Model`, `Msg`, `Effect`, `update` and the key table |
//! | `view` | drawing a `Model` |
//! | `runtime` | the loop, the terminal, signals and threads |
//! | `cli` | arguments, the classic dialogues and printed output |

mod check;
mod cli;
mod games;
mod sim;
mod text;
mod tui;

/// Runs the program with this process's arguments, and returns its exit code.
pub fn run() -> std::process::ExitCode {
    check::sandbox::as_launcher().unwrap_or_else(|| tui::runtime::reporting_panics(cli::run))
}
