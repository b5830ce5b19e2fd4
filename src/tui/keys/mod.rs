//! The key table. Dispatch, the footer and the help all read it, so they cannot drift apart.

pub mod binding;
pub mod common;
pub mod key;
pub mod step;
pub mod table;
