//! Choosing what to type, and holding the replies against the rules.
//!
//! A fault needs evidence. Whatever is not understood is a doubt, and never counts against a program.

pub mod pig;
pub mod takeaway;
