//! The files that the lab reads and writes. It runs from the root of the repository.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use dame_engine::Knowledge;
use dame_engine::network::{self, Network};
use dame_rules::Rules;

pub fn shipped_network(rules: &Rules) -> PathBuf {
    format!("public/nets/{}.bin", network::name(rules)).into()
}

pub fn shipped_knowledge(rules: &Rules) -> Result<Knowledge> {
    read_network(rules, &shipped_network(rules)).map(Knowledge::from)
}

pub fn read_network(rules: &Rules, path: &Path) -> Result<Network> {
    let read = || anyhow::Ok(Network::from_bytes(rules, &fs::read(path)?)?);
    read().with_context(|| path.display().to_string())
}

/// An interruption leaves the old file or the new one, never a part.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        let unfinished = path.with_extension("part");
        fs::write(&unfinished, bytes)?;
        fs::rename(&unfinished, path)
    };
    write().with_context(|| path.display().to_string())
}
