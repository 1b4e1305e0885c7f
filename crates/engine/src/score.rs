//! How good a position is for the side to move.

use std::fmt;
use std::ops::Neg;

pub(crate) const WIN: i32 = 30_000;
pub(crate) const INFINITE: i32 = WIN + 1;
/// Scores beyond this are forced results.
pub(crate) const FORCED: i32 = WIN - 1_000;

/// Hundredths of a man, or a forced result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    /// The lead at which the odds of winning have grown by a factor of e.
    pub const PER_LOGIT: f32 = 64.0;

    /// The plies until the game ends by force, if it does. The sign of the score says who wins.
    pub fn plies_to_end(self) -> Option<u16> {
        (self.0.abs() > FORCED).then(|| (WIN - self.0.abs()) as u16)
    }

    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn expectation(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / Self::PER_LOGIT).exp())
    }

    /// The same judgement one ply earlier, for the side that moved.
    #[must_use]
    pub fn before_move(self) -> Self {
        Self(-self.0 + self.plies_to_end().map_or(0, |_| self.0.signum()))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies_to_end() {
            Some(plies) if self.0 > 0 => write!(f, "win in {plies} plies"),
            Some(plies) => write!(f, "loss in {plies} plies"),
            None => write!(f, "score {:+.2}", f64::from(self.0) / 100.0),
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
