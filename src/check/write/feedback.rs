//! A folder to hand back: a report for each student, a sheet of marks, and one for a gradebook.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{sheet, text};
use crate::check::checklist::Check;
use crate::check::files::{MARKS, Student};
use crate::check::report::Report;
use crate::text::{escaped_path, list};

const GRADEBOOK: &str = "gradebook.csv";
/// In bytes, which is what a disk counts.
const LONGEST_NAME: usize = 100;

pub struct Feedback {
    folder: PathBuf,
    marks: File,
    /// It has the columns of the first student whose download shows a system.
    gradebook: Option<(File, &'static [(&'static str, &'static str)])>,
    /// In lower case, since some disks ignore case.
    taken: BTreeSet<String>,
}

impl Feedback {
    /// Refuses a folder that has anything in it.
    pub fn create(folder: &Path, checks: impl Iterator<Item = Check>) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        if fs::read_dir(folder)?.next().is_some() {
            return Err(io::Error::other("it is not empty; name a new folder, or remove that one"));
        }
        let mut marks = File::create_new(folder.join(MARKS))?;
        marks.write_all(sheet::marks_heading(checks).as_bytes())?;
        Ok(Self { folder: folder.to_owned(), marks, gradebook: None, taken: BTreeSet::new() })
    }

    pub fn add(&mut self, report: &Report) -> io::Result<()> {
        let name = self.name_for(&report.student);
        let words = text::in_full(&report.handed_back());
        File::create_new(self.folder.join(&name))?.write_all(words.as_bytes())?;
        self.marks.write_all(sheet::marks_row(report, &name).as_bytes())?;
        let columns = report.student.gradebook;
        if self.gradebook.is_none() && !columns.is_empty() {
            let mut file = File::create_new(self.folder.join(GRADEBOOK))?;
            file.write_all(sheet::gradebook_heading(columns).as_bytes())?;
            self.gradebook = Some((file, columns));
        }
        match &mut self.gradebook {
            Some((file, own)) if *own == columns => {
                file.write_all(sheet::gradebook_row(report).as_bytes())
            }
            _ => Ok(()),
        }
    }

    pub fn summary(&self) -> String {
        let gradebook = self.gradebook.as_ref().map(|_| GRADEBOOK);
        let files = list(["The reports", MARKS].into_iter().chain(gradebook), "and");
        format!("{files} are in {}.", escaped_path(&self.folder))
    }

    /// A name that is safe on every system and in a shell, and is new.
    fn name_for(&mut self, Student { name, id, .. }: &Student) -> String {
        let id =
            id.as_ref().filter(|id| *id != name).map(|id| format!("_{id}")).unwrap_or_default();
        let tame = |c: char| if c.is_alphanumeric() || c == '.' || c == '-' { c } else { '_' };
        let whole: String = name.chars().chain(id.chars()).map(tame).collect();
        let stem: String =
            whole.char_indices().take_while(|(at, _)| *at < LONGEST_NAME).map(|(_, c)| c).collect();
        let stem = match stem.starts_with(char::is_alphanumeric) {
            true => stem,
            false => format!("student_{stem}"),
        };
        let mut names = (1..).map(|count| {
            if count == 1 { format!("{stem}.txt") } else { format!("{stem}-{count}.txt") }
        });
        names.find(|name| self.taken.insert(name.to_lowercase())).unwrap_or_default()
    }
}
