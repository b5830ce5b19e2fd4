//! Large sweeps are whole under `CI`, and a sixth of that otherwise.

use proptest::test_runner::{Config, RngSeed};

pub fn is_whole() -> bool {
    std::env::var_os("CI").is_some()
}

pub fn cases(whole: u32) -> u32 {
    if is_whole() { whole } else { whole.div_ceil(6) }
}

pub fn seeded(whole: u32) -> Config {
    let rng_seed = RngSeed::Fixed(23);
    Config {
        cases: cases(whole),
        rng_seed,
        max_shrink_iters: 8,
        failure_persistence: None,
        ..Config::default()
    }
}
