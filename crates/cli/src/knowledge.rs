//! The networks, compiled in so that the command plays at full strength wherever it is installed.

use anyhow::{Context, Result};
use dame_engine::Knowledge;
use dame_engine::network::{self, Network};
use dame_rules::Rules;
use include_dir::{Dir, include_dir};

static NETWORKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/nets");

/// With the endgames of up to `endgame_pieces` solved, which for four takes some seconds.
pub fn for_rules(rules: &Rules, endgame_pieces: usize) -> Result<Knowledge> {
    let name = format!("{}.bin", network::name(rules));
    let file = NETWORKS
        .get_file(&name)
        .with_context(|| format!("built without {name}"))?;
    let network = Network::from_bytes(rules, file.contents()).context(name)?;
    Ok(Knowledge::from(network).with_endgames(rules, endgame_pieces))
}
