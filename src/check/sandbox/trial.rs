//! Seeing that confinement holds here, before anything is said of it.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::{env, io};

use super::escape::{DECOY, DECOY_MODE, OWN};
use super::folder::Folder;
use super::rights::Rights;
use super::serve::{self, Task};

/// Fails with the cause.
pub fn run() -> io::Result<()> {
    let folder = Folder::new_in(&env::temp_dir())?;
    let path = |name| folder.path().join(name);
    fs::create_dir(path(OWN))?;
    fs::write(path(DECOY), "")?;
    fs::set_permissions(path(DECOY), Permissions::from_mode(DECOY_MODE))?;
    let mut command = serve::command(Task::Trial, Some(&Rights::with_the_system([], [path(OWN)])))?;
    let output = command.current_dir(folder.path()).stdin(Stdio::null()).output()?;
    match String::from_utf8_lossy(&output.stderr).trim() {
        _ if output.status.success() => Ok(()),
        "" => Err(io::Error::other(format!("a trial of it ended with {}", output.status))),
        cause => Err(io::Error::other(cause)),
    }
}
