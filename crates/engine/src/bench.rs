//! A fixed piece of searching, whose node count changes only when the search or network does.

use dame_rules::{Game, Rules};

use crate::{Clock, Engine, Knowledge, Limits};

const PLIES: usize = 40;
const DEPTH: u8 = 14;
const TABLE_BYTES: usize = 4 << 20;

/// Plays the start of a game against itself at a fixed depth, and returns the nodes searched.
pub async fn bench(rules: &Rules, knowledge: &Knowledge, clock: &dyn Clock) -> u64 {
    let mut engine = Engine::new(rules, knowledge, TABLE_BYTES);
    let mut game = Game::from(*rules);
    let mut nodes = 0;
    while game.plies() < PLIES {
        let report = engine.search(&game, Limits::depth(DEPTH), clock).await;
        nodes += report.nodes;
        let Some(mv) = report.best() else { break };
        game.play_move(mv);
    }
    nodes
}
