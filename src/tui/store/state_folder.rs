//! Where the record and the stored games are kept.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use etcetera::BaseStrategy;

pub const MISSING: &str = "there is no home folder, and XDG_STATE_HOME is not set";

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

/// Makes it if need be, and closes it to other users.
pub fn create(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let owners = fs::metadata(folder)?.permissions().mode() & 0o700;
        // Some file systems have no modes, and are still good for saving.
        let _ = fs::set_permissions(folder, fs::Permissions::from_mode(owners));
    }
    Ok(())
}
