//! A folder for each screen: its state and messages in `mod.rs`, and then its `update`, `keys`,
//! `settings` and `view`. `puzzles` is the smallest.

pub mod check;
pub mod menu;
pub mod pig;
pub mod puzzles;
pub mod simulation;
pub mod strategies;
pub mod takeaway;

// What opens over a screen.
pub mod form;
pub mod help;
pub mod question;
pub mod too_small;

// What the screens share.
pub mod contest;
pub mod context;
pub mod ending;
pub mod entry;
pub mod event;
pub mod offer;
pub mod preview;
pub mod request;
pub mod setup;
pub mod words;
