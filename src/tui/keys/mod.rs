//! The key table. Dispatch, the footer and the help all read it, so they cannot drift apart.

mod binding;
pub mod common;
pub mod key;
mod step;
pub mod table;

pub use binding::{Binding, Group, Listing};
pub use step::Step;
