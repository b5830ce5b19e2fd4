//! A horizontal bar, to an eighth of a cell.

/// `share` is clamped to 0..=1, and NaN counts as 0.
pub fn bar(share: f64, width: u16) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * f64::from(width) * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

/// How many whole cells of `width` are covered by `share`.
pub fn filled(share: f64, width: u16) -> usize {
    (share.clamp(0.0, 1.0) * f64::from(width)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_survives_any_share() {
        let bars = [f64::NAN, -1.0, 0.001, 0.375, 7.0].map(|share| bar(share, 4));
        assert_eq!(bars, ["", "", "▏", "█▌", "████"]);
    }
}
