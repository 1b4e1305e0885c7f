//! Opening a file, its list of games, and what is wrong with either.

use dame_files::{Cause, Listing, Refusal, Row};
use dame_rules::{MoveError, Record, Rules};

use super::{details, full, players};
use crate::text::rules::{fen_error, fill, move_error};
use crate::text::{Lang, phrases};

phrases! {
    heading: "PDN-Dateien", "PDN files";
    open: "Datei öffnen", "Open file";
    about:
        "Öffnen Sie eine Datei bis 32 MB, ziehen Sie sie auf diese Seite oder fügen Sie Text ein. Nichts verlässt Ihr Gerät.",
        "Open a file of up to 32 MB, drop it on this page, or paste text. Nothing leaves your device.";
    paste: "PDN, FEN oder Link einfügen", "Paste PDN, a FEN or a link";
    open_text: "Text öffnen", "Open text";
    pasted: "Eingefügter Text", "Pasted text";
    working: "Die Datei wird verarbeitet …", "Working on the file …";
    search: "Spieler oder Turnier suchen", "Search for a player or event";
    tie: "Diese Züge passen zu verschiedenen Regeln. Welche gelten?", "Several rules fit these moves. Which apply?";
    games: "Partien", "Games";
    previous_page: "Vorige Seite", "Previous page";
    next_page: "Nächste Seite", "Next page";
    previous_game: "Vorige Partie", "Previous game";
    next_game: "Nächste Partie", "Next game";
    save_all: "Alle als PDN speichern", "Save all as PDN";
    faults: "Fehler in der Datei", "Faults in the file";
}

pub fn refusal(lang: Lang, refusal: Refusal) -> String {
    let (de, en) = match refusal {
        Refusal::TooLarge => (
            "Die Datei ist größer als 32 MB. Bitte teilen Sie sie auf.",
            "The file is larger than 32 MB. Please split it.",
        ),
        Refusal::TooManyGames => (
            "Die Datei hat mehr als 500.000 Partien. Bitte teilen Sie sie auf.",
            "The file has more than 500,000 games. Please split it.",
        ),
        Refusal::NotText => (
            "Das ist keine Textdatei. Bitte entpacken Sie sie oder speichern Sie sie als PDN.",
            "That is not a text file. Please unpack it, or save it as PDN.",
        ),
        Refusal::NoGames => (
            "Darin steht keine Partie. Erwartet werden Züge wie „1. 22-18 11-15“.",
            "There is no game in it. Moves such as “1. 22-18 11-15” are expected.",
        ),
        Refusal::GameTooLong => {
            return [
                lang.pick("Diese Partie ist zu lang. ", "This game is too long. "),
                &full(lang),
            ]
            .concat();
        }
        Refusal::Failed => (
            "Die Datei ließ sich nicht lesen. Bitte öffnen Sie sie noch einmal.",
            "The file could not be read. Please open it again.",
        ),
    };
    lang.pick(de, en).to_owned()
}

/// "Club.pdn: 12 games, 1 with a fault".
pub fn contents(lang: Lang, name: &str, listing: &Listing) -> String {
    let games = match listing.games {
        1 => lang.pick("{0}: eine Partie", "{0}: one game"),
        _ => lang.pick("{0}: {1} Partien", "{0}: {1} games"),
    };
    let faulty = if listing.faulty == 0 {
        ""
    } else {
        lang.pick(", {2} davon fehlerhaft", ", {2} with a fault")
    };
    fill(
        &[games, faulty].concat(),
        &[&name, &listing.games, &listing.faulty],
    )
}

/// "21–40 of 97".
pub fn range(lang: Lang, first: usize, last: usize, count: usize) -> String {
    let template = lang.pick("{0}–{1} von {2}", "{0}–{1} of {2}");
    fill(template, &[&first, &last, &count])
}

pub fn page(lang: Lang, listing: &Listing) -> String {
    let Listing { skipped, found, .. } = *listing;
    match found {
        0 => lang
            .pick("Keine Partie gefunden", "No game found")
            .to_owned(),
        _ => range(lang, skipped + 1, skipped + listing.rows.len(), found),
    }
}

