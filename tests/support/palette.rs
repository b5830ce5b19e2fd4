//! The colours that terminals agree on: xterm's cube and its ramp of greys.

/// `index` must be at least 16. The first sixteen belong to the user's theme.
pub fn rgb(index: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        ramp => [8 + 10 * (ramp - 216); 3],
    }
}
