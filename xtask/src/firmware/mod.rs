//! `cargo xtask firmware`.

pub(crate) fn run() -> anyhow::Result<()> {
    anyhow::bail!("there is no firmware yet")
}
