//! Commands on a program's own `PATH`, which serve every language alike.

use std::io;

use crate::check::sandbox::Sandbox;

/// What a console game asks of Windows. None of it matters to the game.
#[cfg(unix)]
const WINDOWS: [&str; 8] = ["cmd", "cmd.exe", "cls", "pause", "color", "title", "chcp", "mode"];

/// A command that `may_link` also gets a linker that works when it is confined.
#[cfg(unix)]
pub fn provide(sandbox: &Sandbox, may_link: bool) -> io::Result<()> {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = sandbox.folder().join("commands");
    let script = |name: &str, text: &str| {
        fs::write(folder.join(name), text)?;
        fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o700))
    };
    fs::create_dir(&folder)?;
    script("nothing", "#!/bin/sh\n")?;
    for name in WINDOWS.into_iter().flat_map(|name| [name.to_owned(), name.to_uppercase()]) {
        // Where a disk ignores case, the second is there already.
        let _ = symlink("nothing", folder.join(name));
    }
    if may_link {
        script("ld", include_str!("../../../assets/check/ld.sh"))?;
    }
    sandbox.allow_commands(&folder);
    Ok(())
}

#[cfg(not(unix))]
pub fn provide(_: &Sandbox, _: bool) -> io::Result<()> {
    Ok(())
}
