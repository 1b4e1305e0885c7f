//! Measuring each level against the one below.

use std::collections::HashSet;

use anyhow::Result;
use dame_engine::{Endgames, Knowledge, Level, Limits, Stopwatch};
use dame_rules::{Game, Rules};
use fastrand::Rng;
use pollster::block_on;

use crate::arena::{Opponent, Seat, Tally, play_pair};
use crate::files::shipped_knowledge;

const OPENINGS: u64 = 20;
const OPENING_PLIES: usize = 6;

/// Plays each level against the one below from the opening position, and counts its openings
#[derive(clap::Args)]
pub struct Ladder {
    variant: Rules,
    /// Games a step
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Milliseconds a move for the level that thinks by time
    #[arg(long, default_value_t = 100.0)]
    ms: f64,
    /// Only these levels
    #[arg(long, num_args = 1..)]
    levels: Vec<String>,
}

impl Ladder {
    pub fn run(&self) -> Result<()> {
        let rules = &self.variant;
        let knowledge = shipped_knowledge(rules)?.with_endgames(rules, Endgames::MOST_PIECES);
        let levels = Level::ALL.map(|level| level.instead_of_its_time(Limits::millis(self.ms)));
        let seat = |level, seed| {
            Seat::new(Opponent {
                level,
                knowledge: knowledge.clone(),
                rng: Rng::with_seed(seed),
            })
        };
        for (step, level) in levels.into_iter().enumerate() {
            if !self.levels.is_empty() && !self.levels.iter().any(|id| id == level.id) {
                continue;
            }
            let openings = count_openings(rules, &knowledge, level);
            print!(
                "{} {}: {openings} openings in {OPENINGS} games",
                rules.id, level.id
            );
            if let Some(&below) = levels[..step].last() {
                let mut seats = [seat(level, 1), seat(below, 2)];
                let pairs = (0..self.games / 2).map(|_| play_pair(&Game::from(*rules), &mut seats));
                print!(
                    "; against {}: {}",
                    below.id,
                    Tally(pairs.collect::<Result<_>>()?)
                );
            }
            println!();
        }
        Ok(())
    }
}

/// The different positions that a level reaches against itself.
fn count_openings(rules: &Rules, knowledge: &Knowledge, level: Level) -> usize {
    let opening = |seed| {
        let (mut game, mut rng) = (Game::from(*rules), Rng::with_seed(seed));
        while game.plies() < OPENING_PLIES
            && let Some(mv) =
                block_on(level.choose(knowledge, &game, rng.u64(..), &Stopwatch::start()))
        {
            game.play_move(mv);
        }
        *game.position()
    };
    (0..OPENINGS).map(opening).collect::<HashSet<_>>().len()
}
