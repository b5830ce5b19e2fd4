//! The built program, as its users meet it: through pipes, and on a pseudo-terminal.

#[cfg(unix)]
mod check;
mod classic;
mod commands;
#[cfg(unix)]
mod demo;
#[cfg(unix)]
mod keyboard;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;
#[cfg(unix)]
mod record;
#[cfg(unix)]
mod shell;
#[cfg(unix)]
mod stored_games;
#[cfg(unix)]
#[path = "../support/sweeps.rs"]
mod sweeps;
#[cfg(unix)]
mod terminal_faults;

use assert_cmd::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_toothpick-tui");

struct Finished {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

fn piped(args: &str, input: impl AsRef<[u8]>) -> Finished {
    let output = Command::new(PROGRAM)
        .args(args.split_whitespace())
        .write_stdin(input.as_ref())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished {
        code: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

#[track_caller]
fn printed(args: &str) -> String {
    let run = piped(args, "");
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""), "{args}");
    run.stdout
}

#[cfg(unix)]
fn program(args: &str) -> pty_process::blocking::Command {
    pty::command(PROGRAM).args(args.split_whitespace())
}

/// The program on a terminal, once it has drawn its first frame.
#[cfg(unix)]
fn opened(args: &str) -> pty::Terminal {
    let mut terminal = pty::Terminal::run(program(args));
    terminal.wait_for("? help");
    terminal
}

/// A `PATH` on which `toothpick-tui` is the built program.
#[cfg(unix)]
fn search_path() -> String {
    let folder = std::path::Path::new(PROGRAM).parent().unwrap();
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}
