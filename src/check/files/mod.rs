//! Which files make up one program. They are only ever read, and everything runs in a copy.

mod choosing;
mod folders;
mod source;

use std::collections::BTreeSet;
use std::path::{self, Component, Path, PathBuf};
use std::{fs, io};

pub use self::choosing::{Listing, listing};
pub use self::folders::{MARKS, programs_in, shared_folder};
use self::source::{Source, is_executable};
use super::findings::Problem;
use super::language::{LANGUAGES, Language, Main};
use super::run::builder::Sources;
use crate::text::{grouped, list};

const MOST_FILES: usize = 1000;
const MOST_MEGABYTES: u64 = 20;

/// Every path but the root is from the root, and starts with `./`, so that none looks like a flag.
pub struct Files {
    root: PathBuf,
    pub main: PathBuf,
    all: BTreeSet<PathBuf>,
    /// The text of the main file, and that of every source.
    pub text: String,
    pub all_text: String,
    /// Neighbours that it may need, but which are other programs, or may be theirs.
    pub left_out: Vec<PathBuf>,
}

impl Files {
    /// A folder's files, or a file and the neighbours that it uses. With `any_language`, a file
    /// that we could not build may be the program.
    pub fn of(path: &Path, any_language: bool) -> Result<Self, Problem> {
        let path = &path::absolute(path).map_err(unreadable)?;
        let metadata = fs::metadata(path).map_err(unreadable)?;
        let (root, main, others) = match (path.parent(), path.file_name()) {
            _ if metadata.is_dir() => {
                let others = folders::files_in(path, MOST_FILES).ok_or_else(too_large)?;
                (
                    &**path,
                    folders::main_of(path, &others, any_language).ok_or_else(no_program)?,
                    others,
                )
            }
            (Some(root), Some(name)) if metadata.is_file() => {
                (root, Path::new(".").join(name), Vec::new())
            }
            _ => return Err(Problem::doubt("This is neither a file nor a folder.")),
        };
        let mut files = Self {
            root: root.to_owned(),
            text: String::new(),
            all: BTreeSet::from([main.clone()]),
            main,
            all_text: String::new(),
            left_out: Vec::new(),
        };
        if any_language || Language::of(&files.main).is_some() {
            files.gather(others)?;
        }
        Ok(files)
    }

    fn gather(&mut self, mut waiting: Vec<PathBuf>) -> Result<(), Problem> {
        let main = Source::read(&self.root, &self.main).map_err(unreadable)?;
        waiting.extend(main.uses());
        (self.all_text, self.text) = (main.text.clone(), main.text);
        let mut bytes = fs::metadata(self.root.join(&self.main)).map_err(unreadable)?.len();
        let mut seen = self.all.clone();
        while let Some(file) = waiting.pop() {
            let Some(size) = seen.insert(file.clone()).then(|| self.size_of(&file)).flatten()
            else {
                continue;
            };
            let source = Source::read(&self.root, &file).map_err(unreadable)?;
            if source.main() == Main::Yes {
                self.left_out.push(file);
                continue;
            }
            if source.is_a_header() {
                let (programs, helpers) = self.users_of(&file);
                // Whose they are cannot be told, if another program includes it too.
                if programs.is_empty() { &mut waiting } else { &mut self.left_out }.extend(helpers);
            }
            if source.is_code() {
                waiting.extend(source.uses());
                self.all_text += &source.text;
            }
            self.all.insert(file);
            bytes += size;
            if self.all.len() > MOST_FILES {
                return Err(too_large());
            }
        }
        if bytes > MOST_MEGABYTES << 20 { Err(too_large()) } else { Ok(()) }
    }

