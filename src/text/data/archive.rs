//! Sentences of the archive.

use crate::store::archive::{AFTER_TRIMMING, LIMIT};
use crate::store::{SavedGame, Score};
use crate::text::rules::{fill, name};
use crate::text::{Lang, game, phrases};

phrases! {
    empty: "Das Archiv ist noch leer. Jede beendete Partie kommt von selbst hierher.",
        "No game is here yet. Every finished game goes to the archive by itself.";
    all_rules: "Alle Regeln", "All rules";
    newer: "Neuere", "Newer";
    older: "Ältere", "Older";
    to_list: "Zur Liste", "To the list";
    play_on: "Weiterspielen", "Play on";
    unreadable: "Nicht lesbare Partie", "Unreadable game";
    trim: "Älteste entfernen", "Remove the oldest";
    yes_trim: "Ja, entfernen", "Yes, remove";
    trim_question: "Die ältesten Partien aus dem Archiv entfernen? Die Bilanz bleibt, wie sie ist.",
        "Remove the oldest games from the archive? The record stays as it is.";
}

pub fn limit(lang: Lang) -> String {
    let template = lang.pick(
        "Das Archiv fasst {0} Partien. Ist es voll, werden Sie gefragt, bevor eine entfernt wird.",
        "The archive holds {0} games. When it is full, you are asked before any is removed.",
    );
    fill(template, &[&LIMIT])
}

pub fn overflow(lang: Lang, count: usize) -> String {
    let template = lang.pick(
        "Das Archiv ist voll: Es ist für {0} Partien gedacht und enthält {1}. Bitte laden Sie eine Sicherung herunter und entfernen Sie dann die ältesten {2}.",
        "The archive is full: it is meant for {0} games and has {1}. Please download a backup, then remove the oldest {2}.",
    );
    fill(template, &[&LIMIT, &count, &(count - AFTER_TRIMMING)])
}

/// "Won against Medium".
pub fn headline(lang: Lang, saved: &SavedGame) -> String {
    let template = match (saved.opponent.is_computer(), saved.first_score()) {
        (true, Some(Score::Win)) => lang.pick("Gewonnen gegen Stufe „{0}“", "Won against {0}"),
        (true, Some(Score::Draw)) => lang.pick("Remis gegen Stufe „{0}“", "Drew against {0}"),
        (true, Some(Score::Loss)) => lang.pick("Verloren gegen Stufe „{0}“", "Lost against {0}"),
        (true, None) => lang.pick(
            "Nicht beendet, gegen Stufe „{0}“",
            "Unfinished, against {0}",
        ),
        (false, Some(Score::Win)) => lang.pick("Zu zweit: Weiß gewinnt", "Two players: White wins"),
        (false, Some(Score::Draw)) => lang.pick("Zu zweit: Remis", "Two players: a draw"),
        (false, Some(Score::Loss)) => {
            lang.pick("Zu zweit: Schwarz gewinnt", "Two players: Black wins")
        }
        (false, None) => lang.pick("Zu zweit: nicht beendet", "Two players: unfinished"),
    };
    fill(template, &[&game::opponent(lang, saved.opponent)])
}

pub fn details(lang: Lang, saved: &SavedGame, date: &str) -> String {
    let moves = saved.moves.len().div_ceil(2);
    let unit = match moves {
        1 => lang.pick("Zug", "move"),
        _ => lang.pick("Züge", "moves"),
    };
    fill(
        "{0} · {1} · {2}\u{a0}{3}",
        &[&date, &name(lang, &saved.rules), &moves, &unit],
    )
}
