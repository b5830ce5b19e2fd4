//! What a folder offers to check.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::kind::{Kind, alphabetical, is_executable};
use crate::text::grouped;

const MOST_LISTED: usize = 20_000;

#[derive(Debug, Clone, Default)]
pub struct Listing {
    pub folder: PathBuf,
    /// Each name, and whether it is a folder. The folders come first.
    pub entries: Vec<(PathBuf, bool)>,
}

/// The folders, sources, zips and executables in a folder.
pub fn listing(folder: &Path) -> io::Result<Listing> {
    let folder = folder.canonicalize()?;
    let offered = |entry: fs::DirEntry| {
        let (path, name) = (entry.path(), entry.file_name());
        let is_handed_in =
            matches!(Kind::of(&path), Kind::Source | Kind::OtherSource | Kind::Archive);
        let is_a_program = path.is_file() && (is_handed_in || is_executable(&path));
        let is_hidden = name.as_encoded_bytes().starts_with(b".");
        (!is_hidden && (is_a_program || path.is_dir()))
            .then(|| (PathBuf::from(name), !is_a_program))
    };
    let mut entries: Vec<_> =
        fs::read_dir(&folder)?.flatten().filter_map(offered).take(MOST_LISTED + 1).collect();
    if entries.len() > MOST_LISTED {
        return Err(io::Error::other(format!(
            "it holds more than {} programs and folders",
            grouped(MOST_LISTED as u64)
        )));
    }
    entries.sort_by_cached_key(|(name, is_a_folder)| {
        (!is_a_folder, alphabetical(&name.to_string_lossy()))
    });
    Ok(Listing { folder, entries })
}
