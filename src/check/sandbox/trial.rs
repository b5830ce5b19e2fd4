//! Seeing that confinement holds here, before anything is said of it.

use std::error::Error;
use std::fs::{self, Permissions};
use std::net::UdpSocket;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::process::Stdio;
use std::{env, io};

use rustix::process::{getppid, test_kill_process};

use super::folder::Folder;
use super::kernel;
use super::rights::Rights;
use super::serve::{self, Task};

const OWN: &str = "own";
const DECOY: &str = "decoy";
const DECOY_MODE: u32 = 0o600;

/// Fails with the cause.
pub fn run() -> io::Result<()> {
    let folder = Folder::new_in(&env::temp_dir())?;
    let path = |name| folder.path().join(name);
    fs::create_dir(path(OWN))?;
    fs::write(path(DECOY), "")?;
    fs::set_permissions(path(DECOY), Permissions::from_mode(DECOY_MODE))?;
    let mut command = serve::command(Task::Trial, Some(&Rights::with_the_system([], [path(OWN)])))?;
    let output = command.current_dir(folder.path()).stdin(Stdio::null()).output()?;
    match String::from_utf8_lossy(&output.stderr).trim() {
        _ if output.status.success() => Ok(()),
        "" => Err(io::Error::other(format!("a trial of it ended with {}", output.status))),
        cause => Err(io::Error::other(cause)),
    }
}

/// The child's side of the trial.
pub fn try_to_get_out(rights: &Rights) -> Result<(), Box<dyn Error>> {
    let _listener = UnixListener::bind("socket");
    kernel::restrict(rights)?;
    fs::write(format!("{OWN}/file"), "")?;
    let _ = fs::set_permissions(DECOY, Permissions::from_mode(0o666));
    let attempts = [
        ("read a file", fs::read(DECOY).is_ok()),
        ("write a file", fs::write(DECOY, "").is_ok() || fs::write("new", "").is_ok()),
        ("change a file's mode", fs::metadata(DECOY)?.permissions().mode() & 0o777 != DECOY_MODE),
        ("use the network", UdpSocket::bind("127.0.0.1:0").is_ok()),
        ("reach a socket", UnixStream::connect("socket").is_ok()),
        ("signal a process", getppid().is_some_and(|parent| test_kill_process(parent).is_ok())),
    ];
    match attempts.iter().find(|(_, has_worked)| *has_worked) {
        Some((what, _)) => Err(format!("in a trial, a confined program could still {what}").into()),
        None => Ok(()),
    }
}
