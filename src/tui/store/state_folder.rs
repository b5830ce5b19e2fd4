//! Where the record and the stored games are kept.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

/// None for a user without a home folder.
pub fn find() -> Option<PathBuf> {
    let given =
        env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    let usual = || {
        etcetera::choose_base_strategy()
            .ok()
            .map(|home| home.state_dir().unwrap_or(home.data_dir()))
    };
    given.or_else(usual).map(|folder| folder.join(env!("CARGO_PKG_NAME")))
}
