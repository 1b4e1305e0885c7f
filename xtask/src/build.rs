//! Building the site and its archive.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::setup::compiler;
use crate::shell::{self, announce, command};
use crate::site::files::{self, Files};

const ARCHIVE: &str = "dame-site.zip";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Debug,
    Release,
}

/// Builds `dist/` and returns what is in it.
pub fn site(profile: Profile) -> Result<Files> {
    compiler::wasm_target()?;
    compiler::trunk()?;
    announce("Building the site");
    if compiler::leave_downloads_to_trunk()? {
        if trunk(profile, "").is_ok() {
            return files::read(Path::new("dist"));
        }
        announce("Trying again without trunk's downloads");
    }
    compiler::wasm_bindgen()?;
    if profile == Profile::Release {
        compiler::wasm_opt()?;
    }
    // trunk passes `--offline` on to cargo.
    shell::run(&mut command("cargo fetch --quiet"))?;
    trunk(profile, "--offline")?;
    files::read(Path::new("dist"))
}

fn trunk(profile: Profile, options: &str) -> Result<()> {
    let mut trunk = command(&format!("trunk build --skip-version-check {options}"));
    if profile == Profile::Release {
        trunk.arg("--release");
    }
    // The hook in Trunk.toml calls back into this program.
    shell::run(trunk.env("DAME_XTASK", std::env::current_exe()?))
}

pub fn archive(site: &Files) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(ARCHIVE)?);
    for (path, bytes) in site {
        zip.start_file(format!("dame/{path}"), SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    println!("The site is in dist/ and in {ARCHIVE}.");
    Ok(())
}
