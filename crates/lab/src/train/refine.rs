//! Improving a trained network by learning while it plays, so that each gain teaches at once.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use anyhow::Result;
use dame_engine::{Endgames, Knowledge, Untimed};
use dame_rules::Rules;
use fastrand::Rng;
use pollster::block_on;

use super::model::{BATCH, Model, Optimiser};
use super::samples::{self, Sample};
use super::selfplay;
use crate::files::{read_network, shipped_network, write_whole};

/// The positions that one teacher plays before the next takes over.
const BOUT: usize = 20_000;
/// So each position is learned about four times.
const BATCHES_PER_BOUT: usize = 4 * BOUT / BATCH;
/// The teacher is the mean of the learner over about this share of the run so far.
const AVERAGED_SHARE: f32 = 1.0 / 6.0;

/// Improves a network by self-play. It saves as it goes; run it again to resume
#[derive(clap::Args)]
pub struct Refine {
    variant: Rules,
    /// Where the network goes. The positions are kept beside it, in OUT.samples
    out: PathBuf,
    /// The network to start from [default: public/nets/VARIANT.bin]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Positions to play
    #[arg(long, default_value_t = 5_000_000)]
    positions: usize,
    /// Nodes a move
    #[arg(long, default_value_t = 250)]
    nodes: u64,
    /// The learning rate rises to nearly this, and falls again
    #[arg(long, default_value_t = 0.0015)]
    rate: f32,
    /// Label endings from the large tables too, which take minutes to solve
    #[arg(long)]
    large_tables: bool,
    /// Each run on the same network needs another
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games played at once
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
}

impl Refine {
    pub fn run(&self) -> Result<()> {
        let rules = &self.variant;
        let kept = samples::beside(&self.out);
        let (mut samples, start) = if kept.exists() {
            (samples::read(&kept)?, self.out.clone())
        } else {
            (
                Vec::new(),
                self.from.clone().unwrap_or(shipped_network(rules)),
            )
        };
        let mut rng = Rng::with_seed(self.seed ^ ((samples.len() as u64) << 32));
        let network = read_network(rules, &start)?;
        let mut learner = Model::from_network(rules, &network);
        let mut mean = learner.clone();
        let mut optimiser = Optimiser::new(&learner);
        let mut teacher = Knowledge::from(network).with_endgames(rules, Endgames::MOST_PIECES);
        if let Some(endgames) = teacher.endgames.as_ref().filter(|_| self.large_tables) {
            block_on(endgames.solve_all(&Untimed));
        }
        while samples.len() < self.positions {
            let fresh = self.bout(&teacher, &mut rng);
            samples.extend(&fresh);
            let done = samples.len() as f32 / self.positions as f32;
            let rate = self.rate * (1.05 - done).max(0.02) * (done * 5.0).min(1.0);
            // The oldest third had the weakest teachers.
            let recent = &samples[samples.len() / 3..];
            for _ in 0..BATCHES_PER_BOUT {
                let batch: Vec<Sample> = (0..BATCH)
                    .map(|_| recent[rng.usize(..recent.len())])
                    .collect();
                learner.learn(&batch, &mut optimiser, rate);
            }
            let share = BOUT as f32 / (samples.len() as f32 * AVERAGED_SHARE);
            mean.approach(&learner, share.min(1.0));
            let network = mean.to_network();
            write_whole(&self.out, &network.to_bytes())?;
            samples::append(&kept, &fresh)?;
            teacher.evaluation = Knowledge::from(network).evaluation;
        }
        Ok(())
    }

    fn bout(&self, teacher: &Knowledge, rng: &mut Rng) -> Vec<Sample> {
        let count = BOUT.div_ceil(self.threads.get());
        let play = |rng| selfplay::positions(&self.variant, teacher, self.nodes, count, rng);
        thread::scope(|scope| {
            let rngs = (0..self.threads.get()).map(|_| rng.fork());
            let players: Vec<_> = rngs.map(|rng| scope.spawn(move || play(rng))).collect();
            let played = players.into_iter().map(|player| player.join());
            played
                .flat_map(|samples| samples.expect("self-play does not panic"))
                .collect()
        })
    }
}
