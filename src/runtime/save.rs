//! Saves a CSV file without ever overwriting one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::text;

/// Returns the file's full path, or the reason that there is none.
pub fn in_current_folder(stem: &str, csv: &str) -> Result<String, String> {
    let folder =
        std::env::current_dir().map_err(|error| format!("the current folder is gone: {error}"))?;
    let shown = |path: &Path| text::escaped(&path.to_string_lossy());
    write_new(&folder, stem, csv)
        .map(|path| shown(&path))
        .map_err(|error| format!("{error} in {}", shown(&folder)))
}

/// `stem.csv`, or else `stem-2.csv`, and so on.
pub fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let stems = [stem.to_owned()].into_iter().chain((2..).map(|copy| format!("{stem}-{copy}")));
    let mut paths = stems.map(|stem| folder.join(stem).with_extension(extension));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

fn write_new(folder: &Path, stem: &str, csv: &str) -> io::Result<PathBuf> {
    let path = unused_path(folder, stem, "csv");
    // Half a table would pass for a whole one.
    File::create_new(&path)?
        .write_all(csv.as_bytes())
        .inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}
