//! The command that `--run` gives.

use std::path::Path;
use std::process::Command;
use std::str::FromStr;
use std::{fmt, io};

use crate::check::sandbox::Sandbox;
use crate::text::Refusal;

/// The words of `--run`. They go to no shell, so a file's name is never more than a name.
#[derive(Debug, Clone, PartialEq)]
pub struct RunCommand(Vec<String>);

impl FromStr for RunCommand {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        let words = shlex::split(input).filter(|words| !words.is_empty());
        words
            .map(Self)
            .ok_or_else(|| Refusal::of(input, "is not a whole command", "one such as 'node {}'"))
    }
}

impl fmt::Display for RunCommand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quoted = |word: &String| match word.as_str() {
            "{}" => word.clone(),
            _ => shlex::try_quote(word).unwrap_or_default().into_owned(),
        };
        f.write_str(&self.0.iter().map(quoted).collect::<Vec<_>>().join(" "))
    }
}

impl RunCommand {
    /// Without a `{}`, the file comes last. What the command names by a full path can be read.
    pub(super) fn for_file(&self, file: &Path, sandbox: &Sandbox) -> io::Result<Command> {
        let filled = |word: &String| match word.as_str() {
            "{}" => file.as_os_str().to_owned(),
            _ => word.replace("{}", &file.to_string_lossy()).into(),
        };
        let paths = self.0.iter().map(Path::new).filter(|word| word.is_absolute());
        paths.for_each(|path| sandbox.allow_running(path));
        let tool = &self.0[0];
        let is_in_the_copy = tool.contains("{}") || tool.contains('/') && !tool.starts_with('/');
        let mut command = Command::new(if is_in_the_copy {
            filled(tool)
        } else {
            sandbox.tool(tool)?.path.into()
        });
        command.args(self.0[1..].iter().map(filled));
        command.args(self.0.iter().all(|word| !word.contains("{}")).then_some(file));
        Ok(command)
    }

    pub(super) fn tool(&self) -> &str {
        &self.0[0]
    }
}
