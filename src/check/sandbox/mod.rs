//! Keeping a student's program from harming anybody. [`policy`] says what it may do.
//!
//! Nothing of a student's is started by the checker itself. A [launcher](serve) is, which confines
//! itself and then starts each run, so a run costs no more than it would unconfined.

#[cfg(unix)]
mod cell;
mod confinement;
mod denial;
#[cfg(unix)]
mod escape;
mod folder;
#[cfg(unix)]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "macos.rs")]
mod kernel;
mod policy;
#[cfg(unix)]
pub mod processes;
#[cfg(unix)]
mod rights;
#[cfg(unix)]
mod serve;
#[cfg(unix)]
mod tools;
#[cfg(unix)]
mod trial;
#[cfg(not(unix))]
mod unsupported;
#[cfg(unix)]
mod watchdog;

pub use self::confinement::Confinement;
pub use self::denial::Denial;
pub use self::folder::Folder;
#[cfg(unix)]
use self::trial::run as trial;
#[cfg(not(unix))]
use self::unsupported::trial;
#[cfg(not(unix))]
pub use self::unsupported::{Sandbox, Tool, as_launcher, leaving_no_strays};
#[cfg(unix)]
pub use self::{
    cell::{Place, Sandbox},
    processes::leaving_no_strays,
    serve::{Task, as_launcher},
    tools::Tool,
};
