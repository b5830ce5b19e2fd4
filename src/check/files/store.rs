//! Folders and files, whether they are on the disk or in a zip. Links are never followed.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::entry::{Entry, Form, or_here, stamp};
use super::kind::{is_a_zip, is_passed_over};
use super::zip::Zip;
use crate::text::grouped;

const MOST_IN_A_FOLDER: usize = 20_000;

/// A path in a zip starts with the zip's own, as if it were a folder.
#[derive(Debug, Clone)]
pub enum Store {
    Disk,
    Zip(Arc<Zip>),
}

impl Store {
    /// A path that a user has named, which may be a link, a zip, or lead into one.
    pub fn at(path: &Path) -> io::Result<(Self, Entry)> {
        let (store, form) = match path.ancestors().find(|it| is_a_zip(it) && it.is_file()) {
            Some(file) => {
                let zip = Zip::on_disk(file)?;
                let form = zip.form_of(path).ok_or(io::ErrorKind::NotFound)?;
                (Self::Zip(zip.into()), form)
            }
            None => (Self::Disk, Form::of(path.metadata()?.file_type())),
        };
        Ok((store, Entry { path: path.to_owned(), form }))
    }

    /// Itself, or its zip read anew if that has been replaced.
    pub fn fresh(&self) -> io::Result<Self> {
        match self {
            Self::Zip(zip) if zip.stamp != stamp(&zip.path) => {
                Ok(Self::Zip(Zip::on_disk(&zip.path)?.into()))
            }
            _ => Ok(self.clone()),
        }
    }

    /// What is on the disk for this path.
    pub fn holder<'a>(&'a self, path: &'a Path) -> &'a Path {
        if let Self::Zip(zip) = self { &zip.path } else { path }
    }

    /// In order, without what is passed over. A virtual environment is empty, whatever its name.
    pub fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let on_disk = |found: io::Result<fs::DirEntry>| {
            let found = found?;
            Ok(Entry { path: folder.join(found.file_name()), form: Form::of(found.file_type()?) })
        };
        let mut entries: Vec<Entry> = match self {
            Self::Zip(zip) => zip.list(folder).take(MOST_IN_A_FOLDER + 1).collect(),
            Self::Disk => fs::read_dir(or_here(folder))?
                .take(MOST_IN_A_FOLDER + 1)
                .map(on_disk)
                .collect::<io::Result<_>>()?,
        };
        if entries.len() > MOST_IN_A_FOLDER {
            let most = grouped(MOST_IN_A_FOLDER as u64);
            return Err(io::Error::other(format!("it holds more than {most} files")));
        }
        let is_an_environment =
            |entry: &Entry| entry.form == Form::Folder && self.has(&entry.path.join("pyvenv.cfg"));
        entries.retain(|entry| !is_passed_over(&entry.path) && !is_an_environment(entry));
        entries.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(entries)
    }

    pub fn has(&self, path: &Path) -> bool {
        match self {
            Self::Disk => path.symlink_metadata().is_ok(),
            Self::Zip(zip) => zip.form_of(path).is_some(),
        }
    }

    /// At most so many of a file's bytes.
    pub fn read(&self, file: &Path, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy(file, most, &mut bytes).map(|_| bytes)
    }

    fn copy(&self, file: &Path, most: u64, to: &mut impl io::Write) -> io::Result<u64> {
        match self {
            Self::Disk => io::copy(&mut File::open(file)?.take(most), to),
            Self::Zip(zip) => zip.copy(file, most, to),
        }
    }

    /// A zip that lies in this store. One inside another is first unpacked, into `room`.
    pub fn open_zip(&self, file: &Path, room: &mut u64) -> io::Result<Self> {
        let Self::Zip(_) = self else { return Ok(Self::Zip(Zip::on_disk(file)?.into())) };
        let mut unpacked = tempfile::tempfile()?;
        let size = self.copy(file, *room + 1, &mut unpacked)?;
        *room = room.checked_sub(size).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(Self::Zip(Zip::new(file, unpacked)?.into()))
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        self.holder(Path::new("")) == other.holder(Path::new(""))
    }
}
