//! What one file says of its place in a program.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use lazy_regex::regex;

use super::kind::{Kind, extension, file_name, without_txt};
use crate::check::language::{LANGUAGES, Language, Main};
use crate::check::read;

/// Only so much of a file is searched.
pub const MOST_SEARCHED: usize = 1 << 18;

pub struct Source {
    pub bytes: Vec<u8>,
    /// Empty, unless it may be a program's text.
    pub text: String,
    pub kind: Kind,
    pub language: Option<&'static Language>,
    pub main: Main,
    /// The files that it may need, as it spells them: its imports, and whatever it names in quotes.
    pub uses: BTreeSet<String>,
}

impl Source {
    /// With `any_language`, a file that we could not build may be a program.
    pub fn new(path: &Path, bytes: Vec<u8>, any_language: bool) -> Self {
        let kind = Kind::of(path);
        let language = Language::of(Path::new(without_txt(&file_name(path))));
        let is_foreign = any_language && could_be_run(path);
        let searched =
            if kind.is_code() || is_foreign { bytes.len().min(MOST_SEARCHED) } else { 0 };
        let text = read::decoded(&bytes[..searched]);
        let main = match language {
            Some(language) => (language.main)(&text),
            None if is_foreign => Main::UnlessUsed,
            None => Main::No,
        };
        let importer = language.or((kind == Kind::Header).then_some(LANGUAGES[0]));
        let mut uses = BTreeSet::from_iter(importer.into_iter().flat_map(|it| (it.uses)(&text)));
        for quoted in regex!(r#"["']([^"'\n]{1,100})["']"#).captures_iter(&text) {
            uses.insert(quoted[1].replace(r"\\", r"\"));
            // As in `require("./rules")`.
            uses.extend(is_foreign.then(|| format!("{}.{}", &quoted[1], extension(path))));
        }
        Self { bytes, text, kind, language, main, uses }
    }

    /// Whether a program can use it although it has a main. C and C++ have one main to a program.
    pub fn can_be_a_part(&self) -> bool {
        self.language.is_none_or(|language| language.links_with != "C")
    }
}

fn could_be_run(path: &Path) -> bool {
    match Kind::of(path) {
        Kind::OtherSource => true,
        Kind::Other => !["", "txt"].contains(&&*extension(path)),
        _ => false,
    }
}

/// Where a name in the file `from` leads, unless that is outside the root.
pub fn place_of(name: &str, from: &Path) -> Option<PathBuf> {
    let mut place = from.parent()?.to_owned();
    for part in Path::new(name).components() {
        match part {
            Component::Normal(part) => place.push(part),
            Component::CurDir => {}
            Component::ParentDir if place.file_name().is_some() => _ = place.pop(),
            _ => return None,
        }
    }
    Some(place)
}
