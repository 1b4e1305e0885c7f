//! Sentences of the header, the menu and dialogs.

use crate::play::View;
use crate::text::{Lang, phrases};

phrases! {
    menu: "Menü", "Menu";
    cancel: "Abbrechen", "Cancel";
    close: "Schließen", "Close";
    to_game: "Zur Partie", "To the game";
    settings: "Einstellungen", "Settings";
    archive: "Archiv", "Archive";
    data: "Sicherung und Daten", "Backup and data";
    quiz: "Welche Regeln kenne ich?", "Which rules do I know?";
    house_rules: "Hausregeln", "House rules";
    /// A language's name for itself.
    language_name: "Deutsch", "English";
}

pub fn view(lang: Lang, view: View) -> &'static str {
    match view {
        View::Game => "Dame",
        View::Practice => lang.pick("Üben", "Practice"),
        View::Study => lang.pick("Analyse", "Study"),
        View::Review => lang.pick("Rückblick", "Review"),
    }
}

pub fn title(lang: Lang, view: View) -> &'static str {
    match view {
        View::Game => lang.pick(
            "Dame spielen – gegen den Computer oder zu zweit",
            "Dame – play draughts against the computer or a friend",
        ),
        View::Practice => lang.pick("Üben – Dame", "Practice – Dame"),
        View::Study => lang.pick("Analyse – Dame", "Study – Dame"),
        View::Review => lang.pick("Rückblick – Dame", "Review – Dame"),
    }
}
