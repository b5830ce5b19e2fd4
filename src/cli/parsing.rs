//! What clap needs to be told beyond the flags themselves.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Command, CommandFactory, FromArgMatches};
use clap_complete::Shell;

use super::args::Cli;

const NAME: &str = env!("CARGO_PKG_NAME");

/// The commands that only print still accept the full-screen options, but do not list them.
fn command() -> Command {
    let command = Cli::command();
    let hidden: Vec<_> = command.get_arguments().map(|option| option.clone().hide(true)).collect();
    let printing = ["classic", "solve", "completions"];
    command.mut_subcommands(|sub| {
        if printing.contains(&sub.get_name()) { sub.args(&hidden) } else { sub }
    })
}

/// Like every other name, a command's may be in any case.
pub fn parse(mut words: Vec<OsString>) -> Result<Cli, clap::Error> {
    let error = match command().try_get_matches_from(&words) {
        Ok(matches) => return Cli::from_arg_matches(&matches),
        Err(error) => error,
    };
    let unknown = error
        .get(ContextKind::InvalidSubcommand)
        .filter(|_| error.kind() == ErrorKind::InvalidSubcommand);
    let capitalised =
        unknown.map(ToString::to_string).filter(|name| *name != name.to_ascii_lowercase());
    match capitalised.and_then(|name| words.iter_mut().find(|word| **word == *name)) {
        Some(word) => word.make_ascii_lowercase(),
        None => return Err(error),
    }
    parse(words)
}

pub fn completions(shell: Shell) -> String {
    // clap_complete's script for bash spells a hyphen in the name in two ways, and matches neither.
    const STAND_IN: &str = "toothpicktui";
    let name = if shell == Shell::Bash { STAND_IN } else { NAME };
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command().name(name), name, &mut script);
    String::from_utf8_lossy(&script).replace(&format!(" {STAND_IN}\n"), &format!(" {NAME}\n"))
}
