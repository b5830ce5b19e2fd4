//! The languages that can be built. To add one, write its row and list it in [`LANGUAGES`].

pub mod builder;
mod c;
mod class_file;
mod java;
mod newer;
mod python;
mod row;
mod rust;

use std::path::Path;

use lazy_regex::Regex;

pub use self::row::{Language, Main};
use super::dialogue::State;
use super::findings::clipped;
use crate::text::list;

pub static LANGUAGES: [&Language; 5] =
    [&c::C, &c::C_PLUS_PLUS, &python::PYTHON, &java::JAVA, &rust::RUST];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}

/// What to say of files that are in none of them.
pub fn not_built(name: &str, may_be_run: bool) -> String {
    let languages = LANGUAGES.map(|language| language.name);
    let other = if may_be_run { " Give another language's command with --run." } else { "" };
    format!(
        "No program was found in {name}. It needs a source file in {}, alone or in a zip.{other}",
        list(languages, "or")
    )
}

/// What a program's last words say of its non-zero exit code, which alone is no crash.
/// An executable may be a script that starts any language, so all of them are tried.
pub fn failure(text: &str) -> Option<State> {
    let crash = || LANGUAGES.iter().find_map(|language| captured(language.crash, text));
    missing(text).map(State::Lacks).or_else(|| crash().map(State::Crashes))
}

pub fn missing(text: &str) -> Option<String> {
    LANGUAGES.iter().find_map(|language| captured(language.missing, text))
}

fn captured(pattern: &Regex, text: &str) -> Option<String> {
    Some(clipped(pattern.captures(text)?.iter().skip(1).flatten().next()?.as_str()))
}
