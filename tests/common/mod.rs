//! What the test programs share.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::path::Path;

use proptest::test_runner::{Config, RngSeed};

/// Seeded and quick by default. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` explore further.
pub(crate) fn cases(count: u32) -> Config {
    let from_environment = Config::default();
    let is_set = |name| std::env::var_os(name).is_some();
    Config {
        cases: if is_set("PROPTEST_CASES") { from_environment.cases } else { count },
        rng_seed: if is_set("PROPTEST_RNG_SEED") { from_environment.rng_seed } else { RngSeed::Fixed(1) },
        failure_persistence: None,
        ..from_environment
    }
}

/// A file of the outside test data in the folder `BEEPCADE_DATA`, for tests marked `#[ignore]`.
pub(crate) fn outside_data(name: &str) -> String {
    let folder = std::env::var_os("BEEPCADE_DATA").expect("BEEPCADE_DATA names the data folder");
    let path = Path::new(&folder).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
