//! Moves that change nothing that matters, to let a draw counter run.

use dame_rules::{Color, Draw, Game, Move, Outcome, Position};
use fastrand::Rng;

/// Whether men may move now and then, so that the quiet count never runs out.
#[derive(Clone, Copy, PartialEq)]
pub enum Men {
    Stay,
    Creep,
}

/// Plays on until a draw, and returns it with the plies it took.
pub fn until_drawn(game: &mut Game, men: Men) -> (Draw, usize) {
    let before = game.plies();
    let found = shuffle(game, men, &mut Rng::with_seed(1), &|game| {
        game.outcome().is_some() || game.plies() > before + 200
    });
    match game.outcome() {
        Some(Outcome::Draw(draw)) if found => (draw, game.plies() - before),
        other => panic!("no draw after {:?}: {other:?}", game.written_moves()),
    }
}

/// Moves the kings until the game is as wanted.
pub fn until(game: &mut Game, done: impl Fn(&Game) -> bool) {
    assert!(shuffle(game, Men::Stay, &mut Rng::with_seed(1), &done));
}

fn shuffle(game: &mut Game, men: Men, rng: &mut Rng, done: &dyn Fn(&Game) -> bool) -> bool {
    if done(game) {
        return true;
    }
    if game.outcome().is_some() {
        return false;
    }
    let before = *game.position();
    let man_is_due = men == Men::Creep && game.counters().quiet_plies() >= 20;
    let by_king = |mv: &Move| before.all_kings().contains(mv.from);
    let mut moves = game.rules().legal_moves(&before);
    moves.retain(|mv| !mv.is_capture() && !mv.crowns && (man_is_due || by_king(mv)));
    rng.shuffle(&mut moves);
    moves.sort_by_key(by_king);
    for mv in moves {
        assert!(game.play_move(mv));
        if changed_nothing(game, &before) && shuffle(game, men, rng, done) {
            return true;
        }
        game.undo();
    }
    false
}

/// No capture is on, no position came again, and the long diagonal is in the same hands.
fn changed_nothing(game: &Game, before: &Position) -> bool {
    let (rules, now) = (game.rules(), game.position());
    let diagonal = rules.board.long_diagonal();
    let holders =
        |position: &Position| Color::BOTH.map(|side| (position.kings(side) & diagonal).is_empty());
    rules.capturers(now).is_empty()
        && rules.can_move(now)
        && game.repetitions() == 1
        && holders(before) == holders(now)
}
