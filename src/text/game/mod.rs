//! Sentences of the shell, the board and the game.

pub mod board;
pub mod controls;
pub mod link;
pub mod settings;
pub mod shell;
pub mod status;

use dame_worker::Failure;

use super::Lang;
use crate::choices::Opponent;
use crate::play::Trouble;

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

/// Why the computer gives no answer, and the cure.
pub fn trouble(lang: Lang, trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Dead => lang.pick(
            "Der Computer antwortet nicht, auch nach einem Neustart. Bitte versuchen Sie es noch einmal.",
            "The computer does not answer, even after a restart. Please try again.",
        ),
        Trouble::OtherBuild => lang.pick(
            "Der Computer gehört zu einer anderen Version von Dame. Bitte laden Sie die Seite neu.",
            "The computer belongs to another version of Dame. Please reload the page.",
        ),
        Trouble::Failed(Failure::NetworkMissing) => lang.pick(
            "Dem Computer fehlt die Datei für diese Regeln. Bitte prüfen Sie die Verbindung.",
            "The computer’s file for these rules is missing. Please check the connection.",
        ),
        Trouble::Failed(Failure::NetworkDamaged) => lang.pick(
            "Die Datei des Computers für diese Regeln ist beschädigt. Bitte laden Sie die Seite neu.",
            "The computer’s file for these rules is damaged. Please reload the page.",
        ),
        Trouble::Failed(Failure::BadRequest) => lang.pick(
            "Mit dieser Stellung kann der Computer nichts anfangen.",
            "The computer cannot work with this position.",
        ),
    }
}
