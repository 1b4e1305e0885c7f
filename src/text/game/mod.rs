//! Sentences of the shell, the board and the game.

pub mod board;
pub mod settings;
pub mod shell;

use super::Lang;
use crate::play::Opponent;

pub fn opponent(lang: Lang, opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Beginner => lang.pick("Anfänger", "Beginner"),
        Opponent::Easy => lang.pick("Leicht", "Easy"),
        Opponent::Casual => lang.pick("Geübt", "Casual"),
        Opponent::Medium => lang.pick("Mittel", "Medium"),
        Opponent::Strong => lang.pick("Stark", "Strong"),
        Opponent::Hard => lang.pick("Schwer", "Hard"),
        Opponent::Human => lang.pick("Zu zweit", "Two players"),
    }
}
