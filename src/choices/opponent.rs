//! Whom the user plays against.

use serde::{Deserialize, Serialize};

/// The computer's levels from weakest to strongest, then a second person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Beginner,
    #[default]
    Easy,
    Casual,
    Medium,
    Strong,
    Hard,
    Human,
}

impl Opponent {
    pub const ALL: [Self; 7] = [
        Self::Beginner,
        Self::Easy,
        Self::Casual,
        Self::Medium,
        Self::Strong,
        Self::Hard,
        Self::Human,
    ];

    pub fn id(self) -> &'static str {
        [
            "beginner", "easy", "casual", "medium", "strong", "hard", "human",
        ][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opponent| opponent.id() == id)
    }

    pub fn is_computer(self) -> bool {
        self != Self::Human
    }

    pub fn stronger(self) -> Option<Self> {
        let next = Self::ALL.get(self as usize + 1).copied();
        next.filter(|next| next.is_computer())
    }

    pub fn weaker(self) -> Option<Self> {
        let below = (self as usize).checked_sub(1)?;
        self.is_computer().then_some(Self::ALL[below])
    }
}
