//! How fast the simulation and the solvers are. Every time is that of a whole process.

#[path = "../support/c.rs"]
mod c;

use std::ffi::OsStr;
use std::process::Command;
use std::thread;
use std::time::Instant;

use crate::pairs::{PROGRAM, compare};

const PAIRS: usize = 9;

/// The seconds that a command takes, and what it prints.
fn timed(program: impl AsRef<OsStr>, args: &str) -> (f64, String) {
    let start = Instant::now();
    let output = Command::new(program).args(args.split_whitespace()).output().unwrap();
    assert!(output.status.success(), "{args}");
    (start.elapsed().as_secs_f64(), String::from_utf8(output.stdout).unwrap())
}

pub fn run() {
    let student = c::compile("student");
    let sim = |millions: u32, flags: &str| {
        timed(PROGRAM, &format!("sim --turns {millions}M --seed 1000 --format csv {flags}"))
    };
    let rate = |millions: u32, flags: &str| f64::from(millions) / sim(millions, flags).0;
    let c_loop = || timed(&student, "20000000 1000");
    let c_rate = || 20.0 / c_loop().0;

    let our_counts = sim(20, "--rng glibc").1;
    let same = |(ours, theirs): (&str, &str)| ours.starts_with(&format!("{theirs},"));
    assert_eq!(
        our_counts.lines().skip(1).zip(c_loop().1.lines()).filter(|&pair| same(pair)).count(),
        7
    );

    compare("M turns/s: one thread, C loop", PAIRS, || rate(4000, "--threads 1"), c_rate);
    compare(
        "M turns/s: two threads, one",
        PAIRS,
        || rate(8000, "--threads 2"),
        || rate(4000, "--threads 1"),
    );
    compare(
        "M turns/s: glibc dice, C loop (same counts)",
        PAIRS,
        || rate(20, "--rng glibc"),
        c_rate,
    );

    // Shows what the machine itself allows, when its cores are shared with others.
    let two_processes = || {
        thread::scope(|scope| {
            let other = scope.spawn(|| rate(4000, "--threads 1"));
            2.0 * rate(4000, "--threads 1").min(other.join().unwrap())
        })
    };
    compare(
        "M turns/s: two threads, two processes",
        PAIRS,
        || rate(8000, "--threads 2"),
        two_processes,
    );

    let pairwise = c::compile("pairwise");
    assert!(timed(PROGRAM, "solve pig").1.contains(timed(&pairwise, "").1.trim()));
    let solves = |program: &OsStr, args| 1.0 / timed(program, args).0;
    compare(
        "Pig solves/s: ours, pairwise iteration in C",
        PAIRS,
        || solves(PROGRAM.as_ref(), "solve pig"),
        || solves(pairwise.as_ref(), ""),
    );

    let duels = || {
        (1..=100)
            .map(|hold| timed(PROGRAM, &format!("solve duel hold:{hold} hold:20")).0)
            .sum::<f64>()
    };
    compare(
        "tables/s: solve holds, 100 runs of solve duel",
        5,
        || solves(PROGRAM.as_ref(), "solve holds"),
        || 1.0 / duels(),
    );
    let nim = |heaps| 1000.0 * timed(PROGRAM, &format!("solve nim --heaps {heaps}")).0;
    compare(
        "ms: solve the largest Nim, Marienbad",
        PAIRS,
        || nim("20,20,20,20,20"),
        || nim("1,3,5,7"),
    );
}
