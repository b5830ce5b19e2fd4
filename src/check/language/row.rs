//! What must be known of a language.

use std::borrow::Cow;

use lazy_regex::{Lazy, Regex, regex};

use super::builder::{Builder, Runnable};
use crate::check::findings::Problem;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The language whose sources can be built with its own.
    pub links_with: &'static str,
    /// Whether a source is a program of its own.
    pub main: fn(&str) -> Main,
    /// The paths, from a source's folder, of the files that it may need.
    pub uses: fn(&str) -> Vec<String>,
    pub build: fn(&Builder) -> Result<Runnable, Problem>,
    /// A source that builds wherever the tools work.
    pub known_good: &'static str,
    /// Finds the cause in what a crash prints.
    pub crash: &'static Lazy<Regex>,
    /// Finds what a build or a run needs, and this computer does not have.
    pub missing: &'static Lazy<Regex>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Main {
    Yes,
    /// As a Python module that can also be run.
    UnlessUsed,
    No,
}

impl Main {
    pub(super) fn when(is_found: bool) -> Self {
        if is_found { Self::Yes } else { Self::No }
    }
}

/// A source of C, C++, Java or Rust, without its comments and its quoted text.
pub fn code(source: &str) -> Cow<'_, str> {
    regex!(r#"(?s)'(\\.|[^'\\])'|"(\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/"#).replace_all(source, " ")
}
