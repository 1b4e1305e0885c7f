//! A release build of the page is cut in two after linking (`xtask/src/site/split.rs`).

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(split)");
    let is = |name, value| env::var(name).is_ok_and(|actual| actual == value);
    if is("CARGO_CFG_TARGET_ARCH", "wasm32") && is("PROFILE", "release") {
        println!("cargo::rustc-cfg=split");
        // The splitter finds what each function needs from the linker's relocations.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
