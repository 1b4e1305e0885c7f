//! The best move, and the reason for it.

use dame_rules::{Game, Goal};
use dame_worker::{Line, Motive, Verdict};

use super::{Continuation, Exchange};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub line: Continuation,
    pub purpose: Option<Purpose>,
    /// Whether the opponent can force a win even so.
    pub is_lost: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Forced,
    /// After at most this many of the mover's moves.
    Wins(u16),
    Gains(Exchange),
    /// What the opponent would play if it were their turn.
    StopsThreat(Continuation),
    Crowns,
    Holds,
}

impl Hint {
    /// `None` if the line cannot be played. A motive that its line does not bear out is dropped.
    pub fn read(game: &Game, line: &Line, motive: Option<&Motive>) -> Option<Self> {
        let (rules, position) = (game.rules(), *game.position());
        let (mover, verdict) = (position.turn(), line.verdict);
        let line = Continuation::read(rules, position, &line.moves)?;
        let purpose = motive.and_then(|motive| match (motive, verdict) {
            (Motive::Forced, _) => Some(Purpose::Forced),
            (Motive::Wins, Verdict::Win(winner, plies)) if winner == mover => {
                Some(Purpose::Wins(plies.div_ceil(2)))
            }
            (Motive::Wins, _) => None,
            (Motive::Gains(_), _) => line.gain(mover).map(Purpose::Gains),
            (Motive::StopsThreat(moves, _), _) => {
                Continuation::read(rules, position.passed(), moves).map(Purpose::StopsThreat)
            }
            (Motive::Crowns, _) => {
                let is_gain = line.first().mv().crowns && rules.goal != Goal::Giveaway;
                is_gain.then_some(Purpose::Crowns)
            }
            (Motive::OnlyMoveThatHolds, _) => Some(Purpose::Holds),
        });
        Some(Self {
            line,
            purpose,
            is_lost: matches!(verdict, Verdict::Win(winner, _) if winner != mover),
        })
    }

    pub fn threat(&self) -> Option<&Continuation> {
        match &self.purpose {
            Some(Purpose::StopsThreat(threat)) => Some(threat),
            _ => None,
        }
    }
}
