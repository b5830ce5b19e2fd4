//! `cargo bench`: the release program beside a baseline, in alternating pairs, with medians.

#[cfg(target_os = "linux")]
mod checking;
#[cfg(target_os = "linux")]
mod pairs;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod throughput;

#[cfg(target_os = "linux")]
fn main() {
    println!("{:<52}{:>12}{:>12}{:>8}", "Median of alternating pairs", "ours", "baseline", "ratio");
    throughput::run();
    screen::run();
    checking::run();
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmark compares with glibc and reads /proc, so it needs Linux.");
}
