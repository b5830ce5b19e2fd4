//! What is kept from one start to the next: the record, the settings and unfinished games.

pub mod export;
pub mod format;
pub mod games_file;
pub mod record;
pub mod record_file;
pub mod saved;
pub mod state_folder;

pub use record::{Played, Record};
pub use saved::{Change, Moves, Saved, Unfinished};
