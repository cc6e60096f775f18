//! Hands esp-hal's memory map, and the limit that protects the saves, to the linker.

fn main() {
    println!("cargo::rustc-link-arg=-Tlinkall.x");
    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tsaves.x");
    println!("cargo::rerun-if-changed=saves.x");
}
