//! Panics, seen from a pseudo-terminal. The test program runs itself there, so the shipped
//! program needs no switch to make it panic.

#[path = "../../../tests/support/pty.rs"]
mod pty;

use std::{env, process};

use super::*;

const PANIC_ON: &str = "TOOTHPICK_TEST_PANIC_ON";

fn panic_in_the_app(thread: &str) -> ExitCode {
    let options = Options {
        look: Look::from_environment(),
        mouse: true,
        record: false,
        threads: Threads::clamped(1),
    };
    let mut runtime = Runtime::new(Start::Menu, FairRng::new(0, 0), options).unwrap();
    runtime.draw().unwrap();
    assert_ne!(thread, "main", "a deliberate panic");
    runtime.mailbox.spawn(|_| panic!("a deliberate panic")).unwrap();
    runtime.run().unwrap()
}

#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_is_then_reported() {
    if let Ok(thread) = env::var(PANIC_ON) {
        let code = reporting_panics(|| panic_in_the_app(&thread));
        process::exit(if code == ExitCode::FAILURE { 1 } else { 0 });
    }
    for thread in ["main", "worker"] {
        let this_test = pty::command(env::current_exe().unwrap())
            .args(["a_panic_on_any_thread", "--nocapture"]);
        let mut terminal =
            pty::Terminal::run(this_test.env(PANIC_ON, thread).env("RUST_BACKTRACE", "0"));
        terminal.assert_exits_restored(1);
        let output = String::from_utf8_lossy(&terminal.output).into_owned();
        let (app, afterwards) = output.rsplit_once("\x1b[?1049l").unwrap();
        assert!(app.contains("matchsticks") && !app.contains("panic"), "{thread}: {app}");
        assert!(
            afterwards.contains("The application panicked")
                && afterwards.contains("a deliberate panic")
        );
    }
}
