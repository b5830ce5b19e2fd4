//! From bytes to plain text, and what compilers and runtimes say when they fail.
#![cfg_attr(not(unix), allow(dead_code, reason = "only Unix runs programs"))]

use lazy_regex::regex;

use crate::check::dialogue::{State, clipped};
use crate::text;

/// UTF-8, or the UTF-16 that PowerShell and Notepad write.
pub fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// With LF line ends, and without escape sequences or control characters, so that it can be shown.
pub fn plain(bytes: &[u8]) -> String {
    let text = text::narrowed(&decoded(bytes));
    let mut text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\x1b') {
        let escape =
            regex!(r"\x1b(\[[0-?]*[ -/]*[@-~]|[\]P^_][^\x07\x1b\n]*(\x07|\x1b\\)?|[ -/]*[0-~])");
        text = escape.replace_all(&text, "").into_owned();
    }
    text.retain(|c| !c.is_control() && c != '\u{feff}' || c == '\n' || c == '\t');
    // `system("pause")` and `system("cls")` are for Windows, and mean nothing to the game.
    if text.contains("not found") {
        text = regex!(r"(/bin/)?sh: (line )?(\d+: )?\w+: (command )?not found\n")
            .replace_all(&text, "")
            .into_owned();
    }
    text
}

/// What a program's last words say of its non-zero exit code, which alone is no crash.
pub fn failure(text: &str) -> State {
    let python = text
        .contains("Traceback (most recent call last)")
        .then(|| text.trim_end().lines().next_back())
        .flatten();
    let java = || text.split_once("Exception in thread \"")?.1.split_once("\" ")?.1.lines().next();
    match (missing_library(text), python.or_else(java)) {
        (Some(library), _) => State::Lacks(library),
        (None, Some(exception)) => State::Crashes(clipped(exception)),
        (None, None) => State::Exits,
    }
}

pub fn missing_library(text: &str) -> Option<String> {
    let missing = regex!(
        r"No module named '?([\w.]+)|fatal error: '?([\w./]+)(?:: No such file|' file not found)|package ([\w.]+) does not exist|(HeadlessException|TclError)"
    );
    let name = missing.captures(text)?.iter().skip(1).flatten().next()?.as_str();
    Some(if ["HeadlessException", "TclError"].contains(&name) {
        "a display".to_owned()
    } else {
        name.to_owned()
    })
}

/// The name that a Java file must have, and the full name of the class to run.
pub fn java_names(source: &str) -> (String, String) {
    let code = regex!(r#"(?s)"(\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/"#).replace_all(source, " ");
    let depth = |at: usize| {
        code[..at].matches('{').count() as isize - code[..at].matches('}').count() as isize
    };
    let classes = regex!(r"(public\s+(?:\w+\s+)*?)?class\s+([\w$]+)").captures_iter(&code);
    let outer: Vec<(usize, bool, &str)> = classes
        .filter_map(|found| {
            Some((found.get(2)?.start(), found.get(1).is_some(), found.get(2)?.as_str()))
        })
        .filter(|&(at, ..)| depth(at) == 0)
        .collect();
    let main_at =
        regex!(r"\bvoid\s+main\s*\(").find(&code).map_or(code.len(), |found| found.start());
    let main = outer.iter().rfind(|(at, ..)| *at < main_at).map_or("Main", |(.., name)| name);
    let file = outer.iter().find(|(_, public, _)| *public).map_or(main, |(.., name)| name);
    let package =
        regex!(r"\bpackage\s+([\w.]+)\s*;").captures(&code).map(|found| format!("{}.", &found[1]));
    (format!("{file}.java"), package.unwrap_or_default() + main)
}
