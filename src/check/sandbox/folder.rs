//! A temporary folder that goes when it is dropped, whatever a program has done inside it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

pub struct Folder(TempDir);

impl Folder {
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(private());
        builder.prefix("toothpick-check-").tempdir_in(parent).map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Nothing may be running in it. Links are never followed.
    pub fn empty(&self) -> io::Result<()> {
        // Each folder is first moved to the top, since they may be nested past any path's length.
        let mut waiting: Vec<PathBuf> = vec![self.path().to_owned()];
        while let Some(folder) = waiting.pop() {
            for entry in fs::read_dir(&folder)?.collect::<io::Result<Vec<_>>>()? {
                if !entry.file_type()?.is_dir() {
                    fs::remove_file(entry.path())?;
                    continue;
                }
                // One that its owner may not enter could not be emptied.
                #[cfg(unix)]
                fs::set_permissions(entry.path(), private())?;
                let top = tempfile::tempdir_in(self.path())?.keep();
                fs::rename(entry.path(), &top)?;
                waiting.push(top);
            }
            if folder != self.path() {
                fs::remove_dir(folder)?;
            }
        }
        Ok(())
    }
}

#[cfg(unix)]
fn private() -> fs::Permissions {
    std::os::unix::fs::PermissionsExt::from_mode(0o700)
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = self.empty();
    }
}
