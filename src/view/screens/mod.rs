//! One module for each screen.

pub mod help;
pub mod menu;
pub mod pig;
mod preview;
pub mod puzzles;
pub mod question;
pub mod settings;
pub mod simulation;
pub mod strategies;
pub mod takeaway;
pub mod too_small;
