//! `check`, on real programs in four languages.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::{PROGRAM, piped, printed};

pub fn script(folder: &Path, name: &str, body: &str) -> PathBuf {
    let path = folder.join(name);
    fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

pub fn kinds(found: &Value) -> String {
    let kinds: Vec<&str> =
        found.as_array().unwrap().iter().map(|one| one["kind"].as_str().unwrap()).collect();
    kinds.join(" ")
}

/// Each case is the arguments, and the faults to be found.
fn assert_judged(tool: &str, cases: &[(&str, &str)]) {
    if Command::new(tool).arg("--version").output().is_err() {
        // Written this way, it is shown although the test passes.
        let _ = writeln!(
            std::io::stderr(),
            "skipped: checking programs that need {tool}, which is not installed"
        );
        return;
    }
    for (args, faults) in cases {
        let (exercise, _) = args.split_once('/').unwrap();
        let run = piped(&format!("check {exercise} tests/programs/{args} --format json"), "");
        let report = &serde_json::from_str::<Value>(&run.stdout).unwrap()["programs"][0];
        let code = i32::from(!faults.is_empty());
        assert_eq!(
            (kinds(&report["faults"]).as_str(), run.code),
            (*faults, Some(code)),
            "{report:#}"
        );
    }
}

#[test]
fn c_programs_are_judged() {
    assert_judged(
        "cc",
        &[
            ("21/old_textbook.c", ""),
            ("21/old_textbook.c --strict", "letter"),
            ("21/takes_zero.c", "range"),
        ],
    );
    assert_judged(
        "cc",
        &[
            ("21/takes_zero.c --skip range", ""),
            ("pig/right.c", ""),
            ("pig/right.c --seed 333", "seed"),
        ],
    );
    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        assert_judged(
            "cc",
            &[("pig/right.c --seed 1000", ""), ("pig/right.c --seed 1000 --rng msvc", "seed")],
        );
    }
}

#[test]
fn c_plus_plus_programs_are_judged() {
    let cases = [
        ("23/right.cpp", ""),
        ("23/right.cpp --answers Ann --opponent mirror", "strategy"),
        ("23/overdraws.cpp", ""),
    ];
    assert_judged("c++", &cases);
    assert_judged("c++", &[("23/overdraws.cpp --strict --skip letter", "overdraw")]);
}

#[test]
fn python_programs_are_judged() {
    assert_judged(
        "python3",
        &[
            ("23/draws_the_pile.py", ""),
            ("21/beatable.py", "strategy"),
            ("pig/holds_above.py --hold 15", "table"),
        ],
    );
}

#[test]
fn java_programs_are_judged() {
    assert_judged(
        "javac",
        &[("21/Right.java --strict", ""), ("23/WrongWinner.java", "wrong-winner")],
    );
}

#[test]
fn our_own_classic_passes_strictly() {
    let folder = tempfile::tempdir().unwrap();
    for flags in [
        "23",
        "23 --opponent mirror",
        "23 --opponent perfect",
        "21",
        "pig --seed 1000",
        "pig --hold 33 --seed 7 --rng macos",
    ] {
        let ours = script(folder.path(), "ours", &format!("exec '{PROGRAM}' classic {flags}"));
        let report = printed(&format!("check {flags} --strict {}", ours.display()));
        assert!(report.contains("ours: pass\n") && !report.contains("Not judged"), "{report}");
    }
}

#[test]
fn everything_that_sim_and_classic_print_is_read_as_a_table() {
    let saved = ["table", "csv", "json"].map(|format| {
        printed(&format!("sim --turns 2M --hold 25 --rng msvc --seed 5 --format {format}"))
    });
    for table in
        saved
            .into_iter()
            .chain([piped("classic pig --hold 25 --rng msvc --seed 5", "2000000").stdout])
    {
        let code =
            |flags: &str| piped(&format!("check pig --table - --rng msvc {flags}"), &table).code;
        assert_eq!(
            ["--seed 5 --strict", "--seed 6", "--hold 20"].map(code),
            [Some(0), Some(1), Some(1)],
            "{table}"
        );
    }
    let too_long = piped("check pig --table -", vec![b'\n'; (1 << 20) + 1]);
    assert!(too_long.code == Some(2) && too_long.stderr.contains("over 1 MB"));
    assert_eq!(piped("check pig --table -", "no table").code, Some(3));
}

#[test]
fn a_class_gets_a_row_each_in_order_and_the_worst_exit_code() {
    let class = "tests/programs/21/old_textbook.c absent.c README.md";
    let csv = piped(&format!("check 21 {class} tests/programs/21/takes_zero.c --format csv"), "");
    let verdicts: Vec<&str> =
        csv.stdout.lines().map(|row| row.split(',').nth(1).unwrap()).collect();
    assert_eq!(
        (csv.code, verdicts),
        (Some(1), vec!["verdict", "pass", "unclear", "unclear", "fail"])
    );
    let table = piped(&format!("check 21 {class}"), "");
    assert!(
        table.code == Some(3) && table.stdout.contains("3 programs: 1 pass, 0 fail, 2 unclear.")
    );
}

#[test]
fn a_missing_compiler_is_named_and_a_syntax_error_is_a_fault() {
    let output = Command::new(PROGRAM)
        .args(["check", "21", "tests/programs/21/Right.java"])
        .env("PATH", "/nowhere")
        .output()
        .unwrap();
    assert!(
        output.status.code() == Some(3)
            && String::from_utf8_lossy(&output.stdout).contains("It needs javac")
    );
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("typo.c"), "int main(void) { return 0 }").unwrap();
    let run = piped(&format!("check 21 {}/typo.c", folder.path().display()), "");
    assert!(
        run.code == Some(1) && run.stdout.contains("Fault: build") && run.stdout.contains("error"),
        "{}",
        run.stdout
    );
}
