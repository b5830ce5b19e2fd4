//! A child process, known by its id, since one that was adopted has no handle.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use rustix::io::retry_on_intr;
use rustix::process::{Pid, WaitOptions, waitpgid, waitpid};

pub struct Child {
    pub id: Pid,
    status: Option<ExitStatus>,
}

impl Child {
    pub fn new(id: Pid) -> Self {
        limit_files(id);
        Self { id, status: None }
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.wait(WaitOptions::NOHANG)
    }

    fn wait(&mut self, options: WaitOptions) -> Option<ExitStatus> {
        if self.status.is_none()
            && let Ok(Some((_, status))) = retry_on_intr(|| waitpid(Some(self.id), options))
        {
            self.status = Some(ExitStatus::from_raw(status.as_raw()));
        }
        self.status
    }
}

/// Its group must have been killed. Those of it that we adopted would otherwise linger as zombies.
impl Drop for Child {
    fn drop(&mut self) {
        self.wait(WaitOptions::empty());
        while retry_on_intr(|| waitpgid(self.id, WaitOptions::empty())).is_ok() {}
    }
}

/// Keeps a runaway program from filling the disk, or leaving a core dump.
#[cfg(target_os = "linux")]
fn limit_files(id: Pid) {
    use rustix::process::{Resource, Rlimit, prlimit};
    for (resource, most) in [(Resource::Fsize, 256 << 20), (Resource::Core, 0)] {
        let _ = prlimit(Some(id), resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
}

#[cfg(not(target_os = "linux"))]
fn limit_files(_: Pid) {}
