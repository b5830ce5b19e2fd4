//! Holds back a panic's report until the terminal has been restored.

use std::io::{self, IsTerminal, Write};
use std::panic::{self, UnwindSafe};
use std::process::ExitCode;
use std::sync::OnceLock;

use color_eyre::config::{HookBuilder, Theme};

use crate::tui::widgets::Look;

/// Runs `program`, and then prints color-eyre's report of the first panic on any thread.
///
/// Printing from the hook would write on the alternate screen, and restoring from it would pull
/// the terminal out from under a loop that is still drawing.
pub fn reporting_panics(program: impl FnOnce() -> ExitCode + UnwindSafe) -> ExitCode {
    static REPORT: OnceLock<String> = OnceLock::new();
    let colour = io::stderr().is_terminal() && Look::from_environment().colour;
    let theme = if colour { Theme::dark() } else { Theme::new() };
    let (reporter, eyre_hook) = HookBuilder::default().theme(theme).into_hooks();
    // This fails only if the caller has installed a hook of their own, which serves as well.
    let _ = eyre_hook.install();
    panic::set_hook(Box::new(move |info| {
        REPORT.get_or_init(|| reporter.panic_report(info).to_string());
    }));

    let code = panic::catch_unwind(program).unwrap_or(ExitCode::FAILURE);
    REPORT.get().map_or(code, |report| {
        let _ = writeln!(io::stderr(), "{report}");
        ExitCode::FAILURE
    })
}
