//! How long `check` takes, beside the work that it cannot avoid.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

use crate::pairs::{PROGRAM, compare, peak_megabytes};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/23");

fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).status().unwrap();
    assert!(matches!(status.code(), Some(0 | 1)), "{command:?}");
    start.elapsed().as_secs_f64()
}

fn check(programs: &[PathBuf]) -> f64 {
    seconds(Command::new(PROGRAM).args(["check", "23"]).args(programs))
}

fn unconfined(programs: &[PathBuf]) -> f64 {
    seconds(Command::new(PROGRAM).args(["check", "23", "--unconfined"]).args(programs))
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let built = folder.path().join("built");
    seconds(Command::new("c++").arg(Path::new(PROGRAMS).join("right.cpp")).arg("-o").arg(&built));

    // The same program behind a script that logs each start, and then that many bare starts.
    let counting = folder.path().join("counting");
    fs::copy(&built, &counting).unwrap();
    fs::write(&counting, format!("#!/bin/sh\necho >> '{0}.log'\nexec '{0}'\n", built.display()))
        .unwrap();
    unconfined(&[counting]);
    let runs = fs::read(built.with_extension("log")).unwrap().len();
    let bare_run = || {
        let mut game =
            Command::new(&built).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        std::io::Read::read_exact(game.stdout.as_mut().unwrap(), &mut [0]).unwrap();
        game.kill().and_then(|()| game.wait()).unwrap();
    };
    let bare_runs = || {
        let start = Instant::now();
        (0..runs).for_each(|_| bare_run());
        1000.0 * start.elapsed().as_secs_f64()
    };
    compare(
        "ms: check a compiled game, just start it as often",
        9,
        || 1000.0 * check(std::slice::from_ref(&built)),
        bare_runs,
    );

    let sources: Vec<PathBuf> =
        fs::read_dir(PROGRAMS).unwrap().map(|entry| entry.unwrap().path()).collect();
    for program in sources.iter().chain([&built]).map(std::slice::from_ref) {
        let name = program[0].file_name().unwrap().display();
        let (ours, baseline) = (|| 1000.0 * check(program), || 1000.0 * unconfined(program));
        compare(&format!("ms: {name} confined, unconfined"), 9, ours, baseline);
    }
    if let Some(earlier) = std::env::var_os("EARLIER") {
        for program in &sources {
            let name = program.file_name().unwrap().display();
            let before =
                || 1000.0 * seconds(Command::new(&earlier).args(["check", "23"]).arg(program));
            compare(
                &format!("ms: {name} now, by $EARLIER"),
                9,
                || 1000.0 * check(std::slice::from_ref(program)),
                before,
            );
        }
    }
    for (pig, nim) in [
        ("right.cpp", "right.cpp"),
        ("right.py", "draws_the_pile.py"),
        ("Right.java", "WrongWinner.java"),
    ] {
        let ms = |exercise, file: PathBuf| {
            1000.0 * seconds(Command::new(PROGRAM).args(["check", exercise]).arg(file))
        };
        compare(
            &format!("ms: pig-game {pig}, nim {nim}"),
            9,
            || ms("pig-game", Path::new(PROGRAMS).join("../pig-game").join(pig)),
            || ms("nim", Path::new(PROGRAMS).join(nim)),
        );
    }
    let class: Vec<PathBuf> = sources.iter().cycle().take(30).cloned().collect();
    let one_by_one = || class.chunks(1).map(check).sum();
    compare("s: check 30 mixed sources, one at a time", 3, || check(&class), one_by_one);

    let (large, small) = (class_of(300), class_of(30));
    compare(
        "s: check a folder of 300 students, of 30",
        1,
        || marked(&large).0,
        || marked(&small).0,
    );
    compare("MB at peak: the same", 1, || marked(&large).1, || marked(&small).1);
}

fn class_of(students: usize) -> TempDir {
    let class = tempfile::tempdir().unwrap();
    for student in (0..students).map(|student| class.path().join(student.to_string())) {
        fs::create_dir(&student).unwrap();
        fs::copy(Path::new(PROGRAMS).join("../21/takes_zero.c"), student.join("game.c")).unwrap();
    }
    class
}

/// The seconds that a class takes, and the checker's own peak memory in MB.
fn marked(class: &TempDir) -> (f64, f64) {
    let start = Instant::now();
    let mut command = Command::new(PROGRAM);
    let mut child =
        command.args(["check", "21"]).arg(class.path()).stdout(Stdio::null()).spawn().unwrap();
    let mut peak = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak = peak_megabytes(child.id()).unwrap_or(peak);
        thread::sleep(Duration::from_millis(20));
    }
    (start.elapsed().as_secs_f64(), peak)
}
