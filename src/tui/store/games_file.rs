//! The unfinished games and settings on disk. A thread writes the whole file anew for each change.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use super::export::unused_path;
use super::format::{self, Contents};
use super::{Change, Saved, state_folder};
use crate::text::escaped_path;
use crate::tui::Msg;
use crate::tui::runtime::mailbox::Mailbox;

const NAME: &str = "games.json";
/// A larger file is cut short, and so counts as damaged.
const MOST_BYTES: u64 = 8 << 20;
/// How long quitting waits for a slow disk.
const PATIENCE: Duration = Duration::from_millis(1500);
/// A copy that holds the lock for longer has been stopped.
const LOCK_PATIENCE: Duration = Duration::from_millis(300);

pub struct GamesFile {
    changes: Sender<Change>,
    /// How the last write went. It is sent when the thread ends.
    outcome: Receiver<Result<(), String>>,
}

impl GamesFile {
    pub fn open(folder: Option<PathBuf>, mailbox: &Mailbox) -> io::Result<(Self, Vec<Saved>)> {
        let ((changes, queue), (ending, outcome)) = (mpsc::channel(), mpsc::channel());
        let bytes = folder.as_deref().and_then(|folder| read(folder).ok()?);
        let stored = contents(bytes.as_deref());
        if !stored.is_whole {
            // Any change sets it aside.
            let _ = changes.send(Change { old: None, new: None });
        }
        mailbox.spawn(move |mailbox| {
            let tell = |notice| mailbox.send(Msg::Notice(notice));
            let _ = ending.send(write_each(folder.as_deref(), &queue, tell));
        })?;
        Ok((Self { changes, outcome }, stored.saved))
    }

    pub fn store(&self, change: Change) {
        let _ = self.changes.send(change);
    }

    /// Waits for the last write, and says so if anything is left unsaved.
    pub fn close(self) -> Result<(), String> {
        drop(self.changes);
        let outcome = self.outcome.recv_timeout(PATIENCE);
        outcome.unwrap_or(Err(not_saved("the disk did not answer in time")))
    }
}

fn not_saved(reason: &str) -> String {
    format!("Unfinished games and settings are not saved: {reason}.")
}

/// None if there is no file. Anything but a plain file counts as an empty one, which is damaged.
fn read(folder: &Path) -> io::Result<Option<Vec<u8>>> {
    let (path, mut bytes) = (folder.join(NAME), Vec::new());
    match fs::metadata(&path).map(|found| found.is_file()) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
        Ok(true) => _ = File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?,
        Ok(false) => {}
    }
    Ok(Some(bytes))
}

fn contents(bytes: Option<&[u8]>) -> Contents {
    bytes.map_or(Contents { saved: Vec::new(), is_whole: true }, format::read)
}

/// Changes that could not be written are tried again with the next, and once more at the end.
fn write_each(
    folder: Option<&Path>,
    queue: &Receiver<Change>,
    tell: impl Fn(String),
) -> Result<(), String> {
    let write = |changes: &[Change]| {
        let folder = folder.ok_or(not_saved(state_folder::MISSING))?;
        write(folder, changes)
            .map_err(|error| not_saved(&format!("{error} at {}", escaped_path(folder))))
    };
    let mut waiting = Vec::new();
    for change in queue {
        let has_told = !waiting.is_empty();
        waiting.extend([change].into_iter().chain(queue.try_iter()));
        match write(&waiting) {
            Ok(set_aside) => {
                waiting.clear();
                if let Some(path) = set_aside {
                    tell(format!(
                        "Some stored games are damaged, or from a later version. They are kept in {}.",
                        escaped_path(&path)
                    ));
                }
            }
            Err(_) if has_told => {}
            Err(notice) => tell(notice),
        }
    }
    if waiting.is_empty() { Ok(()) } else { write(&waiting).map(drop) }
}

/// Returns where a file that could not be read whole has been set aside.
fn write(folder: &Path, changes: &[Change]) -> io::Result<Option<PathBuf>> {
    state_folder::create(folder)?;
    let _lock = lock(folder);
    loop {
        let before = read(folder)?;
        let Contents { mut saved, is_whole } = contents(before.as_deref());
        changes.iter().for_each(|change| change.apply(&mut saved));
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(format::written(&saved).as_bytes())?;
        draft.as_file().sync_all()?;
        // A copy that went on without the lock may have written meanwhile.
        if read(folder)? == before {
            let set_aside = (!is_whole).then(|| unused_path(folder, "games-unread", "json"));
            if let Some(path) = &set_aside {
                fs::rename(folder.join(NAME), path)?;
            }
            draft.persist(folder.join(NAME))?;
            return Ok(set_aside);
        }
    }
}

/// It only keeps copies from writing at the same moment, so a game is saved without it too.
fn lock(folder: &Path) -> Option<File> {
    let (file, start) = (File::create(folder.join("games.lock")).ok()?, Instant::now());
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock))
        && start.elapsed() < LOCK_PATIENCE
    {
        thread::sleep(Duration::from_millis(5));
    }
    Some(file)
}
