//! The words of the study view.

pub mod files;
pub mod moves;

use dame_rules::{Color, Record};

use super::rules::{self, fill, side};
use super::{Lang, game, phrases};
use crate::choices::Opponent;
use crate::store::SavedGame;
use crate::study::{Impossible, MOST_EARLIER, tags};

phrases! {
    save_pdn: "Als PDN speichern", "Save as PDN";
    not_saved: "Die PDN-Datei ließ sich nicht schreiben. Bitte versuchen Sie es noch einmal.", "The PDN file could not be written. Please try again.";
    game_file: "Partie.pdn", "game.pdn";
    games_file: "Partien.pdn", "games.pdn";

    engine: "Computer rechnet mit", "Computer analysis";
    engine_off: "Der Computer rechnet nicht mit.", "Computer analysis is off.";
    thinking: "Der Computer rechnet …", "The computer is thinking …";
    best_lines: "Beste Fortsetzungen", "Best lines";

    new_position: "Neue Stellung", "New position";
    no_moves: "Machen Sie einen Zug oder öffnen Sie eine Datei.", "Make a move on the board, or open a file.";
    comment: "Kommentar", "Comment";
    mark: "Zeichen zum Zug", "Mark for the move";
    promote: "Variante hochstufen", "Promote variation";
    promoted: "Die Variante steht jetzt vorn.", "The variation now comes first.";
    delete: "Ab hier löschen", "Delete from here";
    deleted: "Gelöscht.", "Deleted.";
    restore: "Wiederherstellen", "Restore";
    restored: "Die gelöschten Züge sind wieder da.", "The deleted moves are back.";

    position: "Stellung", "Position";
    fen: "Stellung als FEN", "Position as FEN";
    copy_fen: "FEN kopieren", "Copy FEN";
    use_fen: "FEN übernehmen", "Use FEN";
    set_up: "Stellung aufbauen", "Set up a position";
    new_study: "Neue Analyse", "New study";
    how_to_set_up:
        "Wählen Sie einen Stein und dann seine Felder. Ein zweites Tippen nimmt ihn wieder weg.",
        "Choose a piece, then its squares. A second tap takes it off again.";
    piece: "Stein zum Aufbauen", "Piece to place";
    turn: "Am Zug", "To move";
    clear: "Brett leeren", "Clear board";
    cleared: "Das Brett ist leer.", "The board is empty.";
    opening: "Grundstellung", "Opening position";
    done: "Fertig", "Done";
    empty: "leer", "empty";

    play_on: "Spielen und prüfen", "Play on or review";
    play_from_here: "Ab hier spielen", "Play from here";
    share: "Speichern und teilen", "Save and share";
    event: "Turnier", "Event";
    result: "Ergebnis", "Result";
    open_result: "offen", "open";
    link_to_game: "Link zur Partie", "Link to the game";
    link_to_position: "Link zur Stellung", "Link to the position";
    copied: "In die Zwischenablage kopiert.", "Copied to the clipboard.";
    copy_by_hand: "Der Browser erlaubt das Kopieren nicht. Bitte kopieren Sie selbst: ", "The browser does not allow copying. Please copy this yourself: ";
    empty_link: "Dieser Link enthält keine Partie und keine Stellung.", "This link holds no game and no position.";

    earlier: "Frühere Analysen", "Earlier studies";
    kept: "Ihre vorige Analyse steht unter „Frühere Analysen“.", "Your last study is under “Earlier studies”.";
    keys: "Tasten", "Keys";
}

pub fn key_help(lang: Lang) -> [(&'static str, &'static str); 5] {
    lang.pick(
        [
            ("← →", "einen Zug zurück oder vor"),
            (", .", "dasselbe, auch auf dem Brett"),
            ("↑ ↓", "in der Zugliste: die Variante wechseln"),
            ("Pos1 Ende", "in der Zugliste: zum Anfang oder zum Ende"),
            ("E", "die Bewertung des Computers ansagen"),
        ],
        [
            ("← →", "one move back or forward"),
            (", .", "the same, also on the board"),
            ("↑ ↓", "in the move list: change variation"),
            ("Home End", "in the move list: to the start or the end"),
            ("E", "speak the computer’s evaluation"),
        ],
    )
}

