//! Which rows a folder stands for, and what each holds. Nothing is run.

use std::fs;
use std::path::Path;

use super::{Files, Submission, shown, students_in};

const GAME: &str = "while True: input()";

/// A name that ends in `.py` is a game, unless `=` gives its text.
fn students(names: &str) -> (tempfile::TempDir, Vec<Submission>) {
    let folder = tempfile::tempdir().unwrap();
    for name in names.split(", ") {
        let (name, text) = name.split_once('=').unwrap_or((name, GAME));
        let path = folder.path().join("in").join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    }
    let found = students_in(&[folder.path().join("in")], false).unwrap();
    (folder, found)
}

#[test]
fn a_folder_is_one_student_or_a_class_in_which_nobody_vanishes() {
    for (names, rows) in [
        ("game.py, game_old.py, game - Copy.py, old/game.py, notes.txt", "in"),
        ("game.py, rules.py=x, test_rules.py=import rules\nprint(1)", "in"),
        ("game.py, game.zip, report.pdf", "in"),
        ("src/a/One.py, src/b/Two.py", "in"),
        ("view/main.py, model/pile.py=x, docs/essay.pdf", "in"),
        ("game.py, env/pyvenv.cfg, env/a.py, env/b/c.py", "in"),
        ("ann.py, bo.py, cy.pdf, di.py.txt, ed, README.md, Thumbs.db", "ann bo cy di ed"),
        ("ann_v2.py, bo_test.py, cy.py", "ann_v2 bo_test cy"),
        ("ann.py, bo.zip", "ann bo"),
        ("ann/game.py, bo/essay.pdf", "ann bo"),
        ("ann/a.js, bo/a.js", "ann bo"),
        ("ann/one/a.py, ann/two/a.py, bo/one/a.py, bo/two/a.py", "ann bo"),
        ("am/ann/a.py, am/bo/a.py, pm/cy/a.py, pm/di/a.py", "ann bo cy di"),
        ("hw-submissions/hw-ann/a.py, hw-submissions/hw-bo/a.py", "ann bo"),
        ("slate_1_900_a.py, bo_2_link.html, cy.pdf, emailed.py, notes.txt", "bo cy emailed slate"),
        ("van_der_Berg_2_13_2024_101_a.py, ng_LATE_6_17_hw.pdf", "ng van_der_Berg"),
        ("anon_aB3xZ_900_a.py, LATE_anon_bC4yA_901_a.py", "anon anon"),
        ("Ann_1_assignsubmission_onlinetext/onlinetext.html", "Ann"),
    ] {
        let found = Vec::from_iter(students(names).1.into_iter().map(|one| one.student.name));
        assert_eq!(found.join(" "), rows, "{names}");
    }
}

#[test]
fn blackboards_latest_program_counts_and_its_receipt_names_the_student() {
    let (_folder, found) = students(
        "HW_1_a_ng_attempt_2026-01-02-09-00-00_first.py, HW_1_a_ng_attempt_2026-01-10-08-00-00_second.py, \
         HW_1_a_ng_attempt_2026-01-11-08-00-00_report.pdf, HW_1_a_ng_attempt_2026-01-10-08-00-00.txt=Name: Ann Ng (a_ng)\r\nAssignment: HW_1",
    );
    let [ann] = &found[..] else { panic!("{found:?}") };
    assert_eq!((&*ann.student.name, ann.student.id.as_deref()), ("Ann Ng", Some("a_ng")));
    let work = ann.read(false).unwrap();
    assert_eq!(Vec::from_iter(work.mains().iter().map(|(main, _)| shown(main))), ["second.py"]);
}

#[test]
fn a_neighbour_is_not_used_if_another_could_stand_in_its_place() {
    let both = "ann.py=import pile\ninput(), bo.py=import pile\ninput(), pile.py=x";
    let (_folder, found) = students(&format!("{both}, pile(1).py=y"));
    let refusal = found[0].read(false).err().unwrap();
    assert!(found.len() == 2 && refusal.contains("pile(1).py or pile.py"), "{refusal}");
    let (_folder, found) = students(&format!("{both}, pile(1).py=x"));
    assert_eq!(found[0].read(false).unwrap().files.len(), 2);
}

#[test]
fn a_named_file_brings_each_module_of_its_packages_however_it_is_imported() {
    let parts = [
        ("game.py", "import pig.rules.turn\ninput()"),
        ("pig/__init__.py", "from . import (\n    die,\n    coin,\n)"),
        ("pig/coin.py", "x = 1; import pig.words"),
        ("pig/die.py", "from pig import \\\n    player"),
        ("pig/player.py", "from settings import *"),
        ("pig/rules/__init__.py", ""),
        ("pig/rules/turn.py", "from ..score import add"),
        ("pig/score.py", ""),
        ("pig/words.py", ""),
        ("settings.py", ""),
    ];
    let (folder, _) = students(
        &(parts.map(|(name, text)| format!("{name}={text}, ")).concat() + "pig/unused.py"),
    );
    let work =
        students_in(&[folder.path().join("in/game.py")], false).unwrap()[0].read(false).unwrap();
    assert_eq!(Vec::from_iter(work.files.keys().map(|it| shown(it))), parts.map(|(name, _)| name));
}

#[test]
fn a_change_is_noticed_after_the_folder_is_replaced_and_only_a_change() {
    let (folder, found) = students("game.py");
    let (path, mut snapshot) = (folder.path().join("in"), found[0].snapshot());
    let replace = |text: &str| {
        fs::remove_dir_all(&path).and_then(|()| fs::create_dir(&path)).unwrap();
        fs::write(path.join(Path::new("game.py")), text).unwrap();
    };
    for (text, is_new) in
        [(GAME, false), ("print()", true), ("print(1)", true), ("print(1)", false)]
    {
        replace(text);
        assert_eq!(found[0].has_changed(&mut snapshot), is_new, "{text}");
    }
}

#[test]
fn sources_that_lack_a_last_line_end_keep_their_lines_apart() {
    let (_folder, found) = students("a.c=int a;, main.c=#include \"../a.h\"\nint main() {}");
    let work = found[0].read(false).unwrap();
    let text = Files::new(&work, work.mains()[0].0).all_text;
    assert_eq!(
        text.lines().collect::<Vec<_>>(),
        ["int a;", "#include \"../a.h\"", "int main() {}"]
    );
}