/// A game's number and players.
pub fn title(lang: Lang, row: &Row) -> String {
    let tag = |index: usize| row.tags.get(index).map_or("", String::as_str);
    let number = row.index + 1;
    match players(row.rules.starter, tag(0), tag(1)) {
        Some(players) => fill("{0}. {1}", &[&number, &players]),
        None => fill(lang.pick("Partie {0}", "Game {0}"), &[&number]),
    }
}

pub fn subtitle(row: &Row) -> String {
    details(
        &row.tags
            .iter()
            .skip(2)
            .map(String::as_str)
            .collect::<Vec<_>>(),
    )
}

/// The line, the move and the cause, if a game has a fault.
pub fn fault(lang: Lang, row: &Row) -> Option<String> {
    let (line, text, cause) = row.fault.as_ref()?;
    let place = match cause {
        Cause::Move(number, _) => fill(
            lang.pick(", Zug {0} {1}", ", move {0} {1}"),
            &[number, text],
        ),
        _ => String::new(),
    };
    let cause = explain(lang, &row.rules, cause, text);
    Some(fill(
        lang.pick("Zeile {0}{1}: {2}", "Line {0}{1}: {2}"),
        &[line, &place, &cause],
    ))
}

fn why_not(lang: Lang, rules: &Rules, fen: &str, text: &str) -> Option<String> {
    let position = rules.parse_fen(fen).ok()?;
    let error = rules.read_move(&position, text).err()?;
    let guess = match error {
        MoveError::Ambiguous(_) => lang.pick(" Der erste wurde gewählt.", " The first was chosen."),
        _ => "",
    };
    Some(move_error(lang, rules, &position, &error) + guess)
}

fn explain(lang: Lang, rules: &Rules, cause: &Cause, text: &str) -> String {
    let (de, en) = match cause {
        Cause::Move(_, fen) => match why_not(lang, rules, fen, text) {
            Some(why) => return why,
            // A FEN cannot hold a Frisian king's count of moves, so the move may seem legal.
            None => (
                "Dieser Zug ist hier nicht erlaubt.",
                "That move is not allowed here.",
            ),
        },
        Cause::Fen(fen) => match rules.parse_fen(fen) {
            Err(error) => return fen_error(lang, &error),
            Ok(_) => (
                "Die Stellung ist nicht lesbar.",
                "The position cannot be read.",
            ),
        },
        Cause::GameType => (
            "Regeln mit dem GameType „{0}“ gibt es hier nicht.",
            "There are no rules with GameType “{0}” here.",
        ),
        Cause::UnclosedComment => (
            "Diesem Kommentar fehlt die schließende Klammer.",
            "This comment is never closed.",
        ),
        Cause::UnclosedVariation => (
            "Dieser Variante fehlt die schließende Klammer.",
            "This variation is never closed.",
        ),
        Cause::TooDeep => (
            "Die Varianten sind mehr als {1} Ebenen tief verschachtelt.",
            "Variations are nested more than {1} deep.",
        ),
        Cause::TooLong => (
            "Die Partie hat mehr als 100.000 Züge.",
            "The game has more than 100,000 moves.",
        ),
    };
    fill(lang.pick(de, en), &[&text, &Record::DEEPEST])
}

pub fn more_faults(lang: Lang, more: usize) -> String {
    fill(
        lang.pick(
            "… und {0} weitere. Sie stehen in der Liste bei ihrer Partie.",
            "… and {0} more. The list shows each with its game.",
        ),
        &[&more],
    )
}

#[cfg(test)]
mod tests {
    use dame_rules::pdn::{MOST_BYTES, MOST_GAMES};

    use super::*;

    /// The page links no PDN code, so its sentences spell the limits out.
    #[test]
    fn the_limits_named_are_the_readers() {
        let size = format!(" {} MB", MOST_BYTES >> 20);
        for lang in [Lang::De, Lang::En] {
            assert!(about(lang).contains(&size));
            assert!(refusal(lang, Refusal::TooLarge).contains(&size));
            let games = refusal(lang, Refusal::TooManyGames).replace(['.', ','], "");
            assert!(games.contains(&format!(" {MOST_GAMES} ")));
        }
    }
}
