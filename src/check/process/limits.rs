//! What a process may spend.

use std::time::Duration;

/// What a program may spend on one reply.
#[derive(Clone, Copy)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix runs programs"))]
pub struct Limits<'a> {
    pub time: Duration,
    pub bytes: usize,
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}
