//! Sentences of lessons and puzzles.

mod lessons;
mod status;

pub use lessons::{LessonText, lesson};
pub use status::{about, status};

use crate::practice::Mode;
use crate::text::{Lang, phrases};

phrases! {
    mode_label: "Übung", "Exercise";
    retry: "Noch einmal", "Try again";
    next: "Weiter", "Next";
    not_the_solution: "Das ist nicht der gesuchte Zug.", "That is not the move asked for.";
    done: " (geschafft)", " (done)";
}

pub fn mode(lang: Lang, mode: Mode) -> &'static str {
    match mode {
        Mode::Lessons => lang.pick("Lektionen", "Lessons"),
        Mode::Puzzles => lang.pick("Aufgaben", "Puzzles"),
        Mode::Mistakes => lang.pick("Meine Fehler", "My mistakes"),
    }
}
