//! Which signals may be caught, and catching them for as long as there is something to tidy.

use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::{fs, io};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::flag;

const TERMINATING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// False for a signal that we were started ignoring, as under `nohup`. It must stay ignored.
pub fn is_heeded(signal: i32) -> bool {
    // Asking with `sigaction` would need unsafe code.
    static IGNORED: LazyLock<Vec<i32>> =
        LazyLock::new(|| ignored_by_proc().or_else(ignored_by_a_shell).unwrap_or_default());
    !IGNORED.contains(&signal)
}

/// Those that end or stop us.
pub fn of_interest() -> impl Iterator<Item = i32> {
    TERMINATING.into_iter().chain([SIGTSTP])
}

fn ignored_by_proc() -> Option<Vec<i32>> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = u128::from_str_radix(
        status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?.trim(),
        16,
    )
    .ok()?;
    Some(of_interest().filter(|signal| mask >> (signal - 1) & 1 == 1).collect())
}

/// A shell cannot trap a signal that it was started ignoring.
fn ignored_by_a_shell() -> Option<Vec<i32>> {
    let script: String = of_interest()
        .map(|signal| format!("trap 'echo {signal}' {signal}; kill -{signal} $$\n"))
        .collect();
    let output = Command::new("/bin/sh")
        .args(["-c", &script])
        .output()
        .ok()
        .filter(|output| output.status.success())?;
    let trapped = String::from_utf8(output.stdout).ok()?;
    Some(
        of_interest()
            .filter(|signal| !trapped.lines().any(|line| line == signal.to_string()))
            .collect(),
    )
}

/// Makes a write past `ulimit -f` an error to report, where it would have killed the process.
pub fn survive_file_limits() {
    let _ = flag::register(SIGXFSZ, Arc::default());
}

/// While it lives, the terminating signals are only noted. Afterwards they kill as usual.
pub struct Interruptions {
    caught: Arc<AtomicUsize>,
    is_over: Arc<AtomicBool>,
}

impl Interruptions {
    pub fn watch() -> io::Result<Self> {
        let watch = Self { caught: Arc::default(), is_over: Arc::default() };
        for signal in TERMINATING.into_iter().filter(|&signal| is_heeded(signal)) {
            flag::register_conditional_default(signal, Arc::clone(&watch.is_over))?;
            flag::register_usize(signal, Arc::clone(&watch.caught), signal as usize)?;
        }
        Ok(watch)
    }

    pub fn have_come(&self) -> bool {
        self.caught.load(Ordering::Relaxed) != 0
    }
}

impl Drop for Interruptions {
    /// Dies by a signal that came meanwhile, so that a shell's loop stops too.
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::Relaxed);
        if self.have_come() {
            let _ = signal_hook::low_level::emulate_default_handler(
                self.caught.load(Ordering::Relaxed) as i32,
            );
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_shell_and_proc_agree_on_what_is_ignored() {
        assert_eq!(ignored_by_a_shell(), ignored_by_proc());
        if !ignored_by_proc().unwrap().contains(&SIGHUP) {
            let mut again = Command::new("nohup");
            let this_test = std::thread::current().name().unwrap().to_owned();
            let output =
                again.arg(std::env::current_exe().unwrap()).args(["--exact", &this_test]).output();
            assert!(String::from_utf8(output.unwrap().stdout).unwrap().contains("ok. 1 passed"));
        }
    }
}
