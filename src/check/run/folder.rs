//! A temporary folder that goes when it is dropped, whatever a program has done inside it.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::check::findings::Problem;

pub struct Folder(TempDir);

impl Folder {
    pub fn new_in(parent: &Path) -> Result<Self, Problem> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(private());
        builder.prefix("toothpick-check-").tempdir_in(parent).map(Self).map_err(unwritable)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

#[cfg(unix)]
fn private() -> fs::Permissions {
    std::os::unix::fs::PermissionsExt::from_mode(0o700)
}

pub fn unwritable(error: std::io::Error) -> Problem {
    Problem::doubt(format!("A temporary folder could not be written: {error}."))
}

impl Drop for Folder {
    /// A folder that its owner may not enter cannot be emptied. Links are never followed.
    fn drop(&mut self) {
        let mut paths = vec![self.path().to_owned()];
        while let Some(path) = paths.pop() {
            if path.symlink_metadata().is_ok_and(|entry| entry.is_dir()) {
                #[cfg(unix)]
                let _ = fs::set_permissions(&path, private());
                paths.extend(
                    fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path()),
                );
            }
        }
    }
}
