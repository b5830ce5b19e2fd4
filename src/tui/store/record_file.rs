//! The record on disk. Lines are only ever appended, so nothing that is there can be lost.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{Played, Record, state_folder};
use crate::text;

pub struct RecordFile {
    /// None for a user without a home folder.
    path: Option<PathBuf>,
    has_failed: bool,
}

impl RecordFile {
    pub fn new(folder: Option<&Path>) -> Self {
        Self { path: folder.map(|folder| folder.join("record.jsonl")), has_failed: false }
    }

    /// Returns the work of reading what the file holds now. Lines added meanwhile are left out,
    /// since the model has counted its own already.
    pub fn reading(&self) -> Option<impl FnOnce() -> Record + use<>> {
        let path = self.path.clone()?;
        let length = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.len();
        Some(move || {
            let lines = File::open(path)
                .into_iter()
                .flat_map(|file| BufReader::new(file.take(length)).split(b'\n'));
            let mut record = Record::default();
            for played in lines.map_while(Result::ok).filter_map(|line| Played::read(&line)) {
                record.add(played);
            }
            record
        })
    }

    /// Returns why the game was not written, but only the first time that happens.
    pub fn append(&mut self, played: &Played) -> Option<String> {
        let reason = match &self.path {
            Some(path) => {
                let error = append_line(path, &played.line()).err()?;
                format!("{error} at {}", text::escaped_path(path))
            }
            None => state_folder::MISSING.to_owned(),
        };
        (!std::mem::replace(&mut self.has_failed, true))
            .then(|| format!("Games are not being recorded: {reason}."))
    }
}

/// One write in append mode, which the system keeps whole beside another copy's.
fn append_line(path: &Path, line: &str) -> io::Result<()> {
    state_folder::create(path.parent().unwrap_or(path))?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut last = *b"\n";
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A line that was cut short must not take this one with it.
    let fresh_line = if last == *b"\n" { "" } else { "\n" };
    file.write_all(format!("{fresh_line}{line}").as_bytes())
}
