//! What a folder offers to check, and which changes concern a program.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Files, is_executable, source};

const MOST_LISTED: usize = 20_000;

#[derive(Debug, Clone, Default)]
pub struct Listing {
    pub folder: PathBuf,
    /// Each name, and whether it is a folder. The folders come first.
    pub entries: Vec<(PathBuf, bool)>,
}

/// The folders, sources and executables in a folder.
pub fn listing(folder: &Path) -> io::Result<Listing> {
    let folder = folder.canonicalize()?;
    let offered = |entry: fs::DirEntry| {
        let (path, name) = (entry.path(), entry.file_name());
        let is_a_program = path.is_file() && (source::is_handed_in(&path) || is_executable(&path));
        let is_hidden = name.as_encoded_bytes().starts_with(b".");
        (!is_hidden && (is_a_program || path.is_dir()))
            .then(|| (PathBuf::from(name), !is_a_program))
    };
    let mut entries: Vec<_> =
        fs::read_dir(&folder)?.flatten().filter_map(offered).take(MOST_LISTED + 1).collect();
    if entries.len() > MOST_LISTED {
        return Err(io::Error::other("it holds more than 20,000 programs and folders"));
    }
    entries.sort_by_cached_key(|(name, is_a_folder)| {
        (!is_a_folder, name.to_string_lossy().to_lowercase())
    });
    Ok(Listing { folder, entries })
}

/// Whether a change to `file` could change the verdict on `program`. Both paths are absolute.
pub fn concerns(program: &Path, file: &Path) -> bool {
    let is_used = |files: Files| files.all.iter().any(|used| files.root.join(used) == file);
    let is_hidden = file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    file == program
        || !is_hidden
            && source::is_code(file)
            && (file.starts_with(program) || Files::of(program, false).is_ok_and(is_used))
}
