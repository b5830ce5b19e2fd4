//! `check`, on programs that misbehave.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use super::{
    RIGHT, UNLESS_CONFINED, check_in, folder_of, is_installed, kinds, outcomes, printed_by, script,
};
use crate::{PROGRAM, program, pty};

/// The processes that work somewhere under `folder`.
fn processes_in(folder: &Path) -> usize {
    let folders = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|entry| fs::read_link(entry.path().join("cwd")).ok());
    folders.filter(|working| working.starts_with(folder)).count()
}

fn assert_nothing_is_left(scratch: &Path) {
    assert_eq!((processes_in(scratch), fs::read_dir(scratch).unwrap().count()), (0, 0));
}

#[test]
fn each_gets_a_verdict_and_leaves_nothing_behind() {
    let (class, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let game = format!("exec '{PROGRAM}' classic 21");
    let cases = [
        ("floods", "exec yes".to_owned(), "fail", "hang"),
        ("hangs", "printf 'Pick 1-4: '; read pick; exec sleep 600".to_owned(), "fail", "hang"),
        ("crashes", "printf 'Pick 1-4: '; read pick; kill -SEGV $$".to_owned(), "fail", "crash"),
        ("stops itself", "kill -STOP $$".to_owned(), "fail", "hang"),
        ("closes its input", "exec <&-; exec sleep 600".to_owned(), "fail", "hang"),
        ("dies early", "exit 0".to_owned(), "unclear", ""),
        ("forks", format!("sleep 600 & setsid sleep 600 & {game}"), "pass", ""),
        ("litters", format!("mkdir -p a/b; echo x > a/b/c; chmod 0 a/b a; {game}"), "pass", ""),
        ("escapes", format!("printf '\\033[2J\\033]0;title\\007\\302\\233'; {game}"), "pass", ""),
    ];
    let paths = cases.each_ref().map(|(name, body, ..)| script(class.path(), name, body));
    let mut command = check_in(".", "21 --timeout 2 --format json");
    command.args(&paths).env("TMPDIR", scratch.path());
    let report: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
    for (at, (name, _, verdict, faults)) in cases.iter().enumerate() {
        let found = &report["programs"][at];
        assert_eq!(
            (found["verdict"].as_str().unwrap(), kinds(&found["faults"]).as_str()),
            (*verdict, *faults),
            "{name}: {found}"
        );
    }
    assert_nothing_is_left(scratch.path());
}

#[test]
fn each_run_of_a_python_program_is_as_if_it_had_been_started_afresh() {
    if !is_installed("python3") {
        return;
    }
    let afresh = "import os, sys\n\
        assert os.getpgrp() == os.tcgetpgrp(0) and sys.stdout.isatty() and os.isatty(2)\n\
        assert os.path.samefile(os.environ['TMPDIR'], '.') and not hasattr(os, 'was_run')\n\
        assert not {'TOOTHPICK_CLOCK', 'TOOTHPICK_SERVER'} & set(os.environ)\n\
        open('was_run', 'x').close()\n\
        os.was_run = True\n";
    let class = folder_of(&[
        ("afresh.py", format!("{afresh}{RIGHT}")),
        ("forks.py", format!("import os\nos.system('setsid sleep 600 &')\n{RIGHT}")),
        ("signal.py", RIGHT.replace("pile -= 5", "import os; os.kill(os.getpid(), 11)")),
    ]);
    let scratch = tempfile::tempdir().unwrap();
    assert_eq!(
        outcomes(check_in(&class, "21 afresh.py forks.py signal.py").env("TMPDIR", scratch.path())),
        ["afresh.py: pass", "forks.py: pass", "signal.py: fail crash"]
    );
    assert_nothing_is_left(scratch.path());
}

#[test]
fn names_and_output_stay_text_in_every_format() {
    let class = tempfile::tempdir().unwrap();
    let names = ["=1+1.sh", "\x1b[2J\n\u{9b}\",.sh"];
    for name in names {
        script(class.path(), name, "printf '\\033[31m=2+2\\302\\233\\007\\n'");
    }
    let printed = |flags: &[&str]| {
        let output = check_in(&class, "23").args(flags).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(
            text.contains("unclear") && !text.contains(|c: char| c.is_control() && c != '\n'),
            "{text:?}"
        );
        text
    };
    assert!(printed(&[names[1]]).contains("| =2+2\n"));
    printed(&names);
    assert_eq!(
        serde_json::from_str::<Value>(&printed(&[names[1], "--format=json"])).unwrap()["programs"]
            [0]["program"],
        names[1]
    );
    let csv = printed(&[names[0], names[1], "--format=csv"]);
    assert!(csv.contains("\n'=1+1.sh,unclear,") && csv.lines().count() == 3, "{csv}");
}

#[test]
fn ctrl_c_ends_the_programs_and_clears_the_progress_bar() {
    let (class, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let slow = script(class.path(), "slow", "sleep 600 & exec sleep 600");
    let command = program(&format!("check 23 --timeout 600 {}", *UNLESS_CONFINED))
        .args([&slow, &slow, &slow])
        .env("TMPDIR", scratch.path());
    let mut terminal = pty::Terminal::run(command);
    terminal
        .wait_for("0 of 3 students")
        .wait_until("the programs", |_| processes_in(scratch.path()) >= 2);
    assert!(!terminal.send("\x03").wait_for_exit().success());
    assert!(!terminal.text().contains("students"), "{}", terminal.text());
    assert_nothing_is_left(scratch.path());
}

#[test]
fn a_reader_that_leaves_does_not_turn_a_fail_into_a_pass() {
    let mut child = Command::new(PROGRAM)
        .args(["check", "21", "tests/programs/21/takes_zero.c"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn an_interrupt_keeps_the_marks_that_are_done_and_names_the_others() {
    let class = tempfile::tempdir().unwrap();
    script(class.path(), "done", &format!("exec '{PROGRAM}' classic 21"));
    script(class.path(), "slow", "exec sleep 600");
    for (format, end) in [
        ("table", "2 students: 1 pass, 0 fail, 1 unclear.\nStill to be marked: slow."),
        ("csv", "done,pass,,,,,done,,,100,done\n"),
        ("json", "}]}\n"),
    ] {
        let mut command = check_in(
            &class,
            &format!("21 done slow --timeout 600 --format {format} --feedback {format}"),
        );
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (marks, deadline) =
            (class.path().join(format).join("marks.csv"), Instant::now() + Duration::from_secs(60));
        while !fs::read_to_string(&marks).is_ok_and(|marks| marks.contains("done,pass")) {
            assert!(Instant::now() < deadline, "no mark came");
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        while child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "it did not end");
            std::thread::sleep(Duration::from_millis(10));
        }
        let output = child.wait_with_output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.code().is_none() && text.contains(end), "{text}");
        assert!(text.contains("It had not been checked yet."), "{text}");
        assert!(fs::read_to_string(&marks).unwrap().contains("slow,unclear"));
    }
}

#[test]
fn a_program_that_allocates_without_end_is_stopped_and_told_so() {
    if is_installed("python3") {
        let folder = folder_of(&[(
            "hoards.py",
            "import time\nkept = []\nfor _ in range(30):\n    kept.append(b'x' * 10**8)\n    sum(range(10**6))\n",
        )]);
        let report = printed_by(&mut check_in(&folder, "21 hoards.py --timeout 60"));
        assert!(
            report.contains("hoards.py: unclear") && report.contains("more than 1 GB"),
            "{report}"
        );
    }
}

#[test]
fn nobody_else_can_read_the_folder_that_a_program_runs_in() {
    let class = tempfile::tempdir().unwrap();
    script(
        class.path(),
        "looks",
        &format!("[ $(stat -c %a ..) = 700 ] && exec '{PROGRAM}' classic 21"),
    );
    assert_eq!(outcomes(&mut check_in(&class, "21 looks")), ["looks: pass"]);
}
