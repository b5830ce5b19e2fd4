//! The command that `--run` gives.

use std::fmt;
use std::path::Path;
use std::process::Command;
use std::str::FromStr;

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
    /// Without a `{}`, the file comes last.
    pub(super) fn for_file(&self, file: &Path) -> Command {
        let filled = |word: &String| match word.as_str() {
            "{}" => file.as_os_str().to_owned(),
            _ => word.replace("{}", &file.to_string_lossy()).into(),
        };
        let mut command = Command::new(filled(&self.0[0]));
        command.args(self.0[1..].iter().map(filled));
        command.args(self.0.iter().all(|word| !word.contains("{}")).then_some(file));
        command
    }
}
