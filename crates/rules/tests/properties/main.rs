//! What must hold in every game, tried on seeded random ones.

mod attempts;
mod games;
mod model;
#[path = "../support/mod.rs"]
mod support;
mod truth;

use dame_rules::{Game, Rules};
use fastrand::Rng;
use support::{random_game, scattered};

/// Whole games: some from the opening, then some from scattered pieces.
fn random_games(rules: Rules, from_opening: usize, from_scattered: usize) -> Vec<Game> {
    let mut rng = Rng::with_seed(3);
    let mut starts = vec![rules.start(); from_opening];
    starts.extend((0..from_scattered).map(|_| scattered(&rules, &mut rng)));
    let play = |start| random_game(rules, start, &mut rng);
    starts.into_iter().map(play).collect()
}
