//! What a teacher hands out and hands back.

use std::fs;

use serde_json::Value;

use super::{RIGHT, check_in, folder_of, is_installed, outcomes, printed_by, reports};
use crate::piped;

#[test]
fn feedback_has_a_report_for_each_and_a_sheet_that_excel_opens() {
    if !is_installed("python3") {
        return;
    }
    let takes_zero = RIGHT.replace("\"4\"", "\"4\", \"0\"");
    let class = folder_of(&[
        ("a/Zoë.py", RIGHT),
        ("zoë.py", &takes_zero),
        ("=1+1.py", &RIGHT.replace("    if pick", "    int(pick)\n    if pick")),
    ]);
    let mut command = check_in(&class, "21 a/Zoë.py zoë.py =1+1.py --feedback marked");
    assert_eq!(command.output().unwrap().status.code(), Some(1));
    let read = |name: &str| fs::read_to_string(class.path().join("marked").join(name)).unwrap();
    let marks = read("marks.csv");
    let rows: Vec<&str> = marks.split_terminator("\r\n").collect();
    assert_eq!(
        rows[0],
        "\u{feff}program,verdict,held,judged,build,runs,rules,legal-picks,range,overdraw,computer-moves,strategy,count,winner,rematch,letter,message,report,student,id,late,score,files"
    );
    assert_eq!(
        rows[1],
        "a/Zoë.py,pass,11,11,held,held,held,held,held,not-judged,held,held,held,held,held,held,,Zoë.txt,Zoë,,,100,Zoë.py"
    );
    assert!(
        rows[2].starts_with("zoë.py,fail,10,11,held,held,held,held,failed,")
            && rows[2].ends_with(",zoë-2.txt,zoë,,,90,zoë.py"),
        "{marks}"
    );
    assert!(
        rows[3].starts_with("'=1+1.py,pass,")
            && rows[3].ends_with(",warning,,student__1_1.txt,'=1+1,,,100,'=1+1.py"),
        "{marks}"
    );
    assert_eq!(read("zoë-2.txt"), printed_by(&mut check_in(&class, "21 zoë.py")));

    let again = command.output().unwrap();
    assert!(
        again.status.code() == Some(2)
            && String::from_utf8_lossy(&again.stderr).contains("not empty")
    );
    assert_eq!(read("marks.csv"), marks);
}

#[test]
fn a_students_report_names_none_of_the_markers_folders() {
    if is_installed("python3") {
        let class = folder_of(&[("resits/ann/game.py", RIGHT), ("resits/bob/game.py", RIGHT)]);
        check_in(&class, "23 resits --feedback marked").output().unwrap();
        let report = fs::read_to_string(class.path().join("marked/ann.txt")).unwrap();
        assert!(report.starts_with("ann: fail") && !report.contains("resits"), "{report}");
        assert!(report.contains("toothpick-tui check 21 game.py\n"), "{report}");
    }
}

#[test]
fn feedback_that_was_saved_among_the_students_folders_is_no_student() {
    if is_installed("python3") {
        let class = folder_of(&[("ann/game.py", RIGHT), ("bob/game.py", RIGHT)]);
        let first = outcomes(&mut check_in(&class, "21 . --feedback marked"));
        assert!(first.len() == 2 && class.path().join("marked/marks.csv").exists());
        assert_eq!(outcomes(&mut check_in(&class, "21 .")), first);
    }
}

#[test]
fn gradescope_gets_a_scored_test_for_each_check() {
    if !is_installed("python3") {
        return;
    }
    let class = folder_of(&[
        ("right.py", RIGHT),
        ("zero.py", &RIGHT.replace("\"4\"", "\"4\", \"0\"")),
        ("typo.py", "("),
    ]);
    let scores = |name: &str| -> Vec<u64> {
        let results: Value = serde_json::from_str(&printed_by(&mut check_in(
            &class,
            &format!("21 {name} --format gradescope"),
        )))
        .unwrap();
        assert!(results["output"].as_str().unwrap().starts_with(name.split(' ').next().unwrap()));
        let tests = results["tests"].as_array().unwrap();
        assert!(tests.iter().all(|test| test["name"].is_string()));
        assert_eq!(tests.iter().flat_map(|test| test["max_score"].as_u64()).sum::<u64>(), 100);
        tests.iter().map(|test| test["score"].as_u64().unwrap()).collect()
    };
    assert_eq!(scores("right.py"), [5, 5, 5, 10, 10, 5, 10, 15, 10, 15, 5, 5]);
    assert_eq!(scores("zero.py"), [5, 5, 5, 10, 0, 5, 10, 15, 10, 15, 5, 5]);
    assert_eq!(scores("typo.py"), [0; 12]);
    assert_eq!(scores("right.py zero.py"), scores("right.py"));
    assert_eq!(scores("zero.py --points range=55").iter().sum::<u64>(), 45);
}

