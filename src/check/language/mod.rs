//! The languages that can be built. To add one, write its row and list it in [`LANGUAGES`].

mod c;
mod class_file;
mod java;
mod python;
mod rust;

use std::borrow::Cow;
use std::path::Path;

use lazy_regex::{Lazy, Regex, regex};

use super::Problem;
use super::dialogue::{State, clipped};
use super::run::{Builder, Runnable};

pub static LANGUAGES: [&Language; 5] =
    [&c::C, &c::C_PLUS_PLUS, &python::PYTHON, &java::JAVA, &rust::RUST];

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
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
    fn when(is_found: bool) -> Self {
        if is_found { Self::Yes } else { Self::No }
    }
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}

/// What a program's last words say of its non-zero exit code, which alone is no crash.
/// An executable may be a script that starts any language, so all of them are tried.
pub fn failure(text: &str) -> State {
    let crash = LANGUAGES.iter().find_map(|language| captured(language.crash, text));
    match (missing(text), crash) {
        (Some(what), _) => State::Lacks(what),
        (None, Some(cause)) => State::Crashes(cause),
        (None, None) => State::Exits,
    }
}

pub fn missing(text: &str) -> Option<String> {
    LANGUAGES.iter().find_map(|language| captured(language.missing, text))
}

fn captured(pattern: &Regex, text: &str) -> Option<String> {
    Some(clipped(pattern.captures(text)?.iter().skip(1).flatten().next()?.as_str()))
}

/// A source of C, C++, Java or Rust, without its comments and its quoted text.
fn code(source: &str) -> Cow<'_, str> {
    regex!(r#"(?s)'(\\.|[^'\\])'|"(\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/"#).replace_all(source, " ")
}
