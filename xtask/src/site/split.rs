//! Cuts the page's WebAssembly in two: what the game needs, and the extras that follow it.
//!
//! The cut must come between the linker and wasm-bindgen, where trunk has no hook. So this starts
//! again from cargo's output, and what it makes replaces trunk's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

use super::files::{self, Files};
use crate::setup::compiler::{self, WASM};
use crate::shell;

/// Fetches the extras. The page's script imports it.
const LOADER: &str = "./extras.js";
/// Ordering by name brings the instances of a generic function together, where gzip finds them.
const OPTIMISE: &str = "-Oz --reorder-functions-by-name \
    --strip-debug --strip-producers --strip-target-features \
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types \
    --enable-multivalue";

pub fn page() -> Result<Files> {
    let target = shell::target();
    let linked = target.join(WASM).join("page/dame.wasm");
    let (parts, game) = (target.join("split/parts"), target.join("split/dame.wasm"));
    files::replace(&parts, &Files::new())?;

    let extras = cut(&fs::read(linked)?, &game, &parts)?;
    // The extras import what they share with the game from the linker's exports.
    let mut bindgen = compiler::wasm_bindgen_command()?;
    bindgen.args("--target web --no-typescript --keep-lld-exports --out-dir".split(' '));
    shell::run(bindgen.arg(&parts).arg(game))?;
    for module in extras.into_iter().chain([parts.join("dame_bg.wasm")]) {
        let mut optimise = compiler::wasm_opt_command();
        optimise.args(OPTIMISE.split_whitespace());
        shell::run(optimise.arg(&module).arg("-o").arg(&module))?;
    }
    files::read(&parts)
}

fn cut(linked: &[u8], game: &Path, parts: &Path) -> Result<Vec<PathBuf>> {
    fs::create_dir_all(parts)?;
    let mut options = Options::new(linked);
    options.main_out_path = game;
    options.output_dir = parts;
    options.main_module = "./dame.js";
    options.link_name = LOADER;
    let split = transform(options).map_err(|error| anyhow!("cannot split the page: {error:#}"))?;

    // Streaming fails on a host that does not know WebAssembly's media type.
    let streaming = "WebAssembly.instantiateStreaming(src, imports)";
    let buffered = "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)";
    let path = parts.join(LOADER);
    let loader = fs::read_to_string(&path)?;
    ensure!(
        loader.contains(streaming),
        "the splitter's loader has changed"
    );
    fs::write(path, loader.replace(streaming, buffered))?;
    Ok(split.split_modules)
}
