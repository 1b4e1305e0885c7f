//! Sentences of the quiz and of the editor of house rules.

use crate::practice::quiz::Question;
use crate::text::{Lang, phrases};

phrases! {
    /// The number, the most there can be, and the question.
    numbered: "{0} von {1}: {2}", "{0} of {1}: {2}";
    dont_know: "Ich bin nicht sicher", "I’m not sure";
    back: "Vorige Frage", "Previous question";
    result: "Diese Regeln passen zu Ihren Antworten. Womit möchten Sie spielen?", "These rules fit your answers. Which would you like to play?";
    play: "So spielen", "Play like this";
    backwards: "Steine schlagen auch rückwärts", "Men also capture backwards";
    most_pieces: "Der längste Schlag ist Pflicht", "The longest capture is compulsory";
    crowns_in_passing: "Ein Stein wird schon mitten im Schlagen zur Dame", "A man is crowned even in mid-capture";
    kings_label: "Wie die Dame zieht und beim Schlagen landet", "How kings move, and land in a capture";
    short_kings: "Nur ein Feld weit", "One square only";
    kings_land_behind: "Weit, landet direkt dahinter", "Far, landing right behind";
    flying_kings: "Weit, landet beliebig", "Far, landing anywhere";
    starter: "Wer beginnt", "Who starts";
    rows: "Steine je Seite", "Men for each side";
    three_rows: "12 (3 Reihen)", "12 (3 rows)";
    two_rows: "8 (2 Reihen)", "8 (2 rows)";
    game_keeps_rules:
        "Eine laufende Partie behält ihre Regeln. Änderungen gelten ab der nächsten.",
        "A game under way keeps its rules. Changes apply from the next one.";
}

/// The question, then its answers in the order of their pictures.
pub fn question(lang: Lang, question: Question) -> &'static [&'static str] {
    let [de, en]: [&[&str]; 2] = match question {
        Question::Board => [
            &[
                "Wie sieht Ihr Brett am Anfang aus?",
                "8×8 Felder, Steine nur auf einer Farbe",
                "10×10 Felder",
                "8×8 Felder, Steine dicht an dicht",
            ],
            &[
                "What does your board look like at the start?",
                "8×8 squares, men on one colour only",
                "10×10 squares",
                "8×8 squares, men side by side",
            ],
        ],
        Question::Backwards => [
            &[
                "Darf ein einfacher Stein rückwärts schlagen?",
                "Nein, nur vorwärts",
                "Ja, vorwärts und rückwärts",
            ],
            &[
                "May a plain man capture backwards?",
                "No, only forwards",
                "Yes, forwards and backwards",
            ],
        ],
        Question::Kings => [
            &[
                "Wie weit zieht die Dame?",
                "Nur ein Feld weit",
                "Beliebig weit, aber beim Schlagen landet sie direkt hinter dem Stein",
                "Beliebig weit, auch beim Landen hinter dem geschlagenen Stein",
            ],
            &[
                "How far does a king move?",
                "One square only",
                "Any distance, but it lands right behind a piece it takes",
                "Any distance, also behind a piece it takes",
            ],
        ],
        Question::MostPieces => [
            &[
                "Sie können einen Stein schlagen oder zwei. Was gilt?",
                "Ich darf wählen",
                "Ich muss die zwei schlagen",
            ],
            &[
                "You can capture one man or two. Which is it?",
                "I may choose",
                "I must take the two",
            ],
        ],
    };
    lang.pick(de, en)
}
