//! Building a program and running it. It runs with the user's rights: this is no sandbox.

pub(super) mod builder;
mod built;
#[cfg(unix)]
mod child;
mod command;
pub(super) mod folder;
mod limits;
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod process;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod terminal;
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix runs programs"))]
mod waiting;

pub use self::built::prepare;
pub use self::command::RunCommand;
pub use self::limits::Limits;
pub use self::process::leaving_no_strays;

pub const CAN_RUN_PROGRAMS: bool = cfg!(unix);
