//! The full-screen app, in the Elm style. Start with [`model`], [`update`] and [`view`].
//!
//! [`runtime`] turns keys, timers and the workers' answers into [messages](message), gives each to
//! `update`, performs the [effects](effect) that come back, and draws with `view`.

mod effect;
mod keys;
mod message;
pub mod model;
mod opening;
pub mod runtime;
pub mod screens;
pub mod store;
#[cfg(test)]
mod tests;
mod update;
mod view;
pub mod widgets;

pub use effect::{Answer, Effect, Id, Job};
pub use message::{Action, Drawn, Msg};
pub use model::{Model, Screen, Start};
