//! Applying the [policy](super::policy) with `sandbox-exec`. Other systems fail the trial for want of it.

use std::error::Error;
use std::ffi::OsString;
use std::process::Command;
use std::{env, io};

use super::policy::PROFILE;
use super::rights::Rights;

/// This program again, confined from its start. Paths are parameters, so that none needs quoting.
pub fn ourselves(rights: Option<&Rights>) -> io::Result<Command> {
    let Some(Rights { read, write }) = rights else { return Ok(Command::new(env::current_exe()?)) };
    let (mut command, mut profile) = (Command::new("/usr/bin/sandbox-exec"), PROFILE.to_owned());
    let read = read.iter().map(|path| (path, "file-read* file-map-executable"));
    let write = write.iter().map(|path| (path, "file*"));
    for (number, (path, operations)) in read.chain(write).enumerate() {
        let Ok(path) = path.canonicalize() else { continue };
        command
            .arg("-D")
            .arg(OsString::from_iter([format!("P{number}=").into(), OsString::from(path)]));
        profile += &format!(r#"(allow {operations} (subpath (param "P{number}")))"#);
    }
    command.arg("-p").arg(profile).arg(env::current_exe()?);
    Ok(command)
}

/// `sandbox-exec` has done it.
pub fn restrict(_: &Rights) -> Result<(), Box<dyn Error>> {
    Ok(())
}
