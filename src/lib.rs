//! 23 toothpicks, 21 matchsticks, Nim and Pig, in the terminal.
//!
//! Each module imports only from those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `text` | the one parser for what people type, and number formatting |
//! | `game` | the rules |
//! | `dice` | seeded generators |
//! | `solve` | perfect play and exact chances |
//! | `opponent` | the computer's take-away moves |
//! | `sim` | the Pig simulation's engine and worker |
//! | `app` | `Model`, `Msg`, `Effect`, `update` and the key table |
//! | `view` | drawing a `Model` |
//! | `runtime` | the loop, the terminal, signals and threads |
//! | `cli` | arguments, the classic dialogues and printed output |

mod app;
mod cli;
mod dice;
mod game;
#[cfg(test)]
mod headless;
mod opponent;
mod runtime;
mod sim;
mod solve;
mod text;
mod view;

/// Runs the program with this process's arguments, and returns its exit code.
pub fn run() -> std::process::ExitCode {
    runtime::reporting_panics(cli::run)
}
