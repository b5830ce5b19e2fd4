//! Checking many programs at once, and leaving nothing behind if interrupted.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use color_eyre::eyre::Result;

use crate::check::{Findings, run};
use crate::cli::{every_core, progress};
use crate::runtime::Interruptions;
use crate::sim::in_parallel;

type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

/// The findings come in the order of the paths.
pub fn on_every_core(
    paths: &[PathBuf],
    check: impl Fn(&Path, IsCancelled) -> Findings + Sync,
) -> Result<Vec<Findings>> {
    let interruptions = Interruptions::watch()?;
    let is_cancelled = || interruptions.have_come();
    let bar = progress::bar(paths.len() as u64, "{pos} of {len} programs")?;
    bar.tick();
    let next = AtomicUsize::new(0);
    let share = || {
        let mut checked = Vec::new();
        while let at = next.fetch_add(1, Relaxed)
            && at < paths.len()
            && !is_cancelled()
        {
            checked.push((at, check(&paths[at], &is_cancelled)));
            bar.inc(1);
        }
        checked
    };
    let mut checked =
        run::leaving_no_strays(|| in_parallel(every_core().get().min(paths.len() as u64), share))
            .concat();
    checked.sort_by_key(|(at, _)| *at);
    Ok(checked.into_iter().map(|(_, findings)| findings).collect())
}
