//! Where a compiler or an interpreter really is, and what it must be able to read.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::{env, io};

use super::rights::system;

/// What is on the `PATH` may be a version manager's stand-in. Each script prints the real tool, and
/// then any folders of packages that the user has added to it.
const QUESTIONS: [(&str, &str); 5] = [
    (
        "python",
        r#""$0" -Sc 'import site, sys; print(sys.executable); print(site.getusersitepackages() or "")'"#,
    ),
    ("rustc", r#"echo "$("$0" --print sysroot)/bin/rustc""#),
    ("node", r#""$0" -p process.execPath"#),
    ("ruby", r#""$0" -e 'puts RbConfig.ruby'"#),
    (
        "java",
        r#"case $0 in */shims/*)
            home=$("${0%c}" -XshowSettings:properties -version 2>&1 | sed -n 's/ *java.home = //p')
            echo "${home%/jre}/bin/${0##*/}"
        esac"#,
    ),
];

#[derive(Clone, PartialEq)]
pub struct Tool {
    pub path: PathBuf,
    pub packages: Vec<PathBuf>,
}

impl Tool {
    /// As the user's own shell would find it. Nothing of a student's is in reach while it is asked.
    pub fn find(name: &OsStr) -> io::Result<Self> {
        static ASKED: Mutex<BTreeMap<PathBuf, Tool>> = Mutex::new(BTreeMap::new());
        let missing = || io::Error::from(rustix::io::Errno::NOENT);
        let found = which::which(name).map_err(|_| missing())?;
        let mut asked = ASKED.lock().unwrap_or_else(PoisonError::into_inner);
        let tool =
            asked.get(&found).cloned().or_else(|| Self::asked(&found)).ok_or_else(missing)?;
        asked.insert(found, tool.clone());
        Ok(tool)
    }

    /// The interpreter that a script's first line names. Only a known one is looked for, since the
    /// line is the student's, and could name any file.
    pub fn of_script(first_line: &str) -> Option<Self> {
        let name = first_line.strip_prefix("#!")?.split(['/', ' ']).next_back()?.trim_end();
        question_for(name).and_then(|_| Self::find(name.as_ref()).ok())
    }

    /// A stand-in that fails has no tool behind it.
    fn asked(found: &Path) -> Option<Self> {
        let ask = |script| {
            let mut command = Command::new("/bin/sh");
            command.args(["-c", script]).arg(found).current_dir("/").stdin(Stdio::null());
            command.output().ok()
        };
        let name = found.file_name().unwrap_or_default().to_string_lossy();
        let answer = question_for(&name).and_then(ask);
        if answer.as_ref().is_some_and(|output| !output.status.success()) {
            return None;
        }
        let answer = answer.map(|output| output.stdout);
        let answer = String::from_utf8_lossy(answer.as_deref().unwrap_or_default());
        let mut paths = answer.lines().map(PathBuf::from);
        Some(Self {
            path: paths.next().filter(|path| path.is_file()).unwrap_or(found.to_owned()),
            packages: paths.filter(|path| path.is_dir()).collect(),
        })
    }

    /// A link, as in a virtual environment, makes it part of two installations.
    pub fn readable(&self, work: &Path) -> Vec<PathBuf> {
        let home = env::home_dir().map(|home| home.join(".local"));
        let private = [home, env::current_dir().ok(), Some(env::temp_dir()), Some(work.to_owned())];
        let private: Vec<PathBuf> = private.into_iter().flatten().collect();
        let places = [Ok(self.path.clone()), self.path.canonicalize()].into_iter().flatten();
        places.flat_map(|path| installation(path, &private)).chain(self.packages.clone()).collect()
    }
}

fn question_for(name: &str) -> Option<&'static str> {
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let name = if name == "javac" { "java" } else { name };
    QUESTIONS.iter().find(|(tool, _)| *tool == name).map(|(_, script)| *script)
}

/// The folder that has its `bin` and a `lib`, or just those two if it also holds something private.
fn installation(tool: PathBuf, private: &[PathBuf]) -> Vec<PathBuf> {
    let holds_private = |folder: &Path| {
        let real = |path: &Path| path.canonicalize().unwrap_or(path.to_owned());
        private.iter().any(|path| real(path).starts_with(real(folder)))
    };
    let bin = tool.parent().filter(|folder| folder.ends_with("bin"));
    match bin.and_then(Path::parent).filter(|root| root.join("lib").is_dir()) {
        _ if system().any(|folder| tool.starts_with(folder)) => Vec::new(),
        Some(root) if !holds_private(root) => vec![root.to_owned()],
        Some(root) => {
            let parts = ["bin", "lib", "pyvenv.cfg"].map(|part| root.join(part));
            parts.into_iter().filter(|part| !holds_private(part)).chain([tool]).collect()
        }
        None => vec![tool],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tool_opens_its_installation_and_never_the_home_that_it_lies_in() {
        let home = tempfile::tempdir().unwrap();
        let path = |name: &str| home.path().join(name);
        for folder in ["bin", "lib", ".local/bin", ".local/lib", "conda/lib", ".cargo/bin"] {
            std::fs::create_dir_all(path(folder)).unwrap();
        }
        let of = |tool| installation(path(tool), &[path(".local")]);
        assert_eq!(of("conda/bin/cc"), [path("conda")]);
        assert_eq!(of(".cargo/bin/x"), [path(".cargo/bin/x")]);
        assert_eq!(of("bin/x"), ["bin", "lib", "pyvenv.cfg", "bin/x"].map(path));
        assert!(!of(".local/bin/x").contains(&path(".local")));
    }

    #[test]
    fn a_scripts_first_line_cannot_name_a_file_to_be_opened() {
        assert!(Tool::of_script("#!/bin/cat").is_none());
    }
}
