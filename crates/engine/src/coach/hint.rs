//! The best move, and why.

use dame_ideas::{Gain, Idea, Sequel, Sighting, Step, shot};
use dame_rules::{Game, Goal};

use super::reason::weigh;
use super::searcher::Searcher;
use super::{Reason, Shown};
use crate::{Clock, Knowledge, Limits, Line};

const HINT: Limits = Limits::nodes(500_000).with_lines(4);
const GLANCE: Limits = Limits::nodes(30_000);
const LONGEST_THREAT: usize = 7;
/// A move holds above this score, and another fails to if it is this much worse.
const CLEARLY_WORSE: i32 = 70;
/// An ending has at most this many pieces, and is worth a plan from this lead.
const ENDING: usize = 8;
const WINNING: i32 = 150;
/// A win within this many plies needs no plan.
const NEAR_WIN: usize = 5;
const PREPARATIONS: [Idea; 5] = [
    Idea::Attack,
    Idea::Threat,
    Idea::Fork,
    Idea::Breeches,
    Idea::Opposition,
];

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

/// A hint with the idea behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    pub hint: Hint,
    /// What the line wins or, with [`Motive::StopsThreat`], what the threat would.
    pub gain: Option<Gain>,
    pub reason: Reason,
    /// How the line wins an ending.
    pub plan: Vec<Step>,
}

/// `None` if there is no move.
pub async fn hint(knowledge: &Knowledge, game: &Game, clock: &dyn Clock) -> Option<Hint> {
    Some(advise(knowledge, game, clock).await?.hint)
}

/// `None` if there is no move.
pub async fn advise(knowledge: &Knowledge, game: &Game, clock: &dyn Clock) -> Option<Advice> {
    let (rules, position) = (game.rules(), game.position());
    let mut searcher = Searcher::new(rules, knowledge, HINT, clock);
    let is_forced = rules.legal_moves(position).len() == 1;
    let mut rivals = (searcher.lines(game, if is_forced { GLANCE } else { HINT })).await;
    let line = rivals.remove(0);
    let (mv, score) = (*line.moves.first()?, line.score);
    let mut best = Shown::new(rules, position, searcher.fit_to_show(game, line).await);
    let sequel = Sequel::new(game, &best.line.moves);
    let mut gain = sequel.gain(position.turn());
    let wins = score.0 > 0 && score.plies_to_end().is_some();
    // A forced capture prepares nothing: such an idea belongs to a later move.
    let is_its_own =
        |it: &Sighting| !(is_forced && mv.is_capture() && PREPARATIONS.contains(&it.idea));
    let mut seen =
        (sequel.tactics(position.turn()).into_iter().find(is_its_own)).or(sequel.recapture());
    if wins {
        seen = seen.or(sequel.gifts().into_iter().next());
    }

    let mut plan = Vec::new();
    let is_ending = position.occupied().len() <= ENDING;
    let is_won_ending = wins && seen.is_none() || score.0 >= WINNING && is_ending;
    let is_near = |plies| plies <= NEAR_WIN;
    if is_won_ending && !is_forced && !gain.is_some_and(|gain| is_near(gain.plies)) {
        let whole = searcher.play_out(game, best.line.clone()).await;
        let is_sharp = whole.moves.iter().take(3).any(|mv| mv.is_capture());
        let (steps, idea) = Sequel::new(game, &whole.moves).plan();
        if !steps.is_empty() && !is_near(whole.moves.len()) {
            (plan, gain, best) = (steps, None, Shown::whole(rules, position, whole));
            seen = if is_sharp {
                seen.or(idea)
            } else {
                idea.or(seen)
            };
        }
    }

    let holds = score.0 > -CLEARLY_WORSE;
    let fails = |other: &Line| other.score.0 < (score.0 - CLEARLY_WORSE).min(-CLEARLY_WORSE);
    let motive = if is_forced {
        Some(Motive::Forced)
    } else if wins {
        Some(Motive::Wins)
    } else if gain.is_some() {
        Some(Motive::Gains)
    } else if seen.is_none()
        && plan.is_empty()
        && let Some((threat, line)) = threat(&mut searcher, game, &best.line).await
        && let Some(defence) = sequel.defence(&line)
    {
        (seen, gain) = (Some(defence), line.gain(line.mover()));
        Some(Motive::StopsThreat(threat))
    } else if mv.crowns && rules.goal != Goal::Giveaway {
        seen = seen.or(sequel.run(position.turn()));
        Some(Motive::Crowns)
    } else {
        (holds && rivals.first().is_some_and(fails)).then_some(Motive::OnlyMoveThatHolds)
    };
    let reason = match seen {
        Some(seen) => Reason::Idea(seen),
        None => {
            let mut shown = vec![best];
            for rival in rivals {
                shown.push(Shown::new(
                    rules,
                    position,
                    searcher.fit_to_show(game, rival).await,
                ));
            }
            let lines: Vec<Line> = shown.iter().map(|it| it.line.clone()).collect();
            let (mut rank, mut reason) = weigh(&mut searcher, game, &lines).await;
            // What has been said of the best move need not hold of another.
            if rank > 0 && (motive.is_some() || !plan.is_empty()) {
                (rank, reason) = (0, Reason::Equal(vec![lines[rank].moves[0]]));
            }
            best = shown.swap_remove(rank);
            reason
        }
    };
    Some(Advice {
        reason,
        hint: Hint { best, motive },
        gain,
        plan,
    })
}

/// What the opponent would soon win if it were to move, provided that this would hurt.
async fn threat(searcher: &mut Searcher<'_>, game: &Game, best: &Line) -> Option<(Shown, Sequel)> {
    let rules = game.rules();
    if best.score.plies_to_end().is_some() {
        return None;
    }
    let passed = Game::new(*rules, game.position().passed());
    let found = searcher.best(&passed, GLANCE).await;
    if found.score.0 + best.score.0 < CLEARLY_WORSE / 2 {
        return None;
    }
    let plainest = Line {
        moves: shot(rules, passed.position(), false).moves,
        ..found.clone()
    };
    [found, plainest].into_iter().find_map(|line| {
        let shown = Shown::new(rules, passed.position(), line);
        let sequel = Sequel::new(&passed, &shown.line.moves);
        let gain = sequel.gain(sequel.mover())?;
        (gain.plies <= LONGEST_THREAT).then_some((shown, sequel))
    })
}
