//! 23 toothpicks, 21 matchsticks, Nim and Pig, in the terminal.
//!
//! Each module imports only from those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `text` | the one parser for what people type, and number formatting |
//! | `games` | rules, dice, solvers, opponents and puzzles |
//! | `sim` | the Pig simulation's engine and worker |
//! | `check` | building, running and judging a student's program |
//! | `tui` | the full-screen app: model, update and view |
//! | `cli` | arguments, the classic dialogues and printed output |

mod check;
mod cli;
mod games;
mod sim;
#[cfg(test)]
#[path = "../tests/support/sweeps.rs"]
mod sweeps;
mod text;
mod tui;

/// Runs the program with this process's arguments, and returns its exit code.
pub fn run() -> std::process::ExitCode {
    check::sandbox::as_launcher().unwrap_or_else(|| tui::runtime::reporting_panics(cli::run))
}
