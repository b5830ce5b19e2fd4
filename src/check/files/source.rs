//! What one file says of its place in a program.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use lazy_regex::regex;

use crate::check::language::{LANGUAGES, Language, Main};
use crate::check::read;

/// Only so much of a file is searched.
const MOST_BYTES: u64 = 1 << 18;
const HEADERS: [&str; 4] = ["h", "hpp", "hh", "hxx"];
/// These need `--run`.
const OTHER_LANGUAGES: [&str; 18] = [
    "js", "mjs", "ts", "go", "rb", "cs", "kt", "swift", "php", "pl", "lua", "sh", "r", "jl", "hs",
    "pas", "bas", "dart",
];
const ARCHIVES: [&str; 7] = ["zip", "rar", "7z", "tar", "gz", "tgz", "ipynb"];

pub struct Source {
    pub path: PathBuf,
    pub text: String,
}

impl Source {
    pub fn read(root: &Path, path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        File::open(root.join(path))?.take(MOST_BYTES).read_to_end(&mut bytes)?;
        Ok(Self { path: path.to_owned(), text: read::decoded(&bytes) })
    }

    pub fn is_code(&self) -> bool {
        is_code(&self.path)
    }

    pub fn is_a_header(&self) -> bool {
        is_a_header(&self.path)
    }

    pub fn main(&self) -> Main {
        Language::of(&self.path).map_or(Main::No, |language| (language.main)(&self.text))
    }

    /// The files that it may need: its language's imports, and whatever it names in quotes.
    pub fn uses(&self) -> Vec<PathBuf> {
        let language = Language::of(&self.path).or(self.is_a_header().then_some(LANGUAGES[0]));
        let mut names = language.map_or(Vec::new(), |language| (language.uses)(&self.text));
        for quoted in regex!(r#"["']([^"'\n]{1,100})["']"#).captures_iter(&self.text) {
            names.push(quoted[1].to_owned());
            // As in `require("./rules")`.
            names.extend(
                language.is_none().then(|| format!("{}.{}", &quoted[1], extension(&self.path))),
            );
        }
        let folder = self.path.parent().unwrap_or(Path::new("."));
        names.iter().map(|name| folder.join(name).components().collect()).collect()
    }
}

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_code(path: &Path) -> bool {
    Language::of(path).is_some() || is_a_header(path) || is_in_another_language(path)
}

pub fn is_a_header(path: &Path) -> bool {
    HEADERS.contains(&extension(path).as_str())
}

pub fn is_in_another_language(path: &Path) -> bool {
    OTHER_LANGUAGES.contains(&extension(path).as_str())
}

/// Whether a student may have meant it as their program.
pub fn is_handed_in(path: &Path) -> bool {
    Language::of(path).is_some()
        || is_in_another_language(path)
        || ARCHIVES.contains(&extension(path).as_str())
}

/// Whether `--run` could be meant for it.
pub fn could_be_run(path: &Path) -> bool {
    const NEVER: [&str; 12] =
        ["", "txt", "md", "pdf", "docx", "html", "csv", "json", "xml", "toml", "png", "jpg"];
    ![&NEVER[..], &HEADERS, &ARCHIVES].concat().contains(&extension(path).as_str())
}

#[cfg(unix)]
pub fn is_executable(path: &Path) -> bool {
    rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok()
}

#[cfg(not(unix))]
pub fn is_executable(_: &Path) -> bool {
    false
}
