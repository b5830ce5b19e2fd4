//! Measuring beside a baseline.

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_toothpick-tui");

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Alternating keeps a machine whose speed drifts from favouring either side.
pub fn compare(
    name: &str,
    pairs: usize,
    mut ours: impl FnMut() -> f64,
    mut baseline: impl FnMut() -> f64,
) {
    let pairs: Vec<(f64, f64)> = (0..pairs).map(|_| (ours(), baseline())).collect();
    let ours = median(pairs.iter().map(|pair| pair.0));
    let baseline = median(pairs.iter().map(|pair| pair.1));
    let ratio = median(pairs.iter().map(|(ours, baseline)| ours / baseline));
    println!("{name:<52}{ours:>12.2}{baseline:>12.2}{ratio:>8.2}");
}

/// The most memory that a running process has had.
pub fn peak_megabytes(id: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let kibibytes = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1)?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
