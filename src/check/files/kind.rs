//! What a file's name says of it.

use std::path::Path;

use lazy_regex::regex;

use crate::check::language::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// In a language that can be built.
    Source,
    /// In one that needs `--run`.
    OtherSource,
    Header,
    Archive,
    /// What a student may send by mistake.
    Document,
    /// What is nobody's homework.
    Clutter,
    Other,
}

const ENDINGS: [(Kind, &str); 5] = [
    (Kind::OtherSource, "js mjs ts go rb cs kt swift php pl lua sh r jl hs pas bas dart ipynb"),
    (Kind::Header, "h hpp hh hxx"),
    (Kind::Archive, "zip rar 7z tar gz tgz"),
    (Kind::Document, "pdf doc docx odt rtf pages gdoc html url webloc png jpg jpeg heic"),
    (Kind::Clutter, "md csv json xml toml ini db log out class jar"),
];

/// What archivers, compilers and package managers leave.
const PASSED_OVER: &str = "__MACOSX __pycache__ build cmake-build-debug cmake-build-release \
    CMakeFiles Debug Release ipch node_modules out site-packages target venv";
const BUILD_OUTPUT: &str = "o obj exe pyc pdb ilk sdf";

impl Kind {
    pub fn of(path: &Path) -> Self {
        let (name, extension) = (file_name(path), extension(path));
        match ENDINGS.iter().find(|(_, endings)| is_among(endings, &extension)) {
            _ if Language::of(Path::new(without_txt(&name))).is_some() => Self::Source,
            _ if regex!(r"(?i)^(readme|license|makefile|index\.html)").is_match(&name) => {
                Self::Clutter
            }
            Some((kind, _)) => *kind,
            None => Self::Other,
        }
    }

    pub fn is_code(self) -> bool {
        matches!(self, Self::Source | Self::OtherSource | Self::Header)
    }
}

pub fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_a_zip(path: &Path) -> bool {
    extension(path) == "zip"
}

pub fn is_passed_over(path: &Path) -> bool {
    let name = file_name(path);
    name.starts_with('.')
        || is_among(PASSED_OVER, &name)
        || is_among(BUILD_OUTPUT, &extension(path))
}

/// Notepad saves `game.py` as `game.py.txt`.
pub fn without_txt(name: &str) -> &str {
    let stem = name.strip_suffix(".txt").or(name.strip_suffix(".TXT"));
    stem.filter(|stem| Language::of(Path::new(stem)).is_some()).unwrap_or(name)
}

/// What files have in common that could stand in each other's place. Windows and macOS ignore
/// case, though Java and Python do not, and a course's site or a browser numbers a second copy.
pub fn plain_name(path: &Path) -> String {
    let name = file_name(path);
    let name = without_txt(&name);
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let stem = regex!(r"(-\d{1,2}|-[0-9a-f-]{36}| ?\(\d+\))+$").replace(stem, "");
    match &*ending.to_lowercase() {
        ending @ ("java" | "class" | "py") => format!("{stem}.{ending}"),
        ending => format!("{}.{ending}", stem.to_lowercase()),
    }
}

/// The words of a name, in lower case: `OldGame_v2` has `old`, `game` and `v2`.
fn words(name: &str) -> Vec<String> {
    let spaced = regex!("([a-z0-9])([A-Z])").replace_all(name, "$1 $2").to_lowercase();
    spaced.split(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

const TEST: &str = "test tests tester testing";
const OLD: &str = "old older backup bak copy draft orig original";

pub fn is_called_main(path: &Path) -> bool {
    is_among("main index", &stem(path).to_lowercase())
}

pub fn is_a_test(path: &Path) -> bool {
    words(&path.to_string_lossy()).iter().any(|word| is_among(TEST, word))
}

pub fn is_old(path: &Path) -> bool {
    words(&path.to_string_lossy()).iter().any(|word| is_among(OLD, word))
}

/// A name without the words that mark a test or a version: `game` for `game_old.py`.
pub fn subject(path: &Path) -> String {
    let is_a_mark = |word: &String| {
        is_among(TEST, word) || is_among(OLD, word) || regex!(r"^(v\d+|new|final|)$").is_match(word)
    };
    words(&stem(path)).into_iter().filter(|word| !is_a_mark(word)).collect::<Vec<_>>().join(" ")
}

/// A key that sorts names as a class list does, whatever their case and accents.
pub fn alphabetical(name: &str) -> String {
    deunicode::deunicode(name).to_lowercase()
}

#[cfg(unix)]
pub fn is_executable(path: &Path) -> bool {
    rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok()
}

#[cfg(not(unix))]
pub fn is_executable(_: &Path) -> bool {
    false
}
