//! From a file to the command that runs it, with the user's own compilers.

use std::cell::Cell;
use std::ffi::{OsStr, OsString};
use std::io::{ErrorKind, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path};
use std::time::Duration;
use std::{fs, io};

use lazy_regex::regex;

use super::process::{Listening, Process};
use super::{Limits, folder};
use crate::check::dialogue::{State, clipped};
use crate::check::read;
use crate::check::{Finding, Kind, Problem};

const LONGEST_BUILD: Duration = Duration::from_secs(90);
const LARGEST_SOURCE: u64 = 4 << 20;

const OLD_CONSOLE: &str = include_str!("../../../assets/check/conio.h");
/// What textbooks and Windows projects include, and nothing else has.
const STAND_IN_HEADERS: [(&str, &str); 9] = [
    ("conio.h", OLD_CONSOLE),
    ("dos.h", OLD_CONSOLE),
    ("process.h", OLD_CONSOLE),
    ("windows.h", OLD_CONSOLE),
    ("Windows.h", OLD_CONSOLE),
    ("iostream.h", "#include <iostream>\nusing namespace std;\n"),
    ("iomanip.h", "#include <iomanip>\n"),
    ("stdafx.h", ""),
    ("pch.h", ""),
];

struct Workshop<'a> {
    original: &'a Path,
    folder: &'a Path,
    limits: Limits<'a>,
}

type Command = Vec<OsString>;

pub fn command_for(path: &Path, folder: &Path, limits: Limits) -> Result<Command, Problem> {
    let original = &path::absolute(path).map_err(unreadable)?;
    let metadata = fs::metadata(original).map_err(unreadable)?;
    let workshop = Workshop {
        original,
        folder,
        limits: Limits { time: LONGEST_BUILD, bytes: 1 << 20, ..limits },
    };
    match path.extension().and_then(OsStr::to_str).map(str::to_lowercase).as_deref() {
        _ if !metadata.is_file() => {
            Err(Problem::doubt("This is not a file. Name each program, as in class/*.cpp."))
        }
        // `.C` has meant C++ on Unix, and C on DOS.
        Some("c") if workshop.source()?.contains("<iostream") => workshop.c_plus_plus(),
        Some("c") => workshop.c(),
        Some("cpp" | "cc" | "cxx" | "c++") => workshop.c_plus_plus(),
        Some("py") => workshop.python(),
        Some("java") => workshop.java(),
        _ if metadata.permissions().mode() & 0o111 != 0 => Ok(vec![original.into()]),
        _ => {
            Err(Problem::doubt("This is neither an executable nor a .c, .cpp, .py or .java file."))
        }
    }
}

fn unreadable(error: io::Error) -> Problem {
    Problem::doubt(format!("The file cannot be read: {error}."))
}

fn words(text: &str) -> Command {
    text.split_whitespace().map(OsString::from).collect()
}

