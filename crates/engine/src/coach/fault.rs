//! A move that was clearly worse than another.

use dame_ideas::{Sequel, shot};
use dame_rules::Game;

use super::Shown;
use super::searcher::Searcher;
use crate::{Limits, Line, Score};

/// A beginner can follow this many plies on the board, the move itself included.
pub(super) const SHORT: usize = 10;
const SHOT_CHECK: Limits = Limits::nodes(10_000);
/// What is won back within this many plies was not lost.
const AFTERMATH: usize = 8;
/// Beyond this lead, in hundredths of a man, a game is decided.
pub(super) const DECIDED: i32 = 400;
/// In hundredths of a man: a move that is less than this below the best may be a sound sacrifice.
const NOTICEABLE: i32 = 10;
/// Two searches of a bad position differ by up to this fraction of its score.
const NOISE: i32 = 6;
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
    pub(super) async fn new(
        searcher: &mut Searcher<'_>,
        game: &Game,
        ply: usize,
        played: &Line,
        better: &Line,
    ) -> Self {
        let before = game.up_to(ply);
        let show = |line| Shown::new(game.rules(), before.position(), line);
        let mut played = show(searcher.fit_to_show(&before, played.clone()).await);
        if let Some(line) = plainer(searcher, &before, &played.line, better.score).await {
            played = show(line);
        }
        Self {
            ply,
            played,
            better: show(searcher.fit_to_show(&before, better.clone()).await),
        }
    }

    /// How much of the expected result it gave away, from 0 to 1.
    pub fn cost(&self) -> f32 {
        self.better.line.score.expectation() - self.played.line.score.expectation()
    }

    pub fn is_blunder(&self) -> bool {
        self.cost() >= BLUNDER
    }
}

/// The engine may punish a move in a roundabout way. This is the short way, if there is one and it
/// is punishment enough.
async fn plainer(
    searcher: &mut Searcher<'_>,
    before: &Game,
    played: &Line,
    best: Score,
) -> Option<Line> {
    let (mover, mv) = (before.position().turn(), played.moves[0]);
    let soon = |moves: &[_]| Sequel::new(before, moves).gain(!mover).is_some();
    if soon(&played.moves) || is_lost_soon(played.score) {
        return None;
    }
    let mut later = before.clone();
    later.play_move(mv);
    let moves = [vec![mv], shot(before.rules(), later.position(), true).moves].concat();
    if !soon(&moves) {
        return None;
    }
    for &mv in &moves[1..] {
        later.play_move(mv);
    }
    let mut sequel = searcher.best(&later, SHOT_CHECK).await;
    sequel.moves.truncate(AFTERMATH);
    let whole = moves.iter().rfold(sequel, |line, &mv| line.after(mv));
    let hurts = whole.score.0
        <= (played.score.0 + noise(played.score))
            .max(best.0 - NOTICEABLE)
            .max(-DECIDED);
    let lasts = || {
        is_clearly_worse(whole.score, best)
            || soon(&whole.moves)
            || Sequel::new(before, &moves).keeps_gain(!mover) != Some(false)
    };
    (hurts && lasts()).then(|| Line {
        moves,
        ..played.clone()
    })
}

/// By how much another score must differ from this one to mean anything.
pub(super) fn noise(score: Score) -> i32 {
    NOTICEABLE - score.0.clamp(-2 * DECIDED, 0) / NOISE
}

pub(super) fn is_lost_soon(score: Score) -> bool {
    score.0 < 0
        && score
            .plies_to_end()
            .is_some_and(|plies| usize::from(plies) <= SHORT)
}

/// The share of the result that lies between two scores.
pub(super) fn shortfall(played: Score, best: Score) -> f32 {
    let flat = |score: Score| Score(score.0 / FLATTENING).expectation();
    flat(best) - flat(played)
}

pub(super) fn is_clearly_worse(played: Score, best: Score) -> bool {
    shortfall(played, best) >= MISTAKE
}
