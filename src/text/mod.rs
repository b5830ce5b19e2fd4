//! What people type and what they read. Flags, forms and prompts all parse through here.

mod format;
mod input;
mod items;
mod number;
mod seconds;

pub use format::{capitalised, counted, duration, grouped, list, percent, short, signed, trimmed};
pub use input::{Refusal, clean, escaped, escaped_path, name, narrowed, yes_or_no};
pub use items::items;
pub use number::{Bounded, whole};
pub use seconds::Seconds;
