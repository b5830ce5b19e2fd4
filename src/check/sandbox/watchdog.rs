//! Holding all of a program's processes to its limits. Without root, Linux can only limit each alone.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;
use std::{io, thread};

use rustix::process::{Pid, Signal, kill_process_group, setpriority_pgrp};
use walkdir::WalkDir;
use walkdir::os::unix::MetadataExt;

use super::denial::Denial;
use super::policy::{MOST_DISK, MOST_MEMORY, MOST_THREADS};
use super::processes::{unlinked_bytes, usage};

/// Elsewhere a look means running `ps`.
const BETWEEN_LOOKS: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 20 } else { 200 });
/// An empty file takes room too.
const SMALLEST_FILE: u64 = 16 << 10;

pub struct Watchdog {
    shared: Arc<Shared>,
    /// The thread ends when this is dropped.
    _alive: Sender<()>,
}

#[derive(Default)]
struct Shared {
    groups: Mutex<Vec<Pid>>,
    exceeded: OnceLock<Denial>,
}

impl Watchdog {
    /// An unconfined program has a limit of memory alone.
    pub fn start(folder: PathBuf, is_confined: bool) -> io::Result<Self> {
        let (shared, (alive, ended)) = (Arc::<Shared>::default(), mpsc::channel());
        let watched = Arc::clone(&shared);
        thread::Builder::new().spawn(move || {
            while ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                watched.look(&folder, is_confined);
            }
        })?;
        Ok(Self { shared, _alive: alive })
    }

    pub fn watch(&self, group: Pid) {
        self.shared.groups().push(group);
    }

    /// This must come before the group is reaped, since its number may then be given to another.
    pub fn forget(&self, group: Pid) {
        self.shared.groups().retain(|watched| *watched != group);
    }

    pub fn exceeded(&self) -> Option<&Denial> {
        self.shared.exceeded.get()
    }
}

impl Shared {
    fn groups(&self) -> MutexGuard<'_, Vec<Pid>> {
        self.groups.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn look(&self, folder: &Path, is_confined: bool) {
        let groups = self.groups().clone();
        let used = usage(&groups);
        let exceeded = match () {
            () if is_confined && used.threads > MOST_THREADS => Some(Denial::Threads),
            () if used.bytes > MOST_MEMORY => Some(Denial::Memory),
            () if is_confined && is_too_full(folder, unlinked_bytes(&used.processes)) => {
                Some(Denial::Disk)
            }
            () => None,
        };
        if let Some(denial) = exceeded {
            self.exceeded.get_or_init(|| denial);
        }
        for &group in self.groups().iter() {
            if self.exceeded.get().is_some() {
                let _ = kill_process_group(group, Signal::KILL);
            } else if used.busy > 2 {
                // Each step of niceness takes a fifth off a thread's share. Together they get that of
                // two, so a classmate is not slowed into a timeout.
                let _ = setpriority_pgrp(Some(group), (used.busy as f64 / 2.0).log(1.25) as i32);
            }
        }
    }
}

/// A folder that cannot be measured could hold anything.
fn is_too_full(folder: &Path, mut bytes: u64) -> bool {
    let is_gone = |error: &walkdir::Error| {
        error.io_error().is_some_and(|error| error.kind() == io::ErrorKind::NotFound)
    };
    WalkDir::new(folder).into_iter().any(|entry| {
        match entry.and_then(|entry| entry.metadata()) {
            Ok(file) => bytes += (file.blocks() * 512).max(file.len()).max(SMALLEST_FILE),
            Err(error) if is_gone(&error) => {}
            Err(_) => return true,
        }
        bytes > MOST_DISK
    })
}
