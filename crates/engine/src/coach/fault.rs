//! A move that was clearly worse than another.

use dame_rules::Game;

use super::Shown;
use crate::{Clock, Engine, Knowledge, Limits, Line, Score};

const WARNING: Limits = Limits::nodes(60_000);
/// A beginner is warned only of what can be followed on the board.
const LONGEST_WARNING: usize = 8;
/// A flatter curve than the odds of winning, so that a man thrown away counts even in a game that
/// is nearly decided.
const FLATTENING: i32 = 3;
const MISTAKE: f32 = 0.075;
/// A blunder also costs this much of the expected result.
const BLUNDER: f32 = 0.28;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The index of the move in the game. Both lines start from the position before it.
    pub ply: usize,
    pub played: Shown,
    pub better: Shown,
}

impl Fault {
    /// `None` unless the move played was clearly the worse.
    pub(super) fn new(game: &Game, ply: usize, played: &Line, better: &Line) -> Option<Self> {
        let show = |line: &Line| Shown::new(game.rules(), &game.positions()[ply], line.clone());
        (played.moves.first() != better.moves.first()
            && is_clearly_worse(played.score, better.score))
        .then(|| Self {
            ply,
            played: show(played),
            better: show(better),
        })
    }

    /// How much of the expected result it gave away, from 0 to 1.
    pub fn cost(&self) -> f32 {
        self.better.line.score.expectation() - self.played.line.score.expectation()
    }

    pub fn is_blunder(&self) -> bool {
        self.cost() >= BLUNDER
    }
}

pub(super) fn is_clearly_worse(played: Score, best: Score) -> bool {
    let flat = |score: Score| Score(score.0 / FLATTENING).expectation();
    flat(best) - flat(played) >= MISTAKE
}

/// The fault in the last move, if it soon loses material or the game and another move does not.
pub async fn check_last_move(
    knowledge: &Knowledge,
    game: &Game,
    clock: &dyn Clock,
) -> Option<Fault> {
    let rules = game.rules();
    let ply = game.plies().checked_sub(1)?;
    if game.outcome().is_some() || rules.legal_moves(&game.positions()[ply]).len() == 1 {
        return None;
    }
    let mut engine = Engine::new(rules, knowledge, WARNING.table_bytes());
    let reply = engine.search(game, WARNING, clock).await.lines.remove(0);
    let best = engine
        .search(&game.up_to(ply), WARNING, clock)
        .await
        .lines
        .remove(0);
    let fault = Fault::new(game, ply, &reply.after(game.routes()[ply].mv()), &best)?;
    let is_lost =
        |shown: &Shown| shown.line.score.0 < 0 && shown.line.score.plies_to_end().is_some();
    let loses_more = fault.played.loses_material(rules) && fault.played.gain < fault.better.gain;
    let shows_soon = fault.played.line.moves.len() <= LONGEST_WARNING;
    (shows_soon && (loses_more || is_lost(&fault.played))).then_some(fault)
}
