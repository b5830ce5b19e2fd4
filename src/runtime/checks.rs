//! The jobs of the screen that checks programs.

use std::collections::BTreeMap;
use std::env;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::sync::{Mutex, MutexGuard, PoisonError};

use notify::event::ModifyKind;
use notify::{EventKind, RecursiveMode, Watcher};

use crate::app::effect::Answer;
use crate::check::{batch, files};
use crate::sim::Threads;
use crate::sim::worker::Control;
use crate::text::{escaped, escaped_path};

/// A check ends every child process that it leaves, so two must not overlap.
fn turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// When it is dropped, it waits for a cancelled check to remove its processes and folders.
pub struct Tidying;

impl Drop for Tidying {
    fn drop(&mut self) {
        drop(turn());
    }
}

pub fn list(folder: &Path) -> Answer {
    let unreadable = |error| format!("cannot open {}: {error}", escaped_path(folder));
    Answer::Listed(files::listing(folder).map_err(unreadable))
}

pub fn find(path: &Path) -> Answer {
    // The names go into the reports, which are handed back.
    let here = env::current_dir().and_then(|here| here.canonicalize()).unwrap_or_default();
    let path = match path.strip_prefix(here) {
        Ok(inner) if inner.as_os_str().is_empty() => Path::new("."),
        inner => inner.unwrap_or(path),
    };
    Answer::Found(files::programs_in(path, false).map_err(|refusal| refusal.to_string()))
}

pub fn check(
    job: &batch::Job,
    threads: Threads,
    controls: Receiver<Control>,
    send: impl Fn(Answer),
) {
    let (_turn, controls) = (turn(), Mutex::new(controls));
    let is_cancelled = || {
        controls.lock().is_ok_and(|controls| controls.try_recv() == Err(TryRecvError::Disconnected))
    };
    if let Err(error) =
        batch::run(job, threads.size(), &is_cancelled, |event| send(Answer::Checked(event)))
    {
        send(Answer::Failed(format!("cannot start a thread: {error}")));
    }
}

/// Sleeps until it is cancelled, while the system reports each change.
pub fn watch(
    programs: &[PathBuf],
    controls: &Receiver<Control>,
    send: impl Fn(Answer) + Clone + Send + 'static,
) {
    let failed = |error| send(Answer::Failed(escaped(&format!("saves are not noticed: {error}"))));
    let full = |path: &PathBuf| path.canonicalize().or_else(|_| path::absolute(path));
    let programs: Vec<PathBuf> =
        programs.iter().map(|path| full(path).unwrap_or_default()).collect();
    let folders: BTreeMap<&Path, RecursiveMode> =
        programs.iter().map(|path| folder_of(path)).collect();
    match watcher(programs.clone(), send.clone()) {
        Ok(mut watcher) => {
            let errors =
                folders.into_iter().filter_map(|(folder, mode)| watcher.watch(folder, mode).err());
            errors.for_each(failed);
            _ = controls.recv();
        }
        Err(error) => failed(error),
    }
}

/// A file is watched through its folder, since an editor may save it by renaming another.
fn folder_of(program: &Path) -> (&Path, RecursiveMode) {
    match program.parent().filter(|_| !program.is_dir()) {
        Some(parent) => (parent, RecursiveMode::NonRecursive),
        None => (program, RecursiveMode::Recursive),
    }
}

fn watcher(
    programs: Vec<PathBuf>,
    send: impl Fn(Answer) + Send + 'static,
) -> notify::Result<impl Watcher> {
    let folders: Vec<PathBuf> = programs.iter().map(|path| folder_of(path).0.into()).collect();
    notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        // A check reads the files, and that must not start another.
        if matches!(event.kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_))) {
            return;
        }
        for (index, (program, folder)) in programs.iter().zip(&folders).enumerate() {
            let mut near = event.paths.iter().filter(|file| file.starts_with(folder));
            if near.any(|file| files::concerns(program, file)) {
                send(Answer::Changed(index));
            }
        }
    })
}
