//! The jobs of the screen that checks programs.

use std::env;
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::check::{self, Submission, batch, files};
use crate::sim::Threads;
use crate::sim::worker::Control;
use crate::text::escaped_path;
use crate::tui::Answer;

const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
const LONGEST_BETWEEN_LOOKS: Duration = Duration::from_secs(1);

/// A check ends every child process that it leaves, so two must not overlap.
fn turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// When it is dropped, it waits for a cancelled check to remove its processes and folders.
pub struct CleanUp;

impl Drop for CleanUp {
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
    Answer::Found(
        files::students_in(&[path.to_owned()], false).map_err(|refusal| refusal.to_string()),
    )
}

pub fn check(
    job: &check::Job,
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

/// Looks at the files until it is cancelled. A system's own notices miss a folder that is replaced,
/// and Windows' folders under WSL.
pub fn watch(students: &[Submission], controls: &Receiver<Control>, send: impl Fn(Answer)) {
    let mut snapshots: Vec<_> = students.iter().map(Submission::snapshot).collect();
    let mut pause = BETWEEN_LOOKS;
    while controls.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        let start = Instant::now();
        for (index, (student, snapshot)) in students.iter().zip(&mut snapshots).enumerate() {
            if student.has_changed(snapshot) {
                send(Answer::Changed(index));
            }
        }
        // A large class should not keep a processor busy.
        pause = (start.elapsed() * 100).clamp(BETWEEN_LOOKS, LONGEST_BETWEEN_LOOKS);
    }
}