impl Workshop<'_> {
    fn source(&self) -> Result<String, Problem> {
        let mut bytes = Vec::new();
        fs::File::open(self.original)
            .and_then(|file| file.take(LARGEST_SOURCE).read_to_end(&mut bytes))
            .map_err(unreadable)?;
        Ok(read::decoded(&bytes))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Problem> {
        fs::write(self.folder.join(name), text).map_err(folder::unwritable)
    }

    fn c(&self) -> Result<Command, Problem> {
        let lenient =
            "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -std=gnu11";
        self.c_family(
            "cc",
            "program.c",
            lenient,
            "-include stdbool.h -include stdlib.h -include time.h",
        )
    }

    fn c_plus_plus(&self) -> Result<Command, Problem> {
        let usual = "-include cstdlib -include ctime -include limits -include climits -include string -include cstdio";
        self.c_family("c++", "program.cpp", "-fpermissive -x c++", usual)
    }

    /// Other compilers' headers bring each other in, so a second try has the `usual_headers` too.
    fn c_family(
        &self,
        compiler: &str,
        name: &str,
        flags: &str,
        usual_headers: &str,
    ) -> Result<Command, Problem> {
        let source = self.source()?;
        let source = match compiler {
            "c++" => regex!(r"\bvoid(\s+main\s*\()").replace(&source, "int$1"),
            _ => source.as_str().into(),
        };
        self.write(name, &source)?;
        self.write("support.c", include_str!("../../../assets/check/support.c"))?;
        for (header, text) in STAND_IN_HEADERS {
            self.write(header, text)?;
        }
        let reads_keys = u8::from(regex!(r"([=(,]|return)\s*_?getche?\s*\(").is_match(&source));
        let compile = |more: &str| {
            let mut command = words(&format!(
                "{compiler} -w -pipe -o program -I . -Dscanf_s=scanf -Dprintf_s=printf -DREADS_KEYS={reads_keys} \
                 {more} {flags} {name} -x c support.c -lm -iquote"
            ));
            command.extend(self.original.parent().map(OsString::from));
            self.run(&command)
        };
        compile("").or_else(|first| compile(usual_headers).map_err(|_| first))?;
        Ok(vec![self.folder.join("program").into()])
    }

    fn python(&self) -> Result<Command, Problem> {
        let source = self.source()?;
        self.write("program.py", &source)?;
        self.write("launch.py", include_str!("../../../assets/check/launch.py"))?;
        let compile = |python: &str| self.run(&words(&format!("{python} launch.py --compile")));
        let interpreter = match regex!(r#"(?m)\braw_input\s*\(|^\s*print +["']"#).is_match(&source)
            && !source.contains("print(")
        {
            true => compile("python2").or_else(|_| compile("python3")).map_err(|_| {
                Problem::doubt(
                    "It is written for Python 2, and did not build here with python2 or python3.",
                )
            })?,
            false => compile("python3")?,
        };
        let interpreter = interpreter.lines().next_back().unwrap_or_default();
        Ok(vec![interpreter.into(), self.folder.join("launch.py").into()])
    }

    fn java(&self) -> Result<Command, Problem> {
        const QUICK_START: [&str; 3] =
            ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
        let source = self.source()?;
        let (file, main) = read::java_names(&source);
        self.write(&file, &source)?;
        self.run(&words(&format!(
            "javac -J{} -encoding UTF-8 -nowarn -d . {file}",
            QUICK_START.join(" -J")
        )))?;
        let mut command =
            words(&format!("java {} -Dfile.encoding=UTF-8 -cp", QUICK_START.join(" ")));
        command.extend([self.folder.into(), main.into()]);
        Ok(command)
    }

    /// Runs a compiler, and returns what it printed.
    fn run(&self, command: &[OsString]) -> Result<String, Problem> {
        let tool = command[0].to_string_lossy();
        let mut process = Process::spawn(command, self.folder).map_err(|error| match error.kind() {
            ErrorKind::NotFound => Problem::doubt(format!("It needs {tool}, which is not installed here. That is no fault of the program's.")),
            _ => Problem::doubt(format!("{tool} could not be started: {error}.")),
        })?;
        let reply = process.listen(self.limits, &Cell::new(Listening::ByItsRead));
        let shown = |message: String| {
            let lines = reply.text.lines().filter(|line| !line.trim().is_empty());
            Finding { lines: lines.take(8).map(clipped).collect(), ..Finding::new(message) }
        };
        match (&reply.state, read::missing_library(&reply.text)) {
            (State::Exits, _) if process.succeeded() => Ok(reply.text),
            (_, Some(library)) => Err(Problem::Doubt(shown(format!(
                "It needs {library}, which is not available here."
            )))),
            _ if reply.state == State::Floods || reply.text.to_lowercase().contains("error") => {
                Err(Problem::Fault(
                    Kind::Build,
                    shown("It does not compile. Start with the first error.".to_owned()),
                ))
            }
            _ => Err(Problem::Doubt(shown(format!(
                "{tool} failed, and named no error in the program."
            )))),
        }
    }
}
