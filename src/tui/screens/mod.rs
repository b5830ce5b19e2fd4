//! A folder for each screen: its state and messages in `mod.rs`, and then its `update`, `keys`,
//! `settings` and `view`. `puzzles` is the smallest, and has its update in `mod.rs`.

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
mod contest;
mod context;
pub mod ending;
mod entry;
mod event;
mod offer;
mod preview;
mod request;
mod setup;
pub mod words;

pub use contest::Contest;
pub use context::Context;
pub use ending::Ending;
pub use entry::Entry;
pub use event::{Event, Loss};
pub use offer::Offer;
pub use pig::settings::PigSetup;
pub use preview::Preview;
pub use request::Request;
pub use setup::{Settings, Setup};
pub use simulation::settings::{Seeding, SimulationSetup};
pub use takeaway::settings::Preset;
pub use takeaway::settings::TakeawaySetup;
