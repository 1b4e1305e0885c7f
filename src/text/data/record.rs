//! Sentences of the record.

use crate::store::Tally;
use crate::text::{Lang, phrases, rules::fill};

phrases! {
    title: "Bilanz", "Record";
    empty: "Für diese Regeln gibt es noch keine Ergebnisse.",
        "There are no results for these rules yet.";
    reset: "Bilanz zurücksetzen", "Reset record";
    reset_question: "Die Bilanz für diese Regeln auf null setzen? Die Partien bleiben im Archiv.",
        "Set the record for these rules to zero? The games stay in the archive.";
    yes_reset: "Ja, zurücksetzen", "Yes, reset";
}

pub fn columns(lang: Lang) -> [&'static str; 4] {
    lang.pick(
        ["Stufe", "Siege", "Remis", "Niederlagen"],
        ["Level", "Wins", "Draws", "Losses"],
    )
}

/// What follows the number of wins. Empty if none had help.
pub fn help(lang: Lang, tally: Tally) -> String {
    match tally.helped_wins {
        0 => String::new(),
        helped => fill(
            lang.pick(" ({0} mit Hilfe)", " ({0} with help)"),
            &[&helped],
        ),
    }
}

pub fn between_people(lang: Lang, tally: Tally) -> String {
    let template = lang.pick(
        "Zu zweit: Weiß {0}, Remis {1}, Schwarz {2}",
        "Two players: White {0}, drawn {1}, Black {2}",
    );
    fill(template, &[&tally.wins, &tally.draws, &tally.losses])
}
