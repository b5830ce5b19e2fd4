//! The full-screen app.

pub mod effect;
mod keys;
pub mod message;
pub mod model;
mod navigation;
pub mod runtime;
pub mod screens;
pub mod store;
mod storing;
#[cfg(test)]
mod tests;
mod view;
pub mod widgets;
