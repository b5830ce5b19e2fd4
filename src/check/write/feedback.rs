//! A folder to hand back: a report for each program, and a sheet of marks.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use super::{sheet, text};
use crate::check::checklist::Check;
use crate::check::files::{MARKS, shared_folder};
use crate::check::report::Report;

const LONGEST_NAME: usize = 50;

pub struct Feedback {
    folder: PathBuf,
    marks: File,
    shared: PathBuf,
    /// In lower case, since some disks ignore case.
    taken: BTreeSet<String>,
}

impl Feedback {
    /// Refuses a folder that has anything in it.
    pub fn create(
        folder: &Path,
        programs: &[PathBuf],
        checks: impl Iterator<Item = Check>,
    ) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        if fs::read_dir(folder)?.next().is_some() {
            return Err(io::Error::other("it is not empty; name a new folder, or remove that one"));
        }
        let mut marks = File::create_new(folder.join(MARKS))?;
        marks.write_all(sheet::marks_heading(checks).as_bytes())?;
        Ok(Self {
            folder: folder.to_owned(),
            marks,
            shared: shared_folder(programs),
            taken: BTreeSet::new(),
        })
    }

    pub fn add(&mut self, report: &Report) -> io::Result<()> {
        let name = self.name_for(Path::new(&report.name));
        File::create_new(self.folder.join(&name))?.write_all(text::in_full(report).as_bytes())?;
        self.marks.write_all(sheet::marks_row(report, &name).as_bytes())
    }

    /// A name that is safe on every system and in a shell, and is new.
    fn name_for(&mut self, program: &Path) -> String {
        let parts = program.strip_prefix(&self.shared).unwrap_or(program).components();
        let parts: Vec<_> = parts
            .filter(|part| matches!(part, Component::Normal(_)))
            .map(|part| part.as_os_str().to_string_lossy())
            .collect();
        let tame = |c: char| if c.is_alphanumeric() || c == '.' || c == '-' { c } else { '_' };
        let stem: String = parts.join("-").chars().map(tame).take(LONGEST_NAME).collect();
        let stem = match stem.starts_with(char::is_alphanumeric) {
            true => stem,
            false => format!("program_{stem}"),
        };
        let mut names = (1..).map(|count| {
            if count == 1 { format!("{stem}.txt") } else { format!("{stem}-{count}.txt") }
        });
        names.find(|name| self.taken.insert(name.to_lowercase())).unwrap_or_default()
    }
}
