//! Hands esp-hal's memory map, and the limit that protects the saves, to the linker.

fn main() {
    println!("cargo::rustc-link-arg=-Tlinkall.x");
    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tsaves.x");
    println!("cargo::rerun-if-changed=saves.x");
    // Functions that compile to the same bytes are kept once, and so are strings.
    println!("cargo::rustc-link-arg=--icf=all");
    println!("cargo::rustc-link-arg=-O2");
    println!("cargo::rerun-if-changed=build.rs");
}
