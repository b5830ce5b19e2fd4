//! Perfect play and exact chances. Everything here is computed; nothing is sampled or looked up.

pub mod alone;
pub mod one_turn;
pub mod pattern;
pub mod pig;
pub mod pig_review;
pub mod sweep;
pub mod takeaway;
pub mod worth;
