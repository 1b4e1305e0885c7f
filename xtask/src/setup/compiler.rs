//! The tools that turn Rust into the site.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::{conda_forge, provide};
use crate::shell::{self, command, on_path, output};

pub const WASM: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0";
const TRUNK: &str = "0.21.14";
/// Trunk.toml asks for the same version.
const BINARYEN: &str = "121";
const OR_MICROMAMBA: &str =
    "or install micromamba (https://mamba.readthedocs.io) and run this again.";

pub fn wasm_target() -> Result<()> {
    let present = || {
        let line = format!("rustc --print target-libdir --target {WASM}");
        output(&mut command(&line)).is_some_and(|folder| Path::new(&folder).exists())
    };
    provide(
        "Rust's WebAssembly target",
        present,
        &[
            ("with rustup", &|| {
                shell::run(&mut command(&format!("rustup target add {WASM}")))
            }),
            ("from conda-forge, with its own compiler", &|| {
                conda_forge(CONDA_RUST)
            }),
        ],
        &format!("Make `rustup target add {WASM}` work, {OR_MICROMAMBA}"),
    )
}

pub fn linters() -> Result<()> {
    let works = |line| output(&mut command(line)).is_some();
    let add = "rustup component add clippy rustfmt";
    provide(
        "clippy with rustfmt",
        || works("cargo clippy --version") && works("cargo fmt --version"),
        &[
            ("with rustup", &|| shell::run(&mut command(add))),
            ("from conda-forge", &|| conda_forge(CONDA_RUST)),
        ],
        &format!("Make `{add}` work, {OR_MICROMAMBA}"),
    )
}

pub fn trunk() -> Result<()> {
    let from_source = format!("trunk --version {TRUNK} --locked");
    provide(
        "trunk",
        || reports("trunk", TRUNK),
        &[
            ("from conda-forge", &|| {
                conda_forge(&format!("trunk={TRUNK}"))
            }),
            ("from source, which takes some minutes", &|| {
                cargo_install(&from_source)
            }),
        ],
        &format!("Make `cargo install {from_source}` work, {OR_MICROMAMBA}"),
    )
}

/// Whether to let trunk fetch wasm-bindgen and wasm-opt itself. Where rustup could not download
/// the target, trunk cannot download either.
pub fn leave_downloads_to_trunk() -> Result<bool> {
    let own_compiler = shell::toolchain().join("bin/rustc").exists();
    let present = reports("wasm-bindgen", &locked_bindgen()?) && on_path("wasm-opt");
    Ok(!own_compiler && !present)
}

pub fn wasm_bindgen() -> Result<()> {
    let version = locked_bindgen()?;
    let package = format!("wasm-bindgen-cli --version {version} --bin wasm-bindgen");
    provide(
        "wasm-bindgen",
        || reports("wasm-bindgen", &version),
        &[("from source, which takes several minutes, once", &|| {
            cargo_install(&package)
        })],
        &format!("Put version {version} on the PATH: `cargo install {package}`."),
    )
}

pub fn wasm_opt() -> Result<()> {
    provide(
        "wasm-opt",
        || reports("wasm-opt", BINARYEN),
        &[("from conda-forge", &|| {
            conda_forge(&format!("binaryen={BINARYEN}"))
        })],
        &format!("Put binaryen {BINARYEN} on the PATH, {OR_MICROMAMBA}"),
    )
}

pub fn wasm_bindgen_command() -> Result<Command> {
    let version = locked_bindgen()?;
    let download = format!("wasm-bindgen-{version}/wasm-bindgen");
    Ok(as_trunk_finds("wasm-bindgen", &version, &download))
}

pub fn wasm_opt_command() -> Command {
    let download = format!("wasm-opt-version_{BINARYEN}/bin/wasm-opt");
    as_trunk_finds("wasm-opt", BINARYEN, &download)
}

/// The program on the `PATH` if it is of this version, or else what trunk has downloaded.
fn as_trunk_finds(program: &str, version: &str, download: &str) -> Command {
    if reports(program, version) {
        return command(program);
    }
    let downloads = if cfg!(target_os = "macos") {
        shell::home().join("Library/Caches/dev.trunkrs.trunk")
    } else {
        shell::user_cache().join("trunk")
    };
    Command::new(downloads.join(download))
}

fn reports(program: &str, version: &str) -> bool {
    output(command(program).arg("--version"))
        .is_some_and(|text| text.split_whitespace().any(|word| word == version))
}

fn cargo_install(package: &str) -> Result<()> {
    let mut install = command(&format!("cargo install {package} --root"));
    shell::run(
        install
            .arg(shell::toolchain())
            .env_remove("CARGO_TARGET_DIR"),
    )
}

/// The command must be of exactly the library's version.
fn locked_bindgen() -> Result<String> {
    let lock = std::fs::read_to_string("Cargo.lock").context("cannot read Cargo.lock")?;
    let mut entry = lock
        .lines()
        .skip_while(|line| *line != r#"name = "wasm-bindgen""#);
    let version = entry.nth(1).and_then(|line| line.split('"').nth(1));
    Ok(version.context("Cargo.lock has no wasm-bindgen")?.into())
}
