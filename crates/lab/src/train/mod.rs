//! Training a variant's network from nothing, in rounds of self-play, fitting and a match.

mod adam;
mod fit;
mod model;
mod refine;
mod samples;
mod selfplay;
#[cfg(test)]
mod tests;
mod windows;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use dame_engine::network::Network;
use dame_engine::{Evaluation, Knowledge, Limits};
use dame_rules::Rules;
use fastrand::Rng;

use crate::arena::{Searcher, Seat, Tally, play_pair};
use crate::files::{read_network, shipped_network, write_whole};
use crate::openings::Openings;
pub use fit::Fit;
use model::Model;
pub use refine::Refine;
use samples::Sample;

const GROWTH: f64 = 1.45;
const LARGEST_ROUND: usize = 2_500_000;
/// Each round is fitted to this many of the latest rounds.
const ROUNDS_KEPT: usize = 6;
const POSITIONS_PER_MATCH_PAIR: usize = 6_000;
const FEWEST_MATCH_PAIRS: usize = 60;

/// Trains a variant's network by self-play. Run it again to resume, or with more rounds to go on
#[derive(clap::Args)]
pub struct Train {
    variant: Rules,
    /// The round to stop after
    #[arg(long, default_value_t = 12)]
    rounds: usize,
    /// Positions in the first round. Rounds grow to 2.5 million. A network given by --from needs a
    /// large first round, or it forgets more than it learns
    #[arg(long, default_value_t = 50_000)]
    positions: usize,
    /// Nodes a move in self-play
    #[arg(long, default_value_t = 400)]
    nodes: u64,
    /// Passes over the positions in each round
    #[arg(long, default_value_t = 2)]
    epochs: usize,
    /// The learning rate that each round starts with
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// Start from this network, of a variant that plays alike
    #[arg(long)]
    from: Option<PathBuf>,
    /// Where rounds are kept
    #[arg(long, default_value = "target/lab")]
    work: PathBuf,
    /// Where the best network goes [default: public/nets/VARIANT.bin]
    #[arg(long)]
    out: Option<PathBuf>,
}

impl Train {
    pub fn run(&self) -> Result<()> {
        for round in 1..=self.rounds {
            if !self.file(round, "bin").exists() {
                self.round(round)?;
            }
        }
        Ok(())
    }

    fn round(&self, round: usize) -> Result<()> {
        let rules = &self.variant;
        let began = Instant::now();
        let mut rng = Rng::with_seed(round as u64);
        let champion = self.latest(round, "best")?;
        let teacher = champion.map_or(Evaluation::Handwritten.into(), Knowledge::from);
        if !self.file(round, "samples").exists() {
            let samples = self.self_play(round, &teacher);
            write_whole(&self.file(round, "samples"), bytemuck::cast_slice(&samples))?;
        }
        let mut samples: Vec<Sample> = Vec::new();
        for kept in round.saturating_sub(ROUNDS_KEPT) + 1..=round {
            samples.extend(samples::read(&self.file(kept, "samples"))?);
        }
        let played = began.elapsed();
        let mut model = match self.latest(round, "bin")? {
            Some(network) => Model::from_network(rules, &network),
            None => Model::random(rules, &mut rng),
        };
        let error = model.fit(&mut samples, self.epochs, self.rate, &mut rng);
        let network = model.to_network();
        let fitted = began.elapsed();

        let tally = self.contest(round, &network.clone().into(), &teacher)?;
        let promoted = tally.score() >= 0.5;
        if promoted {
            write_whole(&self.file(round, "best"), &network.to_bytes())?;
            write_whole(
                &self.out.clone().unwrap_or(shipped_network(rules)),
                &network.to_bytes(),
            )?;
        }
        write_whole(&self.file(round, "bin"), &network.to_bytes())?;
        println!(
            "{} round {round}: {} positions, error {error:.5}, {tally}, {} (play {} s, fit {} s)",
            rules.id,
            samples.len(),
            if promoted { "promoted" } else { "not promoted" },
            played.as_secs(),
            (fitted - played).as_secs(),
        );
        Ok(())
    }

    fn self_play(&self, round: usize, teacher: &Knowledge) -> Vec<Sample> {
        let rng = Rng::with_seed(!(round as u64));
        selfplay::positions(
            &self.variant,
            teacher,
            self.nodes,
            self.round_size(round),
            rng,
        )
    }

    fn contest(&self, round: usize, challenger: &Knowledge, holder: &Knowledge) -> Result<Tally> {
        let rules = &self.variant;
        let mut seats = [challenger, holder]
            .map(|knowledge| Seat::new(Searcher::new(rules, knowledge, Limits::nodes(self.nodes))));
        let mut openings = Openings::new(rules, holder, self.nodes, round as u64);
        let pairs = (self.round_size(round) / POSITIONS_PER_MATCH_PAIR).max(FEWEST_MATCH_PAIRS);
        (0..pairs)
            .map(|_| play_pair(&openings.fresh(), &mut seats))
            .collect::<Result<_>>()
            .map(Tally)
    }

    /// The newest network of a kind from before a round.
    fn latest(&self, round: usize, kind: &str) -> Result<Option<Network>> {
        let mut earlier = (1..round).rev().map(|round| self.file(round, kind));
        let path = earlier.find(|path| path.exists()).or(self.from.clone());
        path.map(|path| read_network(&self.variant, &path))
            .transpose()
    }

    fn file(&self, round: usize, kind: &str) -> PathBuf {
        self.work
            .join(self.variant.id)
            .join(format!("{round:02}.{kind}"))
    }

    fn round_size(&self, round: usize) -> usize {
        ((self.positions as f64 * GROWTH.powi(round as i32 - 1)) as usize).min(LARGEST_ROUND)
    }
}
