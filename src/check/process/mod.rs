//! A process on a pseudo-terminal, in its [sandbox](super::sandbox): a compiler, or one run.

#[cfg(unix)]
mod group;
#[cfg_attr(not(unix), path = "unsupported.rs")]
pub mod launcher;
pub mod limits;
#[cfg(unix)]
mod listening;
#[cfg(unix)]
mod terminal;
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix runs programs"))]
pub mod waiting;

/// How a language that is slow to start serves many runs from one start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Server {
    Forks,
    /// It loads the program anew in the same process.
    Reloads,
}
