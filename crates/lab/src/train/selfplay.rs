//! Games of the engine against itself, turned into training samples.

use dame_engine::{Engine, Knowledge, Limits, Score, Untimed};
use dame_rules::{Game, Move, Rules};
use fastrand::Rng;
use pollster::block_on;

use super::samples::Sample;
use crate::openings::random_opening;

/// How much of a position's target comes from the positions after it, at each ply.
const LOOK_AHEAD: f32 = 0.8;
const RESULT_SHARE: f32 = 0.15;
/// Most games stop once they are decided. The rest teach how to finish.
const PLAYED_OUT: f32 = 0.12;
/// The chance to stop at each quiet move among kings. Else endings would be most of the positions.
const CUT_SHORT: f32 = 0.12;
const DECIDED_LEAD: i32 = 350;
const DECIDED_PLIES: usize = 4;
const DEAD_QUIET_PLIES: u8 = 12;
const DEAD_LEAD: i32 = 25;
/// A search meets many positions that good play never reaches, so some moves are random.
const STRAYING: f32 = 0.08;
const STRAYS_DOWN_TO: i32 = -60;
const TABLE_BYTES: usize = 128 << 10;

/// The positions of whole games, at least `count` of them.
pub fn positions(
    rules: &Rules,
    teacher: &Knowledge,
    nodes: u64,
    count: usize,
    mut rng: Rng,
) -> Vec<Sample> {
    let mut engine = Engine::new(rules, teacher, TABLE_BYTES);
    let mut samples = Vec::new();
    while samples.len() < count {
        play(rules, &mut engine, nodes, &mut rng, &mut samples);
    }
    samples
}

/// Plays one game and adds its positions, less those with a capture pending.
fn play(rules: &Rules, engine: &mut Engine, nodes: u64, rng: &mut Rng, samples: &mut Vec<Sample>) {
    let plies = rng.usize(2..=rules.start().occupied().len() / 2 + 2);
    let widest_lead = if rng.f32() < 0.25 { 200 } else { 70 };
    let mut game = random_opening(rules, engine, plies, Limits::nodes(nodes), widest_lead, rng);
    let first_ply = game.plies();
    let play_out = rng.f32() < PLAYED_OUT;
    let mut scores: Vec<Option<Score>> = Vec::new();
    let mut strayed_at = Vec::new();
    // For the side to move at the end.
    let result = loop {
        if let Some(outcome) = game.outcome() {
            let won = |winner| f32::from(winner == game.position().turn());
            break outcome.winner().map_or(0.5, won);
        }
        if let [forced] = rules.legal_moves(game.position())[..] {
            scores.push(None);
            game.play_move(forced);
            continue;
        }
        let report = block_on(engine.search(&game, Limits::nodes(nodes), &Untimed));
        let is_cut_short = is_shuffling(&game) && rng.f32() < CUT_SHORT;
        if !play_out && (is_cut_short || is_decided(&game, &scores, report.score())) {
            break report.score().expectation();
        }
        let best = report.best().expect("an unfinished game has a move");
        let strays = rng.f32() < STRAYING && report.score().0 > STRAYS_DOWN_TO;
        let other = strays.then(|| other_calm_move(&game, best, rng)).flatten();
        strayed_at.extend(other.map(|_| scores.len()));
        scores.push(Some(report.score()));
        game.play_move(other.unwrap_or(best));
    };
    let (mut result, mut ahead) = (result, result);
    let scored = game.positions()[first_ply..].iter().zip(&scores);
    for (ply, (position, score)) in scored.enumerate().rev() {
        (result, ahead) = (1.0 - result, 1.0 - ahead);
        if let Some(score) = score {
            // What followed a random move says nothing of the positions before it.
            if strayed_at.contains(&ply) {
                (result, ahead) = (score.expectation(), score.expectation());
            }
            ahead = LOOK_AHEAD * ahead + (1.0 - LOOK_AHEAD) * score.expectation();
        }
        if rules.capturers(position).is_empty() {
            let target = RESULT_SHARE * result + (1.0 - RESULT_SHARE) * ahead;
            samples.push(Sample::new(rules, position, target));
        }
    }
}

/// A random move, unless it is the best one, captures or offers a piece.
fn other_calm_move(game: &Game, best: Move, rng: &mut Rng) -> Option<Move> {
    let (rules, position) = (game.rules(), game.position());
    let mv = rng.choice(rules.legal_moves(position))?;
    let offers = !rules
        .capturers(&rules.play_unchecked(position, mv))
        .is_empty();
    (mv != best && !mv.is_capture() && !offers).then_some(mv)
}

fn is_shuffling(game: &Game) -> bool {
    game.counters().quiet_plies() > 0 && !game.position().all_kings().is_empty()
}

fn is_decided(game: &Game, earlier: &[Option<Score>], score: Score) -> bool {
    let latest = earlier.iter().rev().flatten().take(DECIDED_PLIES);
    let mut leads = latest.chain([&score]).map(|score| score.0.abs());
    if game.counters().quiet_plies() >= DEAD_QUIET_PLIES && score.0.abs() < DEAD_LEAD {
        return leads.all(|lead| lead < DEAD_LEAD);
    }
    leads.all(|lead| lead > DECIDED_LEAD)
}
