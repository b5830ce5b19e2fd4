//! A class as a course system hands it over.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use proptest::prelude::*;
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{RIGHT, check_in, folder_of, is_installed, outcomes, printed_by, reports};
use crate::sweeps::seeded;

type Files = Vec<(String, Vec<u8>)>;

fn files(named: &[(&str, &str)]) -> Files {
    named.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec())).collect()
}

fn zipped(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// What a student may hand in, with its score. The two helpers have one name, and differ.
fn homework(kind: usize) -> (Files, Value) {
    let with_rules =
        format!("import rules\n{}", RIGHT.replace(r#"("1", "2", "3", "4")"#, "rules.PICKS"));
    let (right, zero) = ("PICKS = list('1234')", "PICKS = list('01234')");
    match kind {
        0 => (files(&[("game.py", RIGHT)]), json!(100)),
        1 => (files(&[("game.py", &with_rules), ("rules-1.py", right)]), json!(100)),
        2 => (files(&[("game.py", &with_rules), ("rules.py", zero)]), json!(90)),
        3 => (files(&[("game.py.txt", RIGHT), ("game_old.py", "while (")]), json!(100)),
        4 => (vec![("mine.zip".into(), zipped(&homework(2).0))], json!(90)),
        5 => (files(&[("game.py", "while (")]), json!(0)),
        _ => (files(&[("essay.pdf", "%PDF")]), Value::Null),
    }
}

const LAYOUTS: usize = 7;
const STRAYS: [&str; 6] =
    [".DS_Store", "Thumbs.db", "__MACOSX/._game.py", "index.html", "README.md", "desktop.ini"];

fn laid_out(layout: usize, name: &str, id: usize, own: Files) -> Files {
    let attempt = format!("Sticks_{id}_attempt_2026-03-01-12-00-00");
    let prefix = |at: usize| match layout {
        0 => format!("{name}_{}{id}_{}_", ["", "LATE_"][id % 2], id * 100 + at),
        1 => format!("{name}_{id}_assignsubmission_file/"),
        2 => format!("{name}_{id}_assignsubmission_file_/"),
        3 => format!("{name}_{id}_assignsubmission_file_"),
        4 => format!("{attempt}_"),
        _ => format!("{name}/"),
    };
    if layout == 6 {
        return vec![(format!("{name}.zip"), zipped(&own))];
    }
    let extra = match layout {
        1 | 2 => Some((format!("{name}_{id}_assignsubmission_onlinetext/onlinetext.html"), vec![])),
        4 => Some((format!("{attempt}.txt"), format!("Name: {name} ({id})\n").into_bytes())),
        _ => None,
    };
    let named = own.into_iter().enumerate().map(|(at, (file, bytes))| (prefix(at) + &file, bytes));
    named.chain(extra).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_same_students_get_the_same_rows_and_scores_in_any_layout(
        kinds in prop::collection::vec(0..7_usize, 2..5),
        layout in 0..LAYOUTS,
        strays in prop::sample::subsequence(&STRAYS[..], 0..=STRAYS.len()),
        wrapper in prop::sample::select(&["", "Week 3/"][..]),
        is_zipped: bool,
    ) {
        if !is_installed("python3") {
            return Ok(());
        }
        let (mut all, mut expected) = (Files::new(), Vec::new());
        for (at, (&kind, name)) in kinds.iter().zip(["ann", "bo", "çy", "di"]).enumerate() {
            let ((own, score), id) = (homework(kind), 101 + at);
            all.extend(laid_out(layout, name, id, own));
            expected.push(json!([name, (layout < 5).then(|| id.to_string()), (layout == 0).then_some(id % 2 == 1), score]));
        }
        all.extend(strays.iter().map(|name| (name.to_string(), b"stray".to_vec())));
        all.iter_mut().for_each(|(name, _)| name.insert_str(0, wrapper));
        let (folder, path) = match is_zipped {
            true => (folder_of(&[("class.zip", zipped(&all))]), "class.zip"),
            false => (folder_of(&Vec::from_iter(all.iter().map(|(name, bytes)| (&**name, bytes)))), "."),
        };
        let row = |it: &Value| json!([it["student"], it["id"], it["late"], it["score"]]);
        let rows = Vec::from_iter(reports(&mut check_in(&folder, &format!("21 {path}"))).iter().map(row));
        prop_assert_eq!(rows, expected);
    }
}

#[test]
fn a_zip_becomes_reports_by_name_and_a_sheet_for_the_systems_gradebook() {
    if !is_installed("python3") {
        return;
    }
    for (layout, sheet) in [
        (0, "Student,ID,Section,Score|'=1+1,102,,|ann,101,,90|"),
        (
            1,
            "Identifier,Full name,Grade,Last modified (grade)|Participant 102,'=1+1,,|Participant 101,ann,90,|",
        ),
        (4, "Username,Score|102,|101,90|"),
    ] {
        let all = [
            laid_out(layout, "ann", 101, homework(2).0),
            laid_out(layout, "=1+1", 102, homework(6).0),
        ];
        let folder = folder_of(&[("class.zip", zipped(&all.concat()))]);
        let printed = printed_by(&mut check_in(&folder, "21 class.zip --feedback marked"));
        assert!(printed.contains("Still to be marked: =1+1 (102)."), "{printed}");
        let read =
            |name: &str| fs::read_to_string(folder.path().join("marked").join(name)).unwrap();
        assert_eq!(read("gradebook.csv").replace("\r\n", "|"), format!("\u{feff}{sheet}"));
        assert!(read("student__1_1_102.txt").contains("essay.pdf"));
        let report = read("ann_101.txt");
        assert!(report.contains("Files used: game.py, rules.py\n"), "{report}");
        let marks = read("marks.csv");
        let (path, _) = marks.lines().find_map(|row| row.split_once(",fail,")).unwrap();
        let alone = printed_by(check_in(&folder, "21").arg(path.trim_matches('"')));
        assert!(alone.ends_with(&report), "{alone}\n{report}");
    }
}

#[test]
fn a_bad_zip_costs_only_its_own_student_and_nothing_lands_outside() {
    if !is_installed("python3") {
        return;
    }
    let right = zipped(&homework(0).0);
    let directory = right.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    let changed = |at: usize| {
        let mut bytes = right.clone();
        bytes[at] ^= 1;
        bytes
    };
    let nested = |inner: Vec<u8>| zipped(&[("more.zip".into(), inner)]);
    let home = tempfile::tempdir().unwrap();
    let escape = format!("{}/escaped.py", home.path().display());
    let cases = [
        ("bomb", zipped(&[("game.py".into(), vec![b' '; 21 << 20])]), "too large"),
        ("cut", right[..right.len() / 2].to_vec(), "damaged"),
        ("deep", nested(nested(right.clone())), "only 2 deep"),
        ("flipped", changed(60), "damaged"),
        ("locked", changed(directory + 8), "locked with a password"),
        (
            "many",
            zipped(&Vec::from_iter((0..1001).map(|name| (format!("{name}.txt"), vec![])))),
            "too large",
        ),
        (
            "slips",
            zipped(&files(&[
                ("../../../escaped.py", RIGHT),
                (&escape, RIGHT),
                ("a\\..\\..\\b", ""),
            ])),
            "",
        ),
        ("twice", nested(right.clone()), ""),
    ];
    let class =
        Vec::from_iter(cases.iter().map(|(name, bytes, _)| (format!("{name}.zip"), bytes.clone())));
    fs::write(home.path().join("class.zip"), zipped(&class)).unwrap();
    fs::write(home.path().join("cut.zip"), &cases[1].1).unwrap();
    fs::create_dir(home.path().join("tmp")).unwrap();
    let found = reports(check_in(&home, "21 class.zip").env("TMPDIR", home.path().join("tmp")));
    assert_eq!(found.len(), cases.len());
    for ((name, _, cause), report) in cases.iter().zip(&found) {
        assert_eq!(
            report["verdict"],
            if cause.is_empty() { "pass" } else { "unclear" },
            "{name}: {report}"
        );
        assert!(report["unclear"].to_string().contains(cause), "{name}: {report}");
    }
    assert_eq!(walkdir::WalkDir::new(home.path()).into_iter().count(), 4);
    let refusal = check_in(&home, "21 cut.zip").output().unwrap();
    assert!(
        refusal.status.code() == Some(2)
            && String::from_utf8_lossy(&refusal.stderr).contains("damaged")
    );
}

#[test]
fn one_students_clutter_or_link_is_their_own_row() {
    if !is_installed("python3") {
        return;
    }
    let class = folder_of(&[("ann/game.py", RIGHT), ("bo/game.py", RIGHT)]);
    (0..20_001).for_each(|name| fs::write(class.path().join(format!("bo/{name}")), "").unwrap());
    std::os::unix::fs::symlink("ann", class.path().join("cy")).unwrap();
    std::os::unix::fs::symlink("ann/game.py", class.path().join("di.py")).unwrap();
    assert_eq!(
        outcomes(&mut check_in(&class, "21 .")),
        ["./ann: pass", "./bo: unclear", "./cy: unclear", "./di.py: unclear"]
    );
}

#[test]
fn in_a_class_run_is_for_the_files_that_no_language_takes() {
    if is_installed("python3") {
        let script = format!("exec '{}' classic 21\n", crate::PROGRAM);
        let class = folder_of(&[("ann/game.py", RIGHT), ("bo/game.sh", &script)]);
        assert_eq!(outcomes(&mut check_in(&class, "21 . --run sh")), ["./ann: pass", "./bo: pass"]);
    }
}

#[test]
fn the_manuals_scripts_give_gradescope_a_valid_file_whatever_was_handed_in() {
    if !is_installed("python3") {
        return;
    }
    let manual =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/marking.md")).unwrap();
    let script = |name: &str| {
        let block = manual.split("```sh\n").find(|block| block.contains(&format!("\n# {name}\n")));
        block.unwrap().split("```").next().unwrap().to_owned()
    };
    for (handed_in, score) in [
        (files(&[("game.py", RIGHT), ("other.py", "input()")]), 100),
        (homework(4).0, 90),
        (files(&[("cut.zip", "PK")]), 0),
        (Files::new(), 0),
    ] {
        let root = tempfile::tempdir().unwrap();
        let path = |name: &str| root.path().join(name);
        ["source", "submission", "results", "bin"]
            .iter()
            .for_each(|name| fs::create_dir(path(name)).unwrap());
        handed_in
            .iter()
            .for_each(|(name, bytes)| fs::write(path("submission").join(name), bytes).unwrap());
        std::os::unix::fs::symlink(crate::PROGRAM, path("source/toothpick-tui")).unwrap();
        // The compilers are here already.
        super::script(&path("bin"), "apt-get", "");
        for name in ["setup.sh", "run_autograder"] {
            let text = script(name).replace("/autograder/", &format!("{}/", root.path().display()));
            let search = format!("{}:{}", path("bin").display(), std::env::var("PATH").unwrap());
            let ran =
                std::process::Command::new("sh").args(["-ec", &text]).env("PATH", search).status();
            assert!(ran.unwrap().success(), "{name}");
        }
        let results: Value =
            serde_json::from_slice(&fs::read(path("results/results.json")).unwrap()).unwrap();
        let sum = |field: &str| -> u64 {
            results["tests"]
                .as_array()
                .unwrap()
                .iter()
                .map(|test| test[field].as_u64().unwrap())
                .sum()
        };
        assert_eq!(
            (sum("score"), sum("max_score"), &results["output_format"]),
            (score, 100, &json!("text"))
        );
    }
}

#[test]
fn a_row_is_that_of_the_file_which_was_marked_and_names_what_could_not_be_read() {
    if !is_installed("python3") {
        return;
    }
    let class = folder_of(&[
        ("ann_1_100_game.py", "while ("),
        ("ann_LATE_1_101_game-1.py", RIGHT),
        ("bo_2_200_game.py", RIGHT),
        ("bo_LATE_2_201_more.zip", "PK"),
    ]);
    let found = reports(&mut check_in(&class, "21 ."));
    let row = |it: &Value| json!([it["program"], it["late"], it["score"]]);
    assert_eq!(
        Vec::from_iter(found.iter().map(row)),
        [
            json!(["./ann_LATE_1_101_game-1.py", true, 100]),
            json!(["./bo_2_200_game.py", false, 100])
        ]
    );
    assert!(found[1]["notes"].to_string().contains("more.zip cannot be read"), "{}", found[1]);
}

#[test]
fn an_accent_that_a_mac_stored_apart_is_part_of_its_letter() {
    for layout in 0..LAYOUTS {
        let all = [("Zoe\u{308}", 101), ("Al", 102)];
        let all = all.map(|(name, id)| laid_out(layout, name, id, homework(6).0));
        let folder = folder_of(&[("class.zip", zipped(&all.concat()))]);
        let printed = printed_by(&mut check_in(&folder, "21 class.zip --feedback marked"));
        assert!(printed.contains("\nZo\u{eb}"), "{printed}");
        let report = if layout < 5 { "Zo\u{eb}_101.txt" } else { "Zo\u{eb}.txt" };
        assert!(folder.path().join("marked").join(report).exists(), "{layout}");
    }
}
