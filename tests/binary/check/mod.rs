//! `check`, on real programs.

mod building;
mod classes;
#[cfg(target_os = "linux")]
mod confined;
mod downloads;
mod handing_back;
#[cfg(target_os = "linux")]
mod honest;
mod in_the_app;
mod judging;
mod other_rules;
mod pig_games;
mod repeatable;
mod slips;
#[cfg(target_os = "linux")]
mod unruly;
mod valid_source;

use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

use crate::{PROGRAM, piped};

/// A correct game of 21, in Python.
const RIGHT: &str = r#"
pile = 21
while pile > 1:
    pick = input(f"{pile} left. Your pick: ")
    if pick in ("1", "2", "3", "4"):
        print("I take", 5 - int(pick))
        pile -= 5
print("You lose.")
"#;

fn script(folder: &Path, name: &str, body: &str) -> PathBuf {
    let path = folder.join(name);
    fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

fn folder_of(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// Under `CI`, a missing tool fails the test.
fn is_installed(tool: &str) -> bool {
    is_there(tool, Command::new(tool).arg("--version").output().is_ok())
}

#[cfg(target_os = "linux")]
fn can_confine() -> bool {
    is_there("confinement", UNLESS_CONFINED.is_empty())
}

fn is_there(need: &str, is_found: bool) -> bool {
    assert!(is_found || env::var_os("CI").is_none(), "{need} is missing");
    if !is_found {
        // Written this way, it is shown although the test passes.
        let _ = writeln!(std::io::stderr(), "skipped: a test that needs {need}, which is missing");
    }
    is_found
}

/// The flag that a class needs on this computer, if any.
static UNLESS_CONFINED: LazyLock<&str> = LazyLock::new(|| {
    let refusal = piped("check 21 no-one nobody", "").stderr;
    if refusal.contains("--unconfined") { "--unconfined" } else { "" }
});

fn check_in(folder: impl AsRef<Path>, args: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.arg("check").args(UNLESS_CONFINED.split_whitespace());
    command.args(args.split_whitespace()).current_dir(folder);
    command
}

fn printed_by(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn reports(command: &mut Command) -> Vec<Value> {
    let json: Value = serde_json::from_str(&printed_by(command.arg("--format=json"))).unwrap();
    json["programs"].as_array().unwrap().clone()
}

/// `name: verdict faults`, for each program.
fn outcomes(command: &mut Command) -> Vec<String> {
    let outcome = |report: &Value| {
        let [name, verdict] = ["program", "verdict"].map(|field| report[field].as_str().unwrap());
        eprintln!("{report}");
        format!("{name}: {verdict} {}", kinds(&report["faults"])).trim_end().to_owned()
    };
    reports(command).iter().map(outcome).collect()
}

fn kinds(found: &Value) -> String {
    let kinds: Vec<&str> =
        found.as_array().unwrap().iter().map(|one| one["kind"].as_str().unwrap()).collect();
    kinds.join(" ")
}
