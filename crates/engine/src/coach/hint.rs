//! The best move, and why.

use dame_rules::Game;

use super::Shown;
use crate::{Clock, Engine, Knowledge, Limits, Line};

const HINT: Limits = Limits {
    nodes: 600_000,
    millis: 700.0,
    ..Limits::NONE
}
.with_lines(2);
const THREAT: Limits = Limits::depth(8);
const LONGEST_THREAT: usize = 7;
/// A move holds above this score, and another fails to if it is this much worse.
const CLEARLY_WORSE: i32 = 70;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub best: Shown,
    pub motive: Option<Motive>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motive {
    Forced,
    Wins,
    Gains,
    /// What the opponent would do if it were to move.
    StopsThreat(Shown),
    Crowns,
    OnlyMoveThatHolds,
}

/// `None` if there is no move.
pub async fn hint(knowledge: &Knowledge, game: &Game, clock: &dyn Clock) -> Option<Hint> {
    let (rules, position) = (game.rules(), game.position());
    let mut engine = Engine::new(rules, knowledge, HINT.table_bytes());
    let is_forced = rules.legal_moves(position).len() == 1;
    let report = engine
        .search(game, if is_forced { THREAT } else { HINT }, clock)
        .await;
    let mv = report.best()?;
    let score = report.score();
    let best = Shown::new(rules, position, report.lines[0].clone());
    let holds = score.0 > -CLEARLY_WORSE;
    let fails = |other: &Line| other.score.0 < (score.0 - CLEARLY_WORSE).min(-CLEARLY_WORSE);
    let motive = if is_forced {
        Some(Motive::Forced)
    } else if score.0 > 0 && score.plies_to_end().is_some() {
        Some(Motive::Wins)
    } else if best.wins_material(rules) {
        Some(Motive::Gains)
    } else if let Some(threat) = threat_stopped(&mut engine, game, &best, clock).await {
        Some(Motive::StopsThreat(threat))
    } else if mv.crowns {
        Some(Motive::Crowns)
    } else {
        (holds && report.lines.get(1).is_some_and(fails)).then_some(Motive::OnlyMoveThatHolds)
    };
    Some(Hint { best, motive })
}

async fn threat_stopped(
    engine: &mut Engine,
    game: &Game,
    best: &Shown,
    clock: &dyn Clock,
) -> Option<Shown> {
    let rules = game.rules();
    if best.loses_material(rules) || best.line.score.plies_to_end().is_some() {
        return None;
    }
    let passed = Game::new(*rules, game.position().passed());
    let line = engine.search(&passed, THREAT, clock).await.lines.remove(0);
    let threat = Shown::new(rules, passed.position(), line);
    let matters = threat.line.score.0 + best.line.score.0 > CLEARLY_WORSE;
    (matters && threat.wins_material(rules) && threat.line.moves.len() <= LONGEST_THREAT)
        .then_some(threat)
}
