//! The child's side of the [trial](super::trial): it tries each thing that must be refused.

use std::error::Error;
use std::fs::{self, Permissions};
use std::net::UdpSocket;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};

use rustix::process::{getppid, test_kill_process};

use super::kernel;
use super::rights::Rights;

pub const OWN: &str = "own";
pub const DECOY: &str = "decoy";
pub const DECOY_MODE: u32 = 0o600;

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
