//! One of a student's programs: its main file, and what that needs. It always runs in a copy.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::kind::{Kind, extension, is_a_test, is_old};
use super::source::{Source, place_of};
use super::work::Work;
use crate::check::language::builder::Sources;
use crate::check::language::{Language, Main};
use crate::check::read;

pub struct Files<'a> {
    pub work: &'a Work,
    pub main: &'a Path,
    /// The main file, and each that it names, directly or not.
    pub needed: BTreeSet<&'a Path>,
    /// The text of every source that it may be built with.
    pub all_text: String,
    /// Each name that it uses and no file has here, with the file that is meant.
    aliases: BTreeMap<PathBuf, &'a Path>,
}

impl<'a> Files<'a> {
    pub fn new(work: &'a Work, main: &'a Path) -> Self {
        let (mut needed, mut aliases, mut waiting) =
            (BTreeSet::from([main]), BTreeMap::new(), vec![main]);
        while let Some(user) = waiting.pop() {
            for (name, file) in work.used_by(user) {
                let source = &work.files[file];
                if source.main == Main::Yes && !source.can_be_a_part() {
                    continue;
                }
                let place = place_of(name, user).filter(|place| place.extension().is_some());
                aliases
                    .extend(place.filter(|it| !work.files.contains_key(it)).map(|it| (it, file)));
                waiting.extend(needed.insert(file).then_some(file));
            }
        }
        let mut files = Self { work, main, needed, all_text: String::new(), aliases };
        let texts = files.needed.iter().copied().chain(files.helpers()).collect::<BTreeSet<_>>();
        files.all_text =
            texts.into_iter().flat_map(|file| [&*work.files[file].text, "\n"]).collect();
        files
    }

    pub fn language(&self) -> Option<&'static Language> {
        self.work.files[self.main].language
    }

    /// The other sources that could be built with it, the likeliest first. C and C++ share theirs.
    fn helpers(&self) -> Vec<&'a Path> {
        let is_a_helper = |(file, source): &(&PathBuf, &Source)| {
            let is_alike =
                source.language.map(|it| it.links_with) == self.language().map(|it| it.links_with);
            let is_spare = source.main == Main::No && !is_a_test(file) && !is_old(file);
            *file != self.main
                && source.kind == Kind::Source
                && is_alike
                && (is_spare || self.needed.contains(&***file))
        };
        let mut helpers: Vec<&Path> =
            self.work.files.iter().filter(is_a_helper).map(|(file, _)| &**file).collect();
        helpers.sort_by_key(|file| !self.needed.contains(file));
        helpers
    }

    /// What a build needs to know.
    pub fn sources(&self) -> Sources<'_> {
        let helpers = self.helpers();
        Sources {
            main: self.main,
            needed: helpers.iter().copied().filter(|file| self.needed.contains(file)).collect(),
            helpers,
            all: self.work.files.keys().map(PathBuf::as_path).collect(),
            text: &self.work.files[self.main].text,
            all_text: &self.all_text,
        }
    }

    pub fn copy(&self, to: &Path) -> io::Result<()> {
        for (file, source) in &self.work.files {
            write(&to.join(file), &bytes_of(source), self.is_run_as_it_is(file))?;
        }
        for (alias, file) in &self.aliases {
            let source = &self.work.files[*file];
            let bytes = match source.kind == Kind::Header {
                // A second copy would get past `#pragma once`.
                true => {
                    format!("#include \"{}\"\n", to.join(file).components().as_path().display())
                        .into_bytes()
                }
                false => bytes_of(source),
            };
            // It is only a guess, and may clash with a folder, or with itself where case is ignored.
            let _ = write(&to.join(alias), &bytes, false);
        }
        Ok(())
    }

    /// As by `--run './{}'`.
    fn is_run_as_it_is(&self, file: &Path) -> bool {
        self.work.files[file].bytes.starts_with(b"#!") || ["", "sh"].contains(&&*extension(file))
    }

    /// The files that it may open as it runs, whether it is run from the root or from its own folder.
    pub fn copy_data(&self, to: &Path) -> io::Result<()> {
        let own = self.work.files.keys().map(|file| (file, &**file));
        for (name, file) in own.chain(self.aliases.iter().map(|(alias, file)| (alias, *file))) {
            let (source, stem) = (&self.work.files[file], name.file_stem().unwrap_or_default());
            let is_named =
                self.needed.contains(file) || self.all_text.contains(&*stem.to_string_lossy());
            if is_named && !source.kind.is_code() && extension(file) != "class" {
                let from_main =
                    self.main.parent().and_then(|folder| name.strip_prefix(folder).ok());
                for place in [&**name].into_iter().chain(from_main) {
                    let _ = write(&to.join(place), &source.bytes, false);
                }
            }
        }
        Ok(())
    }
}

/// Compilers get a source's own bytes, unless a byte-order mark says what they are.
fn bytes_of(source: &Source) -> Vec<u8> {
    let is_built = matches!(source.kind, Kind::Source | Kind::Header);
    match is_built && encoding_rs::Encoding::for_bom(&source.bytes).is_some() {
        true => read::decoded(&source.bytes).into_bytes(),
        false => source.bytes.clone(),
    }
}

/// What is there already stays.
fn write(path: &Path, bytes: &[u8], is_executable: bool) -> io::Result<()> {
    let path: PathBuf = path.components().collect();
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        &mut options,
        if is_executable { 0o700 } else { 0o600 },
    );
    #[cfg(not(unix))]
    let _ = is_executable;
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        file => io::Write::write_all(&mut file?, bytes),
    }
}
