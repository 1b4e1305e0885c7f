//! Fitting a network to positions that were played earlier.

use std::path::PathBuf;

use anyhow::Result;
use dame_rules::Rules;
use fastrand::Rng;

use super::model::Model;
use super::samples;
use crate::files::{read_network, write_whole};

/// Fits a network, in place, to the positions that "refine" kept beside it
#[derive(clap::Args)]
pub struct Fit {
    variant: Rules,
    network: PathBuf,
    /// Passes over the positions
    #[arg(long, default_value_t = 2)]
    epochs: usize,
    /// The learning rate to start with
    #[arg(long, default_value_t = 0.0015)]
    rate: f32,
}

impl Fit {
    pub fn run(&self) -> Result<()> {
        let rules = &self.variant;
        let mut model = Model::from_network(rules, &read_network(rules, &self.network)?);
        let mut samples = samples::read(&samples::beside(&self.network))?;
        let error = model.fit(&mut samples, self.epochs, self.rate, &mut Rng::with_seed(1));
        println!("{} positions, error {error:.5}", samples.len());
        write_whole(&self.network, &model.to_network().to_bytes())
    }
}
