//! What can truly be said of a position, or of where a move leads.

use dame_rules::{Color, Haul};
use dame_worker::Verdict;

/// The leads, in hundredths of a man, from which a side is a little and clearly ahead.
const SLIGHT_LEAD: u32 = 35;
const CLEAR_LEAD: u32 = 90;

/// The pieces that change hands, as one side sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub taken: Haul,
    pub given: Haul,
    /// Whether it counts captures that were made before its line began.
    pub is_carried: bool,
}

impl Exchange {
    pub(super) fn read(counts: &[u8], is_carried: bool) -> Option<Self> {
        let haul = |at| {
            Some(Haul {
                men: *counts.get(at)?,
                kings: *counts.get(at + 1)?,
            })
        };
        Some(Self {
            taken: haul(0)?,
            given: haul(2)?,
            is_carried,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    HasWon(Color),
    ForcesWin(Color),
    Gains(Color, Exchange),
    Crowns(Color),
    ClearlyAhead(Color),
    SlightlyAhead(Color),
    Level,
    Drawn,
}

impl Consequence {
    /// How a position with this verdict stands.
    pub fn standing(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Win(winner, 0) => Self::HasWon(winner),
            Verdict::Win(winner, _) => Self::ForcesWin(winner),
            Verdict::Draw => Self::Drawn,
            Verdict::Lead(lead) => {
                let leader = if lead > 0 { Color::White } else { Color::Black };
                match lead.unsigned_abs() {
                    ..SLIGHT_LEAD => Self::Level,
                    SLIGHT_LEAD..CLEAR_LEAD => Self::SlightlyAhead(leader),
                    CLEAR_LEAD.. => Self::ClearlyAhead(leader),
                }
            }
        }
    }

    /// How things stand after the first move of a line with this verdict.
    pub(super) fn after_move(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Win(winner, 1) => Self::HasWon(winner),
            _ => Self::standing(verdict),
        }
    }

    /// The side that it is good for.
    pub fn favours(self) -> Option<Color> {
        match self {
            Self::HasWon(side)
            | Self::ForcesWin(side)
            | Self::Gains(side, _)
            | Self::Crowns(side)
            | Self::ClearlyAhead(side)
            | Self::SlightlyAhead(side) => Some(side),
            Self::Level | Self::Drawn => None,
        }
    }

    /// Whether it is something that happens on the board, and not only a judgement.
    pub fn is_concrete(self) -> bool {
        matches!(
            self,
            Self::HasWon(_) | Self::ForcesWin(_) | Self::Gains(..) | Self::Crowns(_)
        )
    }
}
