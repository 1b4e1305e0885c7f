//! A finished review.

use dame_rules::{Color, Game};
use dame_worker::{Review, Severity, Verdict};

use super::Mistake;
use crate::choices::Opponent;
use crate::play::Setup;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// For the start position and after each move.
    pub verdicts: Vec<Verdict>,
    pub mistakes: Vec<Mistake>,
    turning_points: Vec<u16>,
}

impl Report {
    /// `None` if the review is not of this game.
    pub fn read(game: &Game, review: &Review) -> Option<Self> {
        let mistakes = review.faults.iter().map(|fault| Mistake::read(game, fault));
        (review.verdicts.len() == game.plies() + 1).then(|| Self {
            verdicts: review.verdicts.clone(),
            mistakes: mistakes.flatten().collect(),
            turning_points: review.turning_points.clone(),
        })
    }

    /// The mistake that led to the position after this many plies.
    pub fn leading_to(&self, plies: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|it| it.ply + 1 == plies)
    }

    pub fn is_decisive(&self, mistake: &Mistake) -> bool {
        self.turning_points.contains(&(mistake.ply as u16))
    }

    pub fn decisive(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(|it| self.is_decisive(it))
    }

    /// The moment to show first: the user's own, if there is one.
    pub fn first_moment(&self, user: Option<Color>) -> Option<&Mistake> {
        let own = self.decisive().find(|it| Some(it.mover()) == user);
        own.or(self.decisive().next())
    }

    pub fn count(&self, side: Color, severity: Severity) -> usize {
        let counts = |it: &&Mistake| it.mover() == side && it.severity == severity;
        self.mistakes.iter().filter(counts).count()
    }
}

impl Setup {
    /// Whether this side was played by a person at this device.
    pub fn is_ours(&self, side: Color) -> bool {
        self.side == Some(side) || (self.side.is_none() && self.opponent == Some(Opponent::Human))
    }

    /// Another go at a moment of this game: before the user's mistake, or after the opponent's.
    pub fn retry(&self, mistake: &Mistake) -> Self {
        let side = self.side.unwrap_or(mistake.mover());
        let plies = mistake.ply + usize::from(side != mistake.mover());
        let (rules, game) = (*self.game.rules(), self.game.up_to(plies));
        // A record may run past a draw, where a game to play on must not.
        let was_drawn = (0..=plies).any(|earlier| game.up_to(earlier).outcome().is_some());
        Self {
            game: if was_drawn {
                Game::new(rules, *game.position())
            } else {
                game
            },
            opponent: self.opponent,
            side: Some(side),
        }
    }
}
