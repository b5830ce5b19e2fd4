//! Saves files in the current folder, without ever overwriting one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::check::Report;
use crate::check::write::Feedback;
use crate::text;

pub fn csv(stem: &str, csv: &str) -> Result<String, String> {
    in_current_folder(|folder| write_new(folder, stem, csv))
}

/// What `--feedback` writes.
pub fn marks(reports: &[Report]) -> Result<String, String> {
    in_current_folder(|folder| {
        let path = unused_path(folder, "marked", "");
        let checks =
            reports.iter().take(1).flat_map(|report| &report.checklist).map(|line| line.check);
        let mut feedback = Feedback::create(&path, checks)?;
        reports.iter().try_for_each(|report| feedback.add(report)).map(|()| path)
    })
}

/// Returns the full path of what was written, or the reason that there is none.
fn in_current_folder(write: impl FnOnce(&Path) -> io::Result<PathBuf>) -> Result<String, String> {
    let folder =
        std::env::current_dir().map_err(|error| format!("the current folder is gone: {error}"))?;
    write(&folder)
        .map(|path| text::escaped_path(&path))
        .map_err(|error| format!("{error} in {}", text::escaped_path(&folder)))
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
