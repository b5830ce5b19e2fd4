//! What a program was refused, and how to tell its author.
#![cfg_attr(not(unix), allow(dead_code, reason = "only Unix runs programs"))]

use lazy_regex::regex;

use super::policy::{MOST_DISK, MOST_MEMORY, MOST_THREADS};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Denial {
    Memory,
    Disk,
    Threads,
    /// These three have the line that shows it.
    File(String),
    Network(String),
    Process(String),
}

type WithLine = fn(String) -> Denial;

/// The kernel tells only the program, so these are the words in which runtimes pass it on.
const ERRORS: [(WithLine, &[&str]); 3] = [
    (Denial::File, &["Permission denied", "permission denied", "AccessDeniedException"]),
    (
        Denial::Network,
        &["Function not implemented", "ENOSYS", "name resolution", "UnknownHost", "EAI_AGAIN"],
    ),
    (Denial::Process, &["Operation not permitted", "EPERM"]),
];

impl Denial {
    pub fn shown_by(output: &str) -> Option<Self> {
        ERRORS.iter().find_map(|(denial, errors)| {
            let error = errors.iter().find(|error| output.contains(**error))?;
            output.lines().find(|line| line.contains(error)).map(|line| denial(line.to_owned()))
        })
    }

    /// A program that does not say why it stopped may have the cause in its source.
    pub fn named_in(source: &str) -> Option<Self> {
        let path = regex!(r#"["'](/\w+/|\.\./)[^"']*["']"#);
        let mut lines = source.lines().map(str::trim).filter(|line| !line.starts_with(['#', '/']));
        lines
            .find(|line| line.contains('/') && path.is_match(line))
            .map(|line| Self::File(line.to_owned()))
    }

    pub fn message(&self) -> String {
        let past = |limit: String, cause: &str| {
            format!(
                "It was stopped for using more than {limit}. Look for a loop or a recursion that {cause} without end."
            )
        };
        match self {
            Self::Memory => past(format!("{} GB of memory", MOST_MEMORY >> 30), "keeps data"),
            Self::Disk => past(format!("{} MB of disk", MOST_DISK >> 20), "writes"),
            Self::Threads => past(format!("{MOST_THREADS} processes and threads"), "starts them"),
            Self::File(_) => "It was refused a file outside its own folder. Keep its files beside it, and name them without a folder, as in \"scores.txt\".".into(),
            Self::Network(_) => "It was refused the network, or another service of this computer. Take out the part that uses it.".into(),
            Self::Process(_) => "It was refused control of another process. Take out the part that stops or inspects one.".into(),
        }
    }

    pub fn line(&self) -> Option<&str> {
        match self {
            Self::Memory | Self::Disk | Self::Threads => None,
            Self::File(line) | Self::Network(line) | Self::Process(line) => Some(line),
        }
    }
}
