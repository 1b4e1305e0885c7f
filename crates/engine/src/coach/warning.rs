//! The check of a move before the opponent answers it.

use dame_ideas::{Sequel, shot};
use dame_rules::Game;

use super::Fault;
use super::fault::{is_clearly_worse, is_lost_soon, noise};
use super::searcher::Searcher;
use crate::{Clock, Knowledge, Limits, Line};

const REPLY: Limits = Limits::nodes(40_000);
const OTHERS: Limits = Limits::nodes(60_000).with_lines(4);
/// In hundredths of a man: a move that leaves its side below this is no sound sacrifice.
const UNREPAID: i32 = -50;
/// In a game that is lost anyway, a move must cost this many plies to be worth a word.
const MUCH_SOONER: i32 = 6;
/// In a game that is won anyway, a gift is needless if another move wins this many plies sooner.
const A_MOVE_SOONER: i32 = 2;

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
    let mv = game.routes()[ply].mv();
    let mut searcher = Searcher::new(rules, knowledge, OTHERS, clock);
    let played = searcher.best(game, REPLY).await.after(mv);
    let lead = |other: &Line| other.score.0 - played.score.0;
    // The engine may shrug at a piece in a bad position. The player would still like to keep it.
    let margin = match played.score.plies_to_end() {
        _ if played.score.0 < UNREPAID => -noise(played.score),
        Some(_) => A_MOVE_SOONER,
        None => 0,
    };
    let others = searcher.lines(&game.up_to(ply), OTHERS).await;
    for other in others
        .iter()
        .filter(|it| it.moves[0] != mv && lead(it) >= margin)
    {
        let fault = Fault::new(&mut searcher, game, ply, &played, other).await;
        let loses_game =
            is_lost_soon(played.score) && !is_lost_soon(other.score) && lead(other) >= MUCH_SOONER;
        if loses_game || loses_pieces(&fault, game) {
            return Some(fault);
        }
    }
    None
}

/// A piece that can be won back is worth a warning only if the move is a mistake all the same. So is
/// a combination that wins a king, or pieces that cannot be proved to fall.
fn loses_pieces(fault: &Fault, game: &Game) -> bool {
    let (before, played) = (game.up_to(fault.ply), &fault.played.line);
    let is_mistake = is_clearly_worse(played.score, fault.better.line.score);
    let cost = fault.explain(game).cost;
    if cost.gain.is_some() {
        let keeps = || Sequel::new(&before, &played.moves).keeps_gain(game.position().turn());
        return is_mistake || keeps() != Some(false);
    }
    let is_exchange = played.moves.get(1).is_some_and(|reply| reply.is_capture());
    let allows_shot = || shot(game.rules(), game.position(), true).worth > 0;
    cost.crowns && is_exchange && fault.is_blunder()
        || is_mistake && (cost.crowns || cost.prospect.is_some()) && allows_shot()
}
