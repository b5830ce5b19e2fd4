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
    let named = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let parts: [(&str, fn()); 3] =
        [("throughput", throughput::run), ("screen", screen::run), ("checking", checking::run)];
    parts
        .into_iter()
        .filter(|(name, _)| named.as_ref().is_none_or(|named| named == name))
        .for_each(|(_, run)| run());
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmark compares with glibc and reads /proc, so it needs Linux.");
}
