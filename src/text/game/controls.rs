//! The game's buttons, questions and notes.

use dame_rules::Color;

use crate::choices::Opponent;
use crate::play::advice::RUN;
use crate::text::rules::fill;
use crate::text::{Lang, phrases};

phrases! {
    opponent: "Gegner", "Opponent";
    new_game: "Neue Partie", "New game";
    undo: "Zurück", "Undo";
    redo: "Vor", "Redo";
    retry: "Noch einmal", "Try again";
    play_on: "Weiterspielen", "Keep playing";
    start: "Anfangsstellung", "Starting position";
    first_position: "Anfangsstellung zeigen", "Show the starting position";
    previous_move: "Vorigen Zug zeigen", "Show the previous move";
    next_move: "Nächsten Zug zeigen", "Show the next move";
    present: "Zum letzten Zug", "To the last move";

    this_game: "Diese Partie", "This game";
    your_side: "Ihre Farbe", "Your side";
    flip: "Brett drehen", "Flip board";
    resign: "Aufgeben", "Resign";
    draw: "Remis", "Draw";
    study: "Analysieren", "Study it";
    copy_link: "Link kopieren", "Copy link";
    link_copied: "Link kopiert", "Link copied";
    copy_by_hand: "Der Browser erlaubt das Kopieren nicht. Hier ist der Link: ", "The browser does not allow copying. Here is the link: ";
    link_too_long:
        "Diese Partie ist zu lang für einen Link. Speichern Sie sie als PDN.",
        "This game is too long for a link. Save it as PDN.";

    ask_new_game: "Neue Partie beginnen?", "Start a new game?";
    about_new_game:
        "Die laufende Partie wird dann verworfen. In der Bilanz zählt sie nicht.",
        "The game in progress will be discarded. It does not count in the record.";
    ask_resign: "Partie aufgeben?", "Resign this game?";
    ask_draw: "Remis vereinbaren?", "Agree a draw?";
    about_draw: "Wenn beide einverstanden sind, endet die Partie remis.", "If you both agree, the game ends in a draw.";
    agree_draw: "Remis vereinbaren", "Agree a draw";

    beside_own_game: "Dies ist eine Nebenpartie. Ihre eigene Partie bleibt gespeichert.", "This is a side game. Your own game is saved.";
    to_own_game: "Zur eigenen Partie", "Back to your game";
    to_side_game: "Zur Nebenpartie", "To the side game";
    house_rules_wait:
        "Die laufende Partie behält ihre Regeln. Ihre neuen Hausregeln gelten ab der nächsten Partie.",
        "The game in progress keeps its rules. Your new house rules apply from the next game.";
    other_tab_was_first:
        "Diese Partie wurde in einem anderen Tab geändert. Sie sehen jetzt den neuesten Stand.",
        "This game was changed in another tab. You now see the latest position.";

    know_it_otherwise: "Ich kenne es anders", "I learned it differently";
    understood: "Verstanden", "Got it";
    no_more_notes: "Nicht mehr erklären", "Stop explaining";
    change_level: "Stufe wechseln", "Change level";
}

pub fn about_resigning(lang: Lang, against_computer: bool, loser: Color) -> &'static str {
    match (against_computer, loser) {
        (true, _) => lang.pick(
            "Die Partie gilt dann als verloren.",
            "The game will count as lost.",
        ),
        (false, Color::White) => lang.pick(
            "Weiß gibt auf, und Schwarz gewinnt.",
            "White resigns, and Black wins.",
        ),
        (false, Color::Black) => lang.pick(
            "Schwarz gibt auf, und Weiß gewinnt.",
            "Black resigns, and White wins.",
        ),
    }
}

/// For the tabs on the board's edges.
pub fn to_move(lang: Lang, side: Color) -> &'static str {
    side.pick(
        lang.pick("Weiß am Zug", "White to move"),
        lang.pick("Schwarz am Zug", "Black to move"),
    )
}

pub fn suggestion(lang: Lang, level: Opponent, suggested: Opponent) -> String {
    let template = if suggested > level {
        lang.pick(
            "{0} Siege in Folge! Möchten Sie die Stufe „{1}“ versuchen?",
            "{0} wins in a row! Would you like to try the level “{1}”?",
        )
    } else {
        lang.pick(
            "Das waren {0} harte Partien. Möchten Sie die Stufe „{1}“ versuchen?",
            "Those were {0} tough games. Would you like to try the level “{1}”?",
        )
    };
    fill(template, &[&RUN, &super::opponent(lang, suggested)])
}
