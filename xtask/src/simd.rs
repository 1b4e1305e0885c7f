//! One SIMD instruction stops a module from loading in an older browser, so only one may hold any.

use anyhow::{Context, Result, ensure};
use wasmparser::{Validator, WasmFeatures};

use crate::site::files::{Files, named};

const SIMD_WORKER: &str = "engine_simd_bg.wasm";

pub fn check(site: &Files) -> Result<()> {
    ensure!(
        needs_simd(named(site, SIMD_WORKER)?)?,
        "{SIMD_WORKER} holds no SIMD"
    );
    for (path, bytes) in site {
        if path.ends_with(".wasm") && !path.ends_with(SIMD_WORKER) {
            ensure!(!needs_simd(bytes)?, "{path} holds SIMD");
            println!("No SIMD in {path}");
        }
    }
    Ok(())
}

fn needs_simd(module: &[u8]) -> Result<bool> {
    let validate = |features| Validator::new_with_features(features).validate_all(module);
    validate(WasmFeatures::WASM2).context("not a WebAssembly 2.0 module")?;
    Ok(validate(WasmFeatures::WASM2 - WasmFeatures::SIMD).is_err())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A module of one function that runs `code` and drops its result.
    fn module(code: &[u8]) -> Vec<u8> {
        let head = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0";
        let length = code.len() as u8;
        let body = [0x0a, length + 5, 1, length + 3, 0];
        [head, &body[..], code, &[0x1a, 0x0b]].concat()
    }

    #[test]
    fn one_instruction_is_noticed() {
        let (constant, splat) = ([0x41, 0], [0xfd, 0x0f]);
        assert!(!needs_simd(&module(&constant)).unwrap());
        assert!(needs_simd(&module(&[constant, splat].concat())).unwrap());
    }
}
