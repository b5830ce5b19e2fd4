//! The model and its update. Nothing here reads a clock, starts a thread or does I/O:
//! [`update`] returns [`Effect`]s as plain data, and their results come back as [`Msg`]s.

pub mod component;
pub mod contest;
mod context;
pub mod effect;
pub mod ending;
mod entry;
pub mod keys;
mod message;
mod model;
mod navigation;
mod request;
pub mod saved;
pub mod screens;
pub mod setup;
mod step;
mod storing;

pub use effect::{Effect, Id};
pub use entry::Entry;
pub use message::{Drawn, Msg};
pub use model::{Model, SMALLEST, Start, is_too_small, update};
pub use request::Request;
pub use screens::Screen;
pub use step::Step;