/// The tags of a game of the user's own. `date` is the day on which the game began, as `2024.12.31`.
pub fn tags_of_saved(lang: Lang, saved: &SavedGame, date: String) -> Vec<(String, String)> {
    let name = |side| player(lang, side, saved.side, saved.opponent);
    let result = saved
        .winner()
        .map_or("*", |winner| tags::result(&saved.rules, winner));
    let tags = [
        ("Date", date),
        ("White", name(Color::White)),
        ("Black", name(Color::Black)),
        ("Result", result.to_owned()),
    ];
    tags.map(|(name, value)| (name.to_owned(), value)).into()
}

fn player(lang: Lang, of: Color, user: Color, opponent: Opponent) -> String {
    if !opponent.is_computer() {
        side(lang, of).to_owned()
    } else if of == user {
        lang.pick("Ich", "Me").to_owned()
    } else {
        ["Computer (", game::opponent(lang, opponent), ")"].concat()
    }
}

pub fn wins(lang: Lang, winner: Color) -> &'static str {
    winner.pick(
        lang.pick("Weiß gewinnt", "White wins"),
        lang.pick("Schwarz gewinnt", "Black wins"),
    )
}

/// "Anna – Ben", the side that starts first, if either has a name.
pub fn players(starter: Color, white: &str, black: &str) -> Option<String> {
    let [first, second] = starter
        .pick([white, black], [black, white])
        .map(|name| if name.is_empty() { "?" } else { name });
    (first != "?" || second != "?").then(|| [first, " – ", second].concat())
}

/// The parts that say something, on one line.
pub fn details(parts: &[&str]) -> String {
    let mut line = String::new();
    for part in parts
        .iter()
        .filter(|part| part.contains(char::is_alphanumeric))
    {
        line += if line.is_empty() { "" } else { " · " };
        line += part;
    }
    line
}

pub fn players_of(record: &Record) -> Option<String> {
    let tag = |name| record.tag(name).unwrap_or_default();
    players(record.rules().starter, tag("White"), tag("Black"))
}

/// Enough to know an earlier study by.
pub fn summary(lang: Lang, record: &Record) -> String {
    let mut opening = String::new();
    for id in record.line_from(Record::ROOT).take(5) {
        if let Some(route) = record[id].route() {
            opening += &(record.rules().print_route(route) + " ");
        }
    }
    details(&[
        &players_of(record).unwrap_or_default(),
        rules::name(lang, record.rules()),
        opening.trim_end(),
    ])
}

pub fn about_earlier(lang: Lang) -> String {
    let template = lang.pick(
        "Die letzten {0} Analysen, die Sie bearbeitet haben, bleiben hier. Ältere speichern Sie bitte als PDN.",
        "The last {0} studies that you worked on stay here. Please save older ones as PDN.",
    );
    fill(template, &[&MOST_EARLIER])
}

pub fn full(lang: Lang) -> String {
    let template = lang.pick(
        "Eine Analyse fasst höchstens {0} Züge und {1} Ebenen von Varianten.",
        "A study holds at most {0} moves and {1} levels of variations.",
    );
    fill(template, &[&dame_files::MOST_SHOWN_MOVES, &Record::DEEPEST])
}

pub fn impossible(lang: Lang, why: Impossible) -> String {
    match why {
        Impossible::EmptyBoard => lang
            .pick(
                "Auf dem Brett steht kein Stein.",
                "There is no piece on the board.",
            )
            .to_owned(),
        Impossible::NoPieces(moved) => {
            let template = lang.pick(
                "Diese Stellung ist unmöglich: {0} müsste zuletzt gezogen haben, hat aber keinen Stein.",
                "This position is impossible: {0} must have moved last, but has no piece.",
            );
            fill(template, &[&side(lang, moved)])
        }
    }
}
