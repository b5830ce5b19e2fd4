//! The files that one confined process may use.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use super::policy::{DEVICES, SYSTEM};

#[derive(Default)]
pub struct Rights {
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
}

impl Rights {
    /// These, and what every program gets.
    pub fn with_the_system(
        read: impl IntoIterator<Item = PathBuf>,
        write: impl IntoIterator<Item = PathBuf>,
    ) -> Self {
        static READABLE: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
            let parts = |folder: &Path| match folder == Path::new("/etc") {
                true => public_parts(folder),
                false => vec![folder.to_owned()],
            };
            system().flat_map(parts).chain(env::current_exe()).collect()
        });
        Self {
            read: READABLE.iter().cloned().chain(read).collect(),
            write: DEVICES.split_whitespace().map(PathBuf::from).chain(write).collect(),
        }
    }
}

pub fn system() -> impl Iterator<Item = &'static Path> {
    SYSTEM.split_whitespace().map(Path::new)
}

/// The largest parts of a folder that hold nothing private. Links lead elsewhere, and are left out.
fn public_parts(folder: &Path) -> Vec<PathBuf> {
    let (mut parts, mut is_whole) = (Vec::new(), true);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let Some(kind) = entry.file_type().ok().filter(|kind| !kind.is_symlink()) else { continue };
        let found = match entry.metadata().is_ok_and(|file| file.mode() & 0o004 != 0) {
            true if kind.is_dir() => public_parts(&entry.path()),
            true => vec![entry.path()],
            false => Vec::new(),
        };
        is_whole &= found == [entry.path()];
        parts.extend(found);
    }
    if is_whole { vec![folder.to_owned()] } else { parts }
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_folder_with_a_secret_is_opened_only_around_it() {
        let etc = tempfile::tempdir().unwrap();
        let path = |name: &str| etc.path().join(name);
        for (name, mode) in [("java/a", 0o644), ("ssh/config", 0o644), ("ssh/key", 0o600)] {
            fs::create_dir_all(path(name).parent().unwrap()).unwrap();
            fs::write(path(name), "").unwrap();
            for (path, mode) in [(&*path(name), mode), (path(name).parent().unwrap(), 0o755)] {
                fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
            }
        }
        symlink("ssh/key", path("link")).unwrap();
        let mut parts = public_parts(etc.path());
        parts.sort();
        assert_eq!(parts, [path("java"), path("ssh/config")]);
    }
}