#[test]
fn the_handout_lists_what_is_checked_and_names_the_command() {
    if !is_installed("python3") {
        return;
    }
    let folder = folder_of(&[("mine.py", RIGHT)]);
    let flags = "nim --heaps 21 --take 1-4 --last loses --first human --opponent perfect --strict --skip overdraw";
    let handout = printed_by(&mut check_in(&folder, &format!("{flags} --handout")));
    assert!(handout.contains(&format!("toothpick-tui check {flags} YOUR_PROGRAM\n")), "{handout}");
    let listed =
        handout.split("## ").nth(1).unwrap().lines().filter_map(|line| line.strip_prefix("- "));
    let (listed, points): (Vec<&str>, Vec<&str>) =
        listed.flat_map(|line| line.rsplit_once(" (")).unzip();
    assert_eq!(
        points.iter().flat_map(|it| it.trim_end_matches(" points)").parse::<u32>()).sum::<u32>(),
        100
    );
    assert_eq!(
        Value::from_iter(listed),
        reports(&mut check_in(&folder, &format!("{flags} mine.py")))[0]["held"]
    );
}

#[test]
fn the_handouts_sample_table_passes_its_own_check() {
    let flags = "check pig --hold 17 --seed 5 --rng msvc";
    let handout = piped(&format!("{flags} --handout"), "").stdout;
    let sample = handout.split("```").nth(1).unwrap();
    assert_eq!(piped(&format!("{flags} --table - --strict"), sample).code, Some(0), "{sample}");
}

#[test]
fn a_handouts_command_has_every_option_that_it_was_made_with() {
    let handout = printed_by(&mut check_in(".", "23 --handout --strict --timeout 1.5 --answers y"));
    assert!(handout.contains("check 23 --strict --timeout 1.5 '--answers=y'"), "{handout}");
}

#[test]
fn gradescope_leaves_out_what_is_skipped_and_explains_the_line_that_failed() {
    let table = "0 62.45%\n20 9.97%\n21 9.50%\n22 7.42%\n23 5.42%\n24 3.52%\n25 1.72%\n";
    let folder = folder_of(&[("out.txt", table)]);
    let outputs = |flags: &str| -> Vec<String> {
        let args = format!("pig --table out.txt --turns 100000 --format gradescope {flags}");
        let results: Value =
            serde_json::from_str(&printed_by(&mut check_in(&folder, &args))).unwrap();
        let tests = results["tests"].as_array().unwrap().iter();
        tests.map(|test| test["output"].as_str().unwrap().to_owned()).collect()
    };
    let strict = outputs("--strict");
    let explained: Vec<_> = strict.iter().filter(|output| output.contains("percentages")).collect();
    assert!(matches!(explained[..], [only] if only.starts_with("Failed.")), "{strict:?}");
    assert_eq!(outputs("--skip table").len(), strict.len() - 2);
}

#[test]
fn skipping_a_kind_that_was_not_found_costs_no_point() {
    let tests = |flags: &str| -> Value {
        let args = format!("21 tests/programs/21/takes_zero.c --format gradescope {flags}");
        let results: Value = serde_json::from_str(&printed_by(&mut check_in(".", &args))).unwrap();
        results["tests"].as_array().unwrap().iter().map(|test| test["score"].clone()).collect()
    };
    let whole = tests("");
    for kind in ["crash", "wrong-winner", "no-verdict"] {
        assert_eq!(tests(&format!("--skip {kind}")), whole, "{kind}");
    }
}

#[test]
fn a_table_that_is_wrong_or_typed_in_gets_half_at_most() {
    if !is_installed("python3") {
        return;
    }
    let typed = "n = int(input('How many turns? '))\n\
        for score, share in zip((0, 20, 21, 22, 23, 24, 25), (.624541, .099713, .094991, .074189, .054196, .035198, .017173)):\n    \
            print(score, SHARE)\n";
    let class = folder_of(&[
        ("shares.py", typed.replace("SHARE", "share")),
        (
            "silent.py",
            typed.replace("SHARE", "share").replace("n = int(input('How many turns? '))", ""),
        ),
        ("wrong.py", fs::read_to_string("tests/programs/pig/holds_above.py").unwrap()),
    ]);
    let scores = Vec::from_iter(
        reports(&mut check_in(&class, "pig .")).iter().map(|it| it["score"].as_u64()),
    );
    assert!(matches!(scores[..], [Some(..=50), Some(..=50), Some(..=50)]), "{scores:?}");
}

#[test]
fn a_cell_is_no_formula_where_a_spreadsheet_splits_at_semicolons() {
    let printed = printed_by(check_in(".", "21 --format csv").args(["a;=1+1;b", "c;\"@d"]));
    assert!(
        printed.contains("\"a;'=1+1;b\"") && !printed.contains(";=") && !printed.contains(";\"\"@"),
        "{printed}"
    );
}

#[test]
fn a_class_that_mostly_plays_another_game_is_told_the_likely_exercise() {
    if is_installed("python3") {
        let class = folder_of(&[("ann.py", RIGHT), ("bob.py", RIGHT), ("cy.py", "while (")]);
        let warnings = |args| String::from_utf8(check_in(&class, args).output().unwrap().stderr);
        let told = "2 of 3 fit another exercise. Did you mean `check 21`?";
        assert!(warnings("23 . --format csv").unwrap().contains(told));
        assert!(!warnings("21 .").unwrap().contains("another exercise"));
    }
}
