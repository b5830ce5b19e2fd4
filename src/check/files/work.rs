//! All that one student handed in, read into memory under its own names.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use super::entry::{Entry, Form};
use super::kind::{
    Kind, file_name, is_a_test, is_a_zip, is_called_main, is_old, plain_name, without_txt,
};
use super::source::{Source, place_of};
use super::store::Store;
use crate::check::language::Main;
use crate::text::grouped;

const MOST_FILES: usize = 1000;
const MOST_MEGABYTES: u64 = 20;
/// For the zips that lie inside others.
const MOST_ZIPPED_MEGABYTES: u64 = 200;
const DEEPEST_ZIP: usize = 2;

/// Each path starts with `./`, so that none looks like a flag.
#[derive(Default)]
pub struct Work {
    pub files: BTreeMap<PathBuf, Source>,
    /// The one program, where a file was named and the others are only its neighbours.
    pub named: Option<PathBuf>,
    /// Neighbours that it may need, but which are other programs, or may be theirs.
    pub left_out: Vec<PathBuf>,
    /// Why a part of it was not read.
    pub unread: Vec<String>,
    /// All that was looked at on the disk.
    pub places: BTreeSet<PathBuf>,
    pub(super) any_language: bool,
    by_name: BTreeMap<String, Vec<PathBuf>>,
    entries: usize,
    bytes: u64,
    zipped_bytes: u64,
}

impl Work {
    pub(super) fn new(any_language: bool) -> Self {
        Self { any_language, ..Self::default() }
    }

    /// Adds a file, a folder or a zip, as `name`. It fails only past a limit.
    pub(super) fn add(
        &mut self,
        store: &Store,
        entry: &Entry,
        name: &Path,
        zips: usize,
    ) -> Result<(), String> {
        self.entries += 1;
        if zips == 0 {
            self.places.insert(store.holder(&entry.path).to_owned());
        }
        let added = match entry.form {
            _ if self.entries > MOST_FILES => Err(io::ErrorKind::FileTooLarge.into()),
            Form::Link => Err(io::Error::other("it is a link, and links are not followed")),
            Form::Folder => store.list(&entry.path).map(|inside| (store.clone(), inside, zips)),
            Form::File if is_a_zip(&entry.path) => self.open_zip(store, &entry.path, zips),
            Form::File => self.read(store, &entry.path, name).map(|()| (Store::Disk, vec![], 0)),
        };
        match added {
            Ok((store, inside, zips)) => inside.iter().try_for_each(|inner| {
                self.add(&store, inner, &name.join(file_name(&inner.path)), zips)
            }),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(format!(
                "It is too large. A student may have {} files, of {MOST_MEGABYTES} MB in all, in zips of {MOST_ZIPPED_MEGABYTES} MB.",
                grouped(MOST_FILES as u64)
            )),
            Err(error) => {
                let is_all = self.entries == 1;
                let what = if is_all { "It".into() } else { shown(name) };
                self.unread.push(format!("{what} cannot be read: {error}."));
                Ok(())
            }
        }
    }

    fn open_zip(
        &mut self,
        store: &Store,
        file: &Path,
        zips: usize,
    ) -> io::Result<(Store, Vec<Entry>, usize)> {
        if zips == DEEPEST_ZIP {
            return Err(io::Error::other(format!("zips are opened only {DEEPEST_ZIP} deep")));
        }
        let mut room = (MOST_ZIPPED_MEGABYTES << 20) - self.zipped_bytes;
        let zip = store.open_zip(file, &mut room);
        self.zipped_bytes = (MOST_ZIPPED_MEGABYTES << 20) - room;
        zip.and_then(|zip| zip.list(file).map(|inside| (zip, inside, zips + 1)))
    }

    fn read(&mut self, store: &Store, file: &Path, name: &Path) -> io::Result<()> {
        let bytes = store.read(file, (MOST_MEGABYTES << 20) - self.bytes + 1)?;
        self.bytes += bytes.len() as u64;
        if self.bytes > MOST_MEGABYTES << 20 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let tidier = name.with_file_name(without_txt(&file_name(name)));
        let name = if self.files.contains_key(&tidier) { name.to_owned() } else { tidier };
        self.by_name.entry(plain_name(&name)).or_default().push(name.clone());
        self.files.insert(name.clone(), Source::new(&name, bytes, self.any_language));
        Ok(())
    }

    /// The file that a name in `from` means, on its author's computer. It may have been in another
    /// folder there, or have had another case.
    pub(super) fn meant(&self, name: &str, from: &Path) -> Option<&Path> {
        let name = name.replace('\\', "/");
        let (place, plain) = (place_of(&name, from), plain_name(Path::new(&name)));
        let folder = place.as_deref().unwrap_or(from).with_file_name("");
        let lower = |path: &Path| PathBuf::from(path.to_string_lossy().to_lowercase());
        let shared = |file: &Path| {
            lower(file).iter().zip(&lower(&folder)).take_while(|(one, other)| one == other).count()
        };
        // These say nothing without their folder.
        let is_a_package = ["__init__.py", "mod.rs"].contains(&&*plain);
        let alike = self.by_name.get(&plain)?.iter().filter(|file| *file != from);
        alike
            .filter(|file| !is_a_package || Some(*file) == place.as_ref())
            .max_by_key(|file| {
                let is_exact = Some(*file) == place.as_ref();
                (is_exact, shared(file), std::cmp::Reverse(file.iter().count()), *file)
            })
            .map(PathBuf::as_path)
    }

    pub(super) fn used_by(&self, file: &Path) -> impl Iterator<Item = (&str, &Path)> {
        let names = self.files.get(file).into_iter().flat_map(|source| &source.uses);
        names.filter_map(move |name| Some((name.as_str(), self.meant(name, file)?)))
    }

    pub fn may_need_a_command(&self) -> bool {
        self.files.values().any(|source| matches!(source.kind, Kind::OtherSource | Kind::Other))
    }

    /// Each file that can be run, the likeliest first, and whether it seems to be only a test, an
    /// old copy or a helper. A lone source counts, since its main may be misspelt.
    pub fn mains(&self) -> Vec<(&Path, bool)> {
        if let Some(named) = &self.named {
            return vec![(named, false)];
        }
        let users = self.files.keys().filter(|file| !is_a_test(file) && !is_old(file));
        let used: BTreeSet<&Path> =
            users.flat_map(|file| self.used_by(file)).map(|(_, used)| used).collect();
        let mut mains: Vec<(&Path, bool)> = Vec::new();
        for (file, source) in &self.files {
            let is_a_part = used.contains(&**file) && source.can_be_a_part();
            if source.main == Main::Yes || source.main == Main::UnlessUsed && !is_a_part {
                mains.push((file, is_a_part || is_a_test(file) || is_old(file)));
            }
        }
        if mains.is_empty() {
            let sources = self.files.iter().filter(|(_, source)| source.kind == Kind::Source);
            let likeliest = sources
                .max_by_key(|(file, source)| (source.main != Main::No, !used.contains(&***file)));
            mains.extend(likeliest.map(|(file, _)| (&**file, false)));
        }
        mains.sort_by_key(|&(file, is_aside)| (is_aside, !is_called_main(file)));
        mains
    }
}

/// Without its `./`.
pub fn shown(file: &Path) -> String {
    file.strip_prefix(".").unwrap_or(file).to_string_lossy().into_owned()
}
