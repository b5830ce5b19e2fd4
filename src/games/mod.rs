//! The games themselves, with no screen: rules, dice, perfect play, opponents and puzzles.

pub mod dice;
pub mod opponent;
pub mod puzzle_maker;
pub mod rules;
pub mod solve;