    /// The other sources beside a header that include it, with a main and without. They are not
    /// sought if the header has a source of its own name.
    fn users_of(&self, header: &PathBuf) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let folder = header.parent().unwrap_or(Path::new("."));
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        let mut beside: Vec<PathBuf> =
            entries.take(MOST_FILES).map(|entry| folder.join(entry.file_name())).collect();
        beside.retain(|file| {
            *file != self.main && Language::of(file).is_some() && self.size_of(file).is_some()
        });
        let (mut programs, mut helpers) = (Vec::new(), Vec::new());
        if beside.iter().all(|file| file.file_stem() != header.file_stem()) {
            let sources = beside.iter().flat_map(|file| Source::read(&self.root, file));
            for user in sources.filter(|source| source.uses().contains(header)) {
                if user.main() == Main::Yes { &mut programs } else { &mut helpers }.push(user.path);
            }
        }
        (programs, helpers)
    }

    /// Only a plain file under the root counts, since a link could lead to another student's work.
    fn size_of(&self, file: &Path) -> Option<u64> {
        let stays_inside =
            file.components().all(|part| matches!(part, Component::CurDir | Component::Normal(_)));
        let metadata =
            self.root.join(file).symlink_metadata().ok().filter(|found| found.is_file())?;
        let mut folders = file.ancestors().skip(1).filter(|folder| folder.file_name().is_some());
        (stays_inside && !folders.any(|folder| self.root.join(folder).is_symlink()))
            .then_some(metadata.len())
    }

    /// What a build needs to know. C and C++ share their helpers.
    pub fn sources(&self, language: &Language) -> Sources<'_> {
        let is_alike = |other: &Language| other.links_with == language.links_with;
        let others = self.all.iter().filter(|file| **file != self.main);
        Sources {
            main: &self.main,
            helpers: others
                .filter(|file| Language::of(file).is_some_and(is_alike))
                .map(PathBuf::as_path)
                .collect(),
            folders: Vec::from_iter(BTreeSet::from_iter(
                self.all.iter().filter_map(|file| file.parent()),
            )),
            text: &self.text,
            all_text: &self.all_text,
        }
    }

    pub fn executable(&self) -> Result<PathBuf, Problem> {
        let path = self.root.join(&self.main);
        if is_executable(&path) { Ok(path) } else { Err(no_program()) }
    }

    /// Compilers get a source's own bytes, unless a byte-order mark says what they are.
    pub fn copy(&self, to: &Path) -> io::Result<()> {
        for file in &self.all {
            let copy = self.copy_one(file, &to.join(file))?;
            if (Language::of(file).is_some() || source::is_a_header(file))
                && let bytes = fs::read(&copy)?
                && encoding_rs::Encoding::for_bom(&bytes).is_some()
            {
                fs::remove_file(&copy)?;
                fs::write(&copy, super::read::decoded(&bytes))?;
            }
        }
        Ok(())
    }

    /// The files that it may open as it runs, whether it is run from the root or from its own folder.
    pub fn copy_data(&self, to: &Path) -> io::Result<()> {
        let is_named = |file: &&PathBuf| {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            Language::of(file).is_none() && **file != self.main && self.all_text.contains(&*stem)
        };
        for file in self.all.iter().filter(is_named) {
            let from_main = self.main.parent().and_then(|folder| file.strip_prefix(folder).ok());
            for place in [&**file].into_iter().chain(from_main) {
                if !to.join(place).exists() {
                    self.copy_one(file, &to.join(place))?;
                }
            }
        }
        Ok(())
    }

    fn copy_one(&self, file: &Path, to: &Path) -> io::Result<PathBuf> {
        let to: PathBuf = to.components().collect();
        to.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::copy(self.root.join(file), &to).map(|_| to)
    }
}

/// Whether a change to `file` could change the verdict on `program`. Both paths are absolute.
pub fn concerns(program: &Path, file: &Path) -> bool {
    let is_used = |files: Files| files.all.iter().any(|used| files.root.join(used) == file);
    let is_hidden = file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    file == program
        || !is_hidden
            && source::is_code(file)
            && (file.starts_with(program) || Files::of(program, false).is_ok_and(is_used))
}

fn unreadable(error: io::Error) -> Problem {
    Problem::doubt(format!("It cannot be read: {error}."))
}

fn too_large() -> Problem {
    let files = grouped(MOST_FILES as u64);
    Problem::doubt(format!(
        "It is too large. A program may have {files} files, of {MOST_MEGABYTES} MB in all."
    ))
}

fn no_program() -> Problem {
    let languages = list(LANGUAGES.map(|language| language.name), "or");
    Problem::doubt(format!(
        "No program was found in it. It is no executable, and has no source in {languages}. An archive must be unpacked first; give another language's command with --run."
    ))
}
