//! From bytes to plain text, and what compilers and runtimes say when they fail.
#![cfg_attr(not(unix), allow(dead_code, reason = "only Unix runs programs"))]

use super::pattern;
use crate::check::dialogue::{Then, clipped};
use crate::text;

/// UTF-8, or the UTF-16 that PowerShell and Notepad write, with LF line ends.
pub fn decoded(bytes: &[u8]) -> String {
    let wide = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => wide(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.replace('\u{feff}', "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Without escape sequences and control characters, so that it can be shown anywhere.
pub fn plain(bytes: &[u8]) -> String {
    let mut text = text::narrowed(&decoded(bytes));
    if text.contains('\x1b') {
        let escape =
            pattern!(r"\x1b(\[[0-?]*[ -/]*[@-~]|[\]P^_][^\x07\x1b\n]*(\x07|\x1b\\)?|[ -/]*[0-~])");
        text = escape.replace_all(&text, "").into_owned();
    }
    text.retain(|c| !c.is_control() || c == '\n' || c == '\t');
    // `system("pause")` and `system("cls")` are for Windows, and mean nothing to the game.
    if text.contains("not found") {
        text = pattern!(r"(/bin/)?sh: (line )?(\d+: )?\w+: (command )?not found\n")
            .replace_all(&text, "")
            .into_owned();
    }
    text
}

/// What a program's last words say of its non-zero exit code, which alone is no crash.
pub fn failure(text: &str) -> Then {
    let python = text
        .contains("Traceback (most recent call last)")
        .then(|| text.trim_end().lines().next_back())
        .flatten();
    let java = || text.split_once("Exception in thread \"")?.1.split_once("\" ")?.1.lines().next();
    match (missing_library(text), python.or_else(java)) {
        (Some(library), _) => Then::Lacks(library),
        (None, Some(exception)) => Then::Crashes(clipped(exception)),
        (None, None) => Then::Exits,
    }
}

pub fn missing_library(text: &str) -> Option<String> {
    let missing = pattern!(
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
    let code = pattern!(r#"(?s)"(\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/"#).replace_all(source, " ");
    let depth = |at: usize| {
        code[..at].matches('{').count() as isize - code[..at].matches('}').count() as isize
    };
    let classes = pattern!(r"(public\s+(?:\w+\s+)*?)?class\s+([\w$]+)").captures_iter(&code);
    let outer: Vec<(usize, bool, &str)> = classes
        .filter_map(|found| {
            Some((found.get(2)?.start(), found.get(1).is_some(), found.get(2)?.as_str()))
        })
        .filter(|&(at, ..)| depth(at) == 0)
        .collect();
    let main_at =
        pattern!(r"\bvoid\s+main\s*\(").find(&code).map_or(code.len(), |found| found.start());
    let main = outer.iter().rfind(|(at, ..)| *at < main_at).map_or("Main", |(.., name)| name);
    let file = outer.iter().find(|(_, public, _)| *public).map_or(main, |(.., name)| name);
    let package = pattern!(r"\bpackage\s+([\w.]+)\s*;")
        .captures(&code)
        .map(|found| format!("{}.", &found[1]));
    (format!("{file}.java"), package.unwrap_or_default() + main)
}
