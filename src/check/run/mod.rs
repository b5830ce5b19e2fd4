//! Building a program and running it, in its [sandbox](super::sandbox).

pub(super) mod builder;
mod built;
mod command;
#[cfg(unix)]
mod group;
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod launcher;
mod limits;
#[cfg(unix)]
mod listening;
mod stand_ins;
#[cfg(unix)]
mod terminal;
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix runs programs"))]
mod waiting;

pub use self::built::{Start, prepare};
pub use self::command::RunCommand;
pub use self::limits::Limits;

pub const CAN_RUN_PROGRAMS: bool = cfg!(unix);
