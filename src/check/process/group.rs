//! A child that leads a process group, and the end of that group.

use rustix::io::retry_on_intr;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use rustix::process::{kill_process_group, waitid, waitpgid};

pub struct Group(pub Pid);

impl Group {
    /// It is not reaped, so that its number stays its own.
    pub fn has_lost_its_leader(&self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(waitid(WaitId::Pid(self.0), options), Ok(None))
    }

    pub fn kill(&self) {
        let _ = kill_process_group(self.0, Signal::KILL);
    }
}

/// It must have been killed. Those of it that we adopted would otherwise linger as zombies.
impl Drop for Group {
    fn drop(&mut self) {
        while retry_on_intr(|| waitpgid(self.0, WaitOptions::empty())).is_ok() {}
    }
}
