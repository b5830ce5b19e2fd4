//! What the system knows of other processes: how busy they are, and whose children.

use rustix::process::Pid;
pub use system::{adopt_orphans, children_of, leaving_no_strays, unlinked_bytes, usage};

/// Of whole process groups.
#[derive(Default)]
pub struct Usage {
    pub processes: Vec<Pid>,
    pub threads: u64,
    /// How many of the threads are running, or waiting for a disk.
    pub busy: usize,
    pub bytes: u64,
}

fn is_busy(state: &str) -> bool {
    state.starts_with(['R', 'D', 'U'])
}

fn pid(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok().filter(|&id| id > 0)?)
}

#[cfg(target_os = "linux")]
mod system {
    use std::collections::BTreeMap;
    use std::fs;
    use std::os::unix::fs::MetadataExt;
    use std::path::{Path, PathBuf};

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    use super::{Usage, is_busy, pid};

    /// A process or a thread, from its `stat` file.
    struct Task {
        parent: Option<Pid>,
        is_busy: bool,
        pages: u64,
    }

    impl Task {
        fn at(path: &Path) -> Option<Self> {
            let status = fs::read(path.join("stat")).ok()?;
            // The process's name comes first, in brackets, and may hold anything.
            let status = String::from_utf8_lossy(&status);
            let fields: Vec<&str> = status.rsplit_once(") ")?.1.split(' ').collect();
            let pages = fields.get(21)?.parse().ok()?;
            Some(Self { parent: pid(fields[1]), is_busy: is_busy(fields[0]), pages })
        }
    }

    fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
    }

    fn processes() -> impl Iterator<Item = (Pid, PathBuf)> {
        entries("/proc").filter_map(|path| Some((pid(path.file_name()?.to_str()?)?, path)))
    }

    pub fn usage(groups: &[Pid]) -> Usage {
        // Asking for the group is far quicker than reading it, and a kernel's thread has none.
        let is_among = |id: Pid| {
            let group = nix::unistd::getpgid(Some(nix::unistd::Pid::from_raw(id.as_raw_pid())));
            groups.iter().any(|ours| group.is_ok_and(|group| group.as_raw() == ours.as_raw_pid()))
        };
        let mut usage = Usage::default();
        for (id, path) in processes().filter(|(id, _)| is_among(*id)) {
            let threads: Vec<Task> =
                entries(path.join("task")).filter_map(|thread| Task::at(&thread)).collect();
            let pages = threads.iter().map(|thread| thread.pages).max().unwrap_or(0);
            usage.processes.push(id);
            usage.threads += threads.len() as u64;
            usage.busy += threads.iter().filter(|thread| thread.is_busy).count();
            usage.bytes += pages * rustix::param::page_size() as u64;
        }
        usage
    }

    /// The size of the files that these processes keep open after deleting them.
    pub fn unlinked_bytes(processes: &[Pid]) -> u64 {
        let open = processes.iter().flat_map(|id| entries(format!("/proc/{id}/fd")));
        let files = open.flat_map(fs::metadata).filter(|file| file.is_file() && file.nlink() == 0);
        BTreeMap::from_iter(files.map(|file| (file.ino(), file.len()))).values().sum()
    }

    /// Of a process with one thread, unless the kernel does not list them.
    pub fn children_of(id: Pid) -> Option<usize> {
        let listed = fs::read_to_string(format!("/proc/{id}/task/{id}/children")).ok()?;
        Some(listed.split_whitespace().count())
    }

    /// Makes this process the parent of every orphan below it, so that none is out of reach.
    pub fn adopt_orphans() {
        let _ = set_child_subreaper(Some(getpid()));
    }

    /// Ends the processes that have left their program's group, as an unconfined daemon can.
    pub fn leaving_no_strays<T>(work: impl FnOnce() -> T) -> T {
        let is_ours = |path: &Path| Task::at(path).is_some_and(|it| it.parent == Some(getpid()));
        let children = || processes().filter(|(_, path)| is_ours(path)).map(|(id, _)| id);
        // A shell that `exec`s us hands over its own jobs, which are not ours to end.
        let inherited: Vec<Pid> = children().collect();
        adopt_orphans();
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

    use super::{Usage, is_busy, pid};

    /// Each process counts as one thread.
    pub fn usage(groups: &[Pid]) -> Usage {
        let listed = Command::new("/bin/ps")
            .args(["-A", "-o", "pgid=", "-o", "state=", "-o", "rss="])
            .output();
        let listed = listed.map(|output| output.stdout).unwrap_or_default();
        let mut usage = Usage::default();
        for line in String::from_utf8_lossy(&listed).lines() {
            if let [group, state, kibibytes] = line.split_whitespace().collect::<Vec<_>>()[..]
                && pid(group).is_some_and(|group| groups.contains(&group))
            {
                usage.threads += 1;
                usage.busy += usize::from(is_busy(state));
                usage.bytes += kibibytes.parse().unwrap_or(0) * 1024;
            }
        }
        usage
    }

    pub fn unlinked_bytes(_: &[Pid]) -> u64 {
        0
    }

    pub fn children_of(_: Pid) -> Option<usize> {
        None
    }

    pub fn adopt_orphans() {}

    pub fn leaving_no_strays<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
