//! Ending the processes that have left their program's group, as a daemon does.

/// Linux can make us the parent of every orphan, so that none is out of reach.
#[cfg(target_os = "linux")]
pub fn leaving_no_strays<T>(work: impl FnOnce() -> T) -> T {
    use rustix::process::{
        Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };
    // A shell that `exec`s us hands over its own jobs, which are not ours to end.
    let inherited = children();
    let _ = set_child_subreaper(Some(getpid()));
    let result = work();
    while let strays @ [_, ..] =
        &children().into_iter().filter(|child| !inherited.contains(child)).collect::<Vec<_>>()[..]
    {
        let killed: Vec<_> =
            strays.iter().filter(|&&stray| kill_process(stray, Signal::KILL).is_ok()).collect();
        if killed.is_empty() {
            break;
        }
        for &stray in killed {
            let _ = waitpid(Some(stray), WaitOptions::empty());
        }
    }
    result
}

#[cfg(target_os = "linux")]
fn children() -> Vec<rustix::process::Pid> {
    use std::fs;
    let us = std::process::id().to_string();
    let child = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let status = fs::read(entry.path().join("stat")).ok()?;
        // The process's name comes first, in brackets, and may hold anything.
        let status = String::from_utf8_lossy(&status);
        let parent = status.rsplit_once(") ")?.1.split(' ').nth(1)?;
        rustix::process::Pid::from_raw(id).filter(|_| parent == us)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}

#[cfg(not(target_os = "linux"))]
pub fn leaving_no_strays<T>(work: impl FnOnce() -> T) -> T {
    work()
}
