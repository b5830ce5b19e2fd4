//! A zip, read where it lies. Only its list of names is held in memory.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fmt, iter};

use zip::ZipArchive;
use zip::result::ZipError;

use super::entry::{Entry, Form, Stamp, stamp};

/// Room for about 100,000 names.
const MOST_MEGABYTES_OF_NAMES: u64 = 16;

pub struct Zip {
    pub path: PathBuf,
    pub stamp: Stamp,
    archive: Mutex<ZipArchive<Rationed>>,
    /// From the zip's root. A folder need not be listed.
    entries: BTreeMap<PathBuf, (usize, Form)>,
}

impl Zip {
    pub fn on_disk(path: &Path) -> io::Result<Self> {
        Self::new(path, File::open(path)?)
    }

    pub fn new(path: &Path, file: File) -> io::Result<Self> {
        let ration = Arc::new(AtomicU64::new(MOST_MEGABYTES_OF_NAMES << 20));
        let archive =
            ZipArchive::new(Rationed { file: BufReader::new(file), left: ration.clone() });
        let archive = archive.map_err(|error| match ration.load(Relaxed) {
            0 => io::Error::other(format!(
                "the zip is damaged, or its list of names is over {MOST_MEGABYTES_OF_NAMES} MB"
            )),
            _ => explained(error),
        })?;
        ration.store(u64::MAX, Relaxed);
        let mut entries = BTreeMap::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(explained)?;
            if entry.encrypted() {
                return Err(io::Error::other("the zip is locked with a password"));
            }
            let name = entry.name().map_err(explained)?.replace('\\', "/");
            let form = match () {
                () if name.ends_with('/') => Form::Folder,
                () if entry.is_symlink() => Form::Link,
                () => Form::File,
            };
            entries.insert(inside(&name), (index, form));
        }
        entries.remove(Path::new(""));
        Ok(Self { path: path.to_owned(), stamp: stamp(path), archive: archive.into(), entries })
    }

    pub fn form_of(&self, path: &Path) -> Option<Form> {
        let inner = path.strip_prefix(&self.path).ok()?;
        match self.entries.range(inner.to_owned()..).next() {
            Some((found, (_, form))) if found == inner => Some(*form),
            Some((found, _)) if found.starts_with(inner) => Some(Form::Folder),
            _ => (path == self.path).then_some(Form::Folder),
        }
    }

    pub fn list(&self, folder: &Path) -> impl Iterator<Item = Entry> {
        let inner = folder.strip_prefix(&self.path).unwrap_or(folder).to_owned();
        let mut from = inner.join("\0");
        iter::from_fn(move || {
            let (next, _) = self.entries.range(from.clone()..).next()?;
            let name = next.strip_prefix(&inner).ok()?.iter().next()?.to_string_lossy();
            // This sorts just after all that is under that name.
            from = inner.join(format!("{name}\0"));
            let path = folder.join(&*name);
            Some(Entry { form: self.form_of(&path)?, path })
        })
    }

    pub fn copy(&self, file: &Path, most: u64, to: &mut impl io::Write) -> io::Result<u64> {
        let found = file.strip_prefix(&self.path).ok().and_then(|inner| self.entries.get(inner));
        let (index, _) = found.ok_or(io::ErrorKind::NotFound)?;
        let mut archive = self.archive.lock().unwrap_or_else(PoisonError::into_inner);
        io::copy(&mut archive.by_index(*index).map_err(explained)?.take(most), to)
            .map_err(|error| explained(error.into()))
    }
}

/// A path that stays under the root, and cannot become another student's.
fn inside(name: &str) -> PathBuf {
    let parts = name.split('/').filter(|part| !["", "."].contains(part));
    parts.map(|part| if part == ".." { "_".to_owned() } else { part.replace('\0', "_") }).collect()
}

fn explained(error: ZipError) -> io::Error {
    match error {
        ZipError::Io(error) if error.raw_os_error().is_some() => error,
        ZipError::CompressionMethodNotSupported(_) | ZipError::UnsupportedArchive(_) => {
            io::Error::other("the zip is packed in an unusual way; unpack it first")
        }
        _ => io::Error::other("the zip is damaged, or is no zip"),
    }
}

/// Bounds the time and the memory that opening a zip can take.
struct Rationed {
    file: BufReader<File>,
    left: Arc<AtomicU64>,
}

impl Read for Rationed {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let left = self.left.load(Relaxed);
        let length = self.file.by_ref().take(left).read(bytes)?;
        self.left.store(left - length as u64, Relaxed);
        Ok(length)
    }
}

impl Seek for Rationed {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.file.stream_position()
    }
}

impl fmt::Debug for Zip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(f)
    }
}
