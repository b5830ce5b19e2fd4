//! The unfinished games and settings on disk. A thread writes the whole file anew for each change.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::export::unused_path;
use super::{Change, Saved, format};
use crate::text;
use crate::tui::Msg;
use crate::tui::runtime::mailbox::Mailbox;

const NAME: &str = "games.json";
/// A larger file is cut short, and so counts as damaged.
const MOST_BYTES: u64 = 8 << 20;
/// How long quitting waits for a slow disk, or for a copy that has stopped with the lock.
const PATIENCE: Duration = Duration::from_millis(1500);

pub struct GamesFile {
    changes: Sender<Change>,
    /// Nothing is sent on it, and it closes when the thread ends.
    ended: Receiver<()>,
}

impl GamesFile {
    pub fn open(folder: PathBuf, mailbox: &Mailbox) -> io::Result<(Self, Vec<Saved>)> {
        let ((changes, queue), (ending, ended)) = (mpsc::channel(), mpsc::channel());
        let stored = read(&folder).unwrap_or(Some(Vec::new()));
        if stored.is_none() {
            // Any change sets it aside.
            let _ = changes.send(Change { old: None, new: None });
        }
        mailbox.spawn(move |mailbox| {
            write_each(&folder, &queue, |notice| mailbox.send(Msg::Notice(notice)));
            drop(ending);
        })?;
        Ok((Self { changes, ended }, stored.unwrap_or_default()))
    }

    pub fn store(&self, change: Change) {
        let _ = self.changes.send(change);
    }
}

impl Drop for GamesFile {
    fn drop(&mut self) {
        self.changes = mpsc::channel().0;
        let _ = self.ended.recv_timeout(PATIENCE);
    }
}

/// None if it is damaged, or from a later version.
fn read(folder: &Path) -> io::Result<Option<Vec<Saved>>> {
    let mut bytes = Vec::new();
    match fs::metadata(folder.join(NAME)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Some(Vec::new())),
        found if !found.as_ref().is_ok_and(fs::Metadata::is_file) => return found.map(|_| None),
        _ => File::open(folder.join(NAME))?.take(MOST_BYTES).read_to_end(&mut bytes)?,
    };
    Ok(format::read(&bytes))
}

/// Changes that could not be written are tried again with the next, and only the first failure is told.
fn write_each(folder: &Path, queue: &Receiver<Change>, tell: impl Fn(String)) {
    let mut waiting = Vec::new();
    for change in queue {
        let has_failed = !waiting.is_empty();
        waiting.extend([change].into_iter().chain(queue.try_iter()));
        match write(folder, &waiting) {
            Ok(set_aside) => {
                waiting.clear();
                if let Some(path) = set_aside {
                    tell(format!(
                        "The stored games are damaged, or from a later version. They are kept in {}.",
                        text::escaped_path(&path)
                    ));
                }
            }
            Err(_) if has_failed => {}
            Err(error) => tell(format!(
                "Unfinished games are not being kept: {error} at {}.",
                text::escaped_path(folder)
            )),
        }
    }
}

/// Returns where a file that could not be read has been set aside.
fn write(folder: &Path, changes: &[Change]) -> io::Result<Option<PathBuf>> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("games.lock"))?;
    lock.lock()?;
    let stored = read(folder)?;
    let set_aside = stored.is_none().then(|| unused_path(folder, "games-unread", "json"));
    if let Some(path) = &set_aside {
        fs::rename(folder.join(NAME), path)?;
    }
    let mut all = stored.unwrap_or_default();
    changes.iter().for_each(|change| change.apply(&mut all));
    let draft = folder.join("games.new");
    let mut file = File::create(&draft)?;
    file.write_all(format::written(&all).as_bytes())?;
    file.sync_all()?;
    fs::rename(draft, folder.join(NAME)).map(|()| set_aside)
}
