//! Saves a CSV file without ever overwriting one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::text;

/// Returns the file's full path, or the reason that there is none.
pub fn in_current_folder(stem: &str, csv: &str) -> Result<String, String> {
    let folder =
        std::env::current_dir().map_err(|error| format!("the current folder is gone: {error}"))?;
    let shown = |path: &Path| text::escaped(&path.to_string_lossy());
    match write_new(&folder, stem, csv) {
        Ok(path) => Ok(shown(&path)),
        Err(error) => Err(format!("{error} in {}", shown(&folder))),
    }
}

fn write_new(folder: &Path, stem: &str, csv: &str) -> io::Result<PathBuf> {
    let mut path = folder.join(format!("{stem}.csv"));
    let mut copy = 1;
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                copy += 1;
                path = folder.join(format!("{stem}-{copy}.csv"));
            }
            created => break created?,
        }
    };
    // Half a table would pass for a whole one.
    file.write_all(csv.as_bytes()).inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}
