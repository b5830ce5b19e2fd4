//! The parts that screens are made of.

pub mod bar;
pub mod dice;
pub mod header;
pub mod log;
pub mod means;
pub mod pile;
mod pile_layout;
pub mod pixels;
pub mod plot;
pub mod prompt;
pub mod styles;
