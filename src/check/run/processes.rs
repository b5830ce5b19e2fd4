//! What the system knows of other processes: how busy they are, and whose children.

pub use system::{adopts_orphans, leaving_no_strays, usage};

/// Of a whole process group.
#[derive(Default)]
pub struct Usage {
    pub is_busy: bool,
    pub bytes: u64,
}

/// Running, or waiting for a disk.
fn is_busy(state: &str) -> bool {
    state.starts_with(['R', 'D', 'U'])
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs;
    use std::path::{Path, PathBuf};

    use rustix::process::{
        Pid, Signal, WaitOptions, child_subreaper, getpid, kill_process, set_child_subreaper,
        waitpid,
    };

    use super::{Usage, is_busy};

    /// A process or a thread, from its `stat` file.
    struct Task {
        path: PathBuf,
        id: Pid,
        parent: Option<Pid>,
        group: Option<Pid>,
        is_busy: bool,
        pages: u64,
    }

    fn tasks_in(folder: &Path) -> impl Iterator<Item = Task> + use<> {
        let pid = |text: &str| Pid::from_raw(text.parse().ok().filter(|&id| id > 0)?);
        let task = move |entry: fs::DirEntry| {
            let id = pid(entry.file_name().to_str()?)?;
            let status = fs::read(entry.path().join("stat")).ok()?;
            // The process's name comes first, in brackets, and may hold anything.
            let status = String::from_utf8_lossy(&status);
            let fields: Vec<&str> = status.rsplit_once(") ")?.1.split(' ').collect();
            Some(Task {
                path: entry.path(),
                id,
                pages: fields.get(21)?.parse().ok()?,
                is_busy: is_busy(fields[0]),
                parent: pid(fields[1]),
                group: pid(fields[2]),
            })
        };
        fs::read_dir(folder).into_iter().flatten().flatten().filter_map(task)
    }

    pub fn usage(group: Pid) -> Usage {
        let mut usage = Usage::default();
        for process in tasks_in(Path::new("/proc")).filter(|process| process.group == Some(group)) {
            usage.is_busy |= process.is_busy
                || tasks_in(&process.path.join("task")).any(|thread| thread.is_busy);
            usage.bytes += process.pages * rustix::param::page_size() as u64;
        }
        usage
    }

    pub fn adopts_orphans() -> bool {
        child_subreaper().is_ok_and(|reaper| reaper.is_some())
    }

    /// Ends the processes that have left their program's group, as a daemon does. Linux can make us
    /// the parent of every orphan, so that none is out of reach.
    pub fn leaving_no_strays<T>(work: impl FnOnce() -> T) -> T {
        let children = || {
            let ours =
                tasks_in(Path::new("/proc")).filter(|process| process.parent == Some(getpid()));
            ours.map(|process| process.id)
        };
        // A shell that `exec`s us hands over its own jobs, which are not ours to end.
        let inherited: Vec<Pid> = children().collect();
        let _ = set_child_subreaper(Some(getpid()));
        let result = work();
        while let Some(stray) = children()
            .find(|&child| !inherited.contains(&child) && kill_process(child, Signal::KILL).is_ok())
        {
            let _ = waitpid(Some(stray), WaitOptions::empty());
        }
        result
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::process::Command;

    use rustix::process::Pid;

    use super::{Usage, is_busy};

    pub fn usage(group: Pid) -> Usage {
        let listed = Command::new("/bin/ps")
            .args(["-A", "-o", "pgid=", "-o", "state=", "-o", "rss="])
            .output();
        let listed = listed.map(|output| output.stdout).unwrap_or_default();
        let mut usage = Usage::default();
        for line in String::from_utf8_lossy(&listed).lines() {
            if let [id, state, kibibytes] = line.split_whitespace().collect::<Vec<_>>()[..]
                && id.parse() == Ok(group.as_raw_nonzero())
            {
                usage.is_busy |= is_busy(state);
                usage.bytes += kibibytes.parse().unwrap_or(0) * 1024;
            }
        }
        usage
    }

    pub fn adopts_orphans() -> bool {
        false
    }

    pub fn leaving_no_strays<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
