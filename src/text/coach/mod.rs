//! What the coach says.

mod advice;
mod review;
mod voice;

pub use review::severity;
pub use voice::Voice;

use crate::text::phrases;

phrases! {
    hint: "Tipp", "Hint";
    seeking_hint: "Der Computer sucht einen Tipp …", "The computer is looking for a hint …";
    show_move: "Zug zeigen", "Show the move";
    take_back: "Zug zurücknehmen", "Take it back";
    play_anyway: "Trotzdem ziehen", "Play it anyway";
    unchecked: "Ihr Zug wurde nicht geprüft. ", "Your move was not checked. ";

    show_line: "Was folgt?", "What follows?";
    show_threat: "Was droht?", "What is the threat?";
    show_better: "Was ist besser?", "What is better?";
    step_back: "Zug zurück", "Previous";
    step_on: "Zug vor", "Next";
    last_position: "Letzte Stellung zeigen", "Show the last position";

    review: "Rückblick", "Review";
    nothing_to_review:
        "Diese Partie hat noch keine Züge. Einen Rückblick gibt es am Ende jeder Partie, im Archiv und in der Analyse.",
        "This game has no moves yet. You can get a review at the end of any game, in the archive and in the study view.";
    reviewing: "Der Computer prüft die Züge …", "The computer is checking the moves …";
    cancelled: "Der Rückblick wurde abgebrochen.", "The review was cancelled.";
    restart: "Noch einmal", "Start again";
    finished: "Der Rückblick ist fertig.", "The review is ready.";
    course: "Verlauf der Partie", "Course of the game";
    moments: "Entscheidende Momente", "Deciding moments";
    findings: "Auswertung", "Findings";
    retry: "Ab hier noch einmal", "Try again from here";
    became_puzzles: "Fehler aus dieser Partie warten jetzt als Aufgaben auf Sie.", "Mistakes from this game now wait for you as puzzles.";
    to_practice: "Zum Üben", "Go to practice";
}
