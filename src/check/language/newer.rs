//! Telling a program's own error from code that is newer than the tools here.

use lazy_regex::{Lazy, Regex, regex_captures};

use super::builder::{Builder, Output};
use crate::check::findings::Problem;

pub struct Compiler<'a> {
    pub name: &'a str,
    pub version_flag: &'a str,
    pub features: &'a [Feature],
}

/// The version that it came with, and what its first error looks like before that.
pub type Feature = ((u32, u32), &'static Lazy<Regex>);
/// For what no version here is known to have.
pub const LATER: (u32, u32) = (u32::MAX, 0);

impl Compiler<'_> {
    /// Why a build failed. A fault names the compiler and its version.
    pub fn blame(&self, builder: &Builder, output: &Output) -> Problem {
        let asked =
            builder.command(self.name).and_then(|mut it| builder.run(it.arg(self.version_flag)));
        let about = asked
            .ok()
            .and_then(|it| Some(it.text.lines().next()?.split(" (http").next()?.trim().to_owned()));
        let about = about.unwrap_or(self.name.to_owned());
        let version = regex_captures!(r"(\d+)(?:\.(\d+))?", &about)
            .map(|(_, major, minor)| (major.parse().unwrap_or(0), minor.parse().unwrap_or(0)));
        let error = output.first_error();
        let is_newer = |(since, sign): &Feature| version < Some(*since) && sign.is_match(&error);
        match self.features.iter().any(is_newer) {
            true => output.doubt(format!(
                "It seems to be written for another version than {about}, which cannot build it."
            )),
            false => output.blame(&about),
        }
    }
}
