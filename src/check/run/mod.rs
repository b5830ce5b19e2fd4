//! Making a student's files into a program that can be played.

mod built;
mod command;
mod stand_ins;

pub use self::built::{Start, prepare};
pub use self::command::RunCommand;

pub const CAN_RUN_PROGRAMS: bool = cfg!(unix);
