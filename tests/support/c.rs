//! Builds the C programs in `tests/c`, which the tests and the benchmark compare with.

use std::path::{Path, PathBuf};
use std::process::Command;

pub fn compile(name: &str) -> PathBuf {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/c/{name}.c"));
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let status = Command::new("cc").arg("-O2").arg(source).arg("-o").arg(&program).status();
    assert!(
        status.expect("this needs a C compiler named cc").success(),
        "{name}.c did not compile"
    );
    program
}
