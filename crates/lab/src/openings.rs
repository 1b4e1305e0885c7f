//! Varied openings that leave both sides a game.

use std::collections::HashSet;

use dame_engine::{Engine, Knowledge, Limits, Untimed};
use dame_rules::{Game, Position, Rules};
use fastrand::Rng;
use pollster::block_on;

const MATCH_PLIES: usize = 6;
const MATCH_LEAD: i32 = 40;
/// After this many failures in a row the demand is eased, so that any variant has openings.
const PATIENCE: i32 = 30;

/// Random moves, after which a search sees no lead wider than `widest_lead`.
pub fn random_opening(
    rules: &Rules,
    judge: &mut Engine,
    plies: usize,
    limits: Limits,
    widest_lead: i32,
    rng: &mut Rng,
) -> Game {
    for failures in 0.. {
        let mut game = Game::from(*rules);
        while game.plies() < plies
            && let Some(mv) = rng.choice(rules.legal_moves(game.position()))
        {
            game.play_move(mv);
        }
        let lead = block_on(judge.search(&game, limits, &Untimed))
            .score()
            .0
            .abs();
        if game.outcome().is_none() && lead <= widest_lead * (1 + failures / PATIENCE) {
            return game;
        }
    }
    unreachable!("the demand is eased until it is met")
}

/// Balanced openings for a match, none of them twice.
pub struct Openings {
    rules: Rules,
    judge: Engine,
    limits: Limits,
    rng: Rng,
    used: HashSet<Position>,
}

impl Openings {
    pub fn new(rules: &Rules, knowledge: &Knowledge, judge_nodes: u64, seed: u64) -> Self {
        Self {
            rules: *rules,
            judge: Engine::new(rules, knowledge, 1 << 20),
            limits: Limits::nodes(judge_nodes),
            rng: Rng::with_seed(seed),
            used: HashSet::new(),
        }
    }

    pub fn fresh(&mut self) -> Game {
        let mut repeats = 0;
        loop {
            let plies = MATCH_PLIES + repeats / 3;
            let game = random_opening(
                &self.rules,
                &mut self.judge,
                plies,
                self.limits,
                MATCH_LEAD,
                &mut self.rng,
            );
            if self.used.insert(*game.position()) {
                return game;
            }
            repeats += 1;
        }
    }
}
