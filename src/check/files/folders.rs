//! Whether a folder is one program or a class, and which programs a class has.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::source::{self, Source};
use crate::check::language::{Language, Main};
use crate::text::{Refusal, escaped_path, grouped};

/// The sheet in a folder of feedback, which may have been saved among the students' own.
pub const MARKS: &str = "marks.csv";
const MOST_FILES_IN_A_CLASS: usize = 20_000;
/// What archivers, compilers and package managers leave.
const PASSED_OVER: [&str; 12] = [
    "__MACOSX",
    "__pycache__",
    "build",
    "cmake-build-debug",
    "cmake-build-release",
    "CMakeFiles",
    "Debug",
    "Release",
    "node_modules",
    "out",
    "target",
    "venv",
];
const BUILD_OUTPUT: [&str; 6] = ["o", "obj", "class", "exe", "pyc", "pdb"];

/// Each file under `root`, from the root, unless there are more than `most`. Links are not followed.
pub fn files_in(root: &Path, most: usize) -> Option<Vec<PathBuf>> {
    entries_in(root, most).map(|entries| files_among(&entries))
}

fn files_among(entries: &[(PathBuf, bool)]) -> Vec<PathBuf> {
    entries.iter().filter(|(_, is_a_file)| *is_a_file).map(|(file, _)| file.clone()).collect()
}

fn entries_in(root: &Path, most: usize) -> Option<Vec<(PathBuf, bool)>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_output = BUILD_OUTPUT.contains(&source::extension(entry.path()).as_str());
        entry.depth() == 0 || !(name.starts_with('.') || PASSED_OVER.contains(&&*name) || is_output)
    };
    let entries = WalkDir::new(root).into_iter().filter_entry(is_wanted).flatten().skip(1);
    let mut found: Vec<(PathBuf, bool)> = entries
        .take(most + 1)
        .filter_map(|entry| {
            Some((
                Path::new(".").join(entry.path().strip_prefix(root).ok()?),
                entry.file_type().is_file(),
            ))
        })
        .collect();
    found.sort();
    (found.len() <= most).then_some(found)
}

/// The programs among some files, and the files that others use.
struct Survey {
    mains: BTreeSet<PathBuf>,
    used: BTreeSet<PathBuf>,
}

impl Survey {
    fn of(root: &Path, files: &[PathBuf], any_language: bool) -> Self {
        let is_foreign = |file: &Path| {
            any_language && Language::of(file).is_none() && source::could_be_run(file)
        };
        let is_called_main = |file: &Path| {
            file.file_stem().is_some_and(|stem| {
                ["main", "index"].iter().any(|name| stem.eq_ignore_ascii_case(name))
            })
        };
        let with_a_main: BTreeSet<_> = files
            .iter()
            .filter(|file| is_foreign(file) && is_called_main(file))
            .map(|file| file.parent())
            .collect();
        let (mut mains, mut used) = (BTreeMap::new(), BTreeSet::new());
        let all: BTreeSet<&PathBuf> = files.iter().collect();
        for file in files.iter().filter(|file| source::is_code(file) || is_foreign(file)) {
            // One that cannot be read gets a row, which says so.
            let source = Source::read(root, file);
            let main = match &source {
                Ok(source) if !is_foreign(file) => source.main(),
                Ok(_) if !is_called_main(file) && with_a_main.contains(&file.parent()) => Main::No,
                _ => Main::UnlessUsed,
            };
            mains.insert(file, main);
            used.extend(
                source
                    .iter()
                    .flat_map(Source::uses)
                    .filter(|other| other != file && all.contains(other)),
            );
        }
        mains.retain(|file, main| {
            *main == Main::Yes || *main == Main::UnlessUsed && !used.contains(*file)
        });
        Self { mains: mains.into_keys().cloned().collect(), used }
    }

    fn mains_under<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
        self.mains.range(folder.to_owned()..).take_while(move |main| main.starts_with(folder))
    }
}

/// The one program among a folder's `files`. A lone source counts, since its main may be misspelt.
pub fn main_of(root: &Path, files: &[PathBuf], any_language: bool) -> Option<PathBuf> {
    let mains = Survey::of(root, files, any_language).mains;
    mains.first().or_else(|| files.iter().find(|file| Language::of(file).is_some())).cloned()
}

/// The programs that a path stands for: itself, unless it is a class.
pub fn programs_in(path: &Path, any_language: bool) -> Result<Vec<PathBuf>, Refusal> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = entries_in(path, MOST_FILES_IN_A_CLASS).ok_or_else(|| {
        let (name, most) = (escaped_path(path), grouped(MOST_FILES_IN_A_CLASS as u64));
        Refusal::new(format!(
            "{name} holds more than {most} files; name the folder of one class, or its programs"
        ))
    })?;
    let survey = Survey::of(path, &files_among(&entries), any_language);
    let mut children: BTreeMap<&Path, Vec<(&Path, bool)>> = BTreeMap::new();
    for (entry, is_a_file) in &entries {
        children.entry(entry.parent().unwrap_or(entry)).or_default().push((entry, *is_a_file));
    }
    let mut found = split(Path::new("."), &children, &survey);
    found.sort_by_cached_key(|program| alphabetical(program));
    let named = |program: &Path| match program.strip_prefix(".") {
        Ok(inner) if inner != Path::new("") => path.join(inner),
        _ => path.to_owned(),
    };
    Ok(found.into_iter().map(named).collect())
}

/// What every program's path starts with, which tells none from another.
pub fn shared_folder(programs: &[PathBuf]) -> PathBuf {
    let holds_all =
        |folder: &&Path| programs.iter().all(|path| path.starts_with(folder) && path != folder);
    let mut folders = programs.iter().take(1).flat_map(|first| first.ancestors());
    folders.find(holds_all).map(Path::to_owned).unwrap_or_default()
}

/// A key that sorts names as a class list does, whatever their case and accents.
pub fn alphabetical(path: &Path) -> PathBuf {
    deunicode::deunicode(&path.to_string_lossy()).to_lowercase().into()
}

fn split<'a>(
    folder: &'a Path,
    children: &BTreeMap<&Path, Vec<(&'a Path, bool)>>,
    survey: &Survey,
) -> Vec<&'a Path> {
    if survey.mains_under(folder).nth(1).is_none() {
        return vec![folder];
    }
    let entries = children.get(folder).map_or(&[][..], Vec::as_slice);
    let has_programs = |entry: &Path| survey.mains_under(entry).next().is_some();
    // Among students' folders, one without a program is a student who should not be forgotten.
    let is_of_students =
        entries.iter().filter(|(entry, is_a_file)| !is_a_file && has_programs(entry)).count() > 1;
    let has_marks = |folder: &Path| {
        children.get(folder).into_iter().flatten().any(|(file, _)| file.ends_with(MARKS))
    };
    let programs = entries.iter().flat_map(|&(entry, is_a_file)| match is_a_file {
        true if has_programs(entry)
            || source::is_handed_in(entry) && !survey.used.contains(entry) =>
        {
            vec![entry]
        }
        false if has_programs(entry) || is_of_students && !has_marks(entry) => {
            split(entry, children, survey)
        }
        _ => Vec::new(),
    });
    programs.collect()
}
