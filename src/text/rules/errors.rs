//! What is wrong with a typed move, a FEN or the name of some rules.

use dame_rules::{FenError, MoveError, Position, Rules, SquareName, Squares, UnknownRules};

use super::sentence::{choices, fill, squares};
use super::{refusal, side};
use crate::text::Lang;

/// What a message quotes of a link is cut to this many characters.
const LONGEST_QUOTE: usize = 30;

/// An opening move shows the form without giving away a move of the position.
pub fn example_route(rules: &Rules) -> String {
    let opening = rules.legal_routes(&rules.start());
    let example = opening.first().map(|route| rules.write_route(route));
    example.unwrap_or_default()
}

pub fn move_error(lang: Lang, rules: &Rules, position: &Position, error: &MoveError) -> String {
    match error {
        MoveError::Unreadable => {
            let template = lang.pick(
                "Das ist kein Zug. Schreiben Sie Start- und Zielfeld, etwa so: {0}.",
                "That is not a move. Write the first and the last square, like this: {0}.",
            );
            fill(template, &[&example_route(rules)])
        }
        MoveError::UnknownSquare(name) => unknown_square(lang, *name),
        MoveError::Illegal(refused) => refusal(lang, rules, position, refused),
        MoveError::WrongVictims => lang
            .pick(
                "Dieser Zug schlägt andere Steine als angegeben.",
                "That move does not take the pieces listed.",
            )
            .to_owned(),
        MoveError::Ambiguous(routes) => {
            let routes: Vec<String> = routes
                .iter()
                .map(|route| rules.print_route(route))
                .collect();
            let template = lang.pick(
                "Dorthin führen mehrere Wege: {0}.",
                "There is more than one way there: {0}.",
            );
            fill(template, &[&choices(lang, &routes)])
        }
    }
}

pub fn fen_error(lang: Lang, error: &FenError) -> String {
    let say = |de, en, value: &dyn std::fmt::Display| fill(lang.pick(de, en), &[value]);
    match error {
        FenError::SideToMove => say(
            "Am Anfang der Stellung fehlt, wer am Zug ist: W oder B, wie in {0}.",
            "The position must begin with the side to move: W or B, as in {0}.",
            &"W:W21,K22:B1-12",
        ),
        FenError::MissingList(color) => say(
            "In der Stellung fehlt die Liste der Steine von {0}.",
            "The position has no list of {0}’s pieces.",
            &side(lang, *color),
        ),
        FenError::RepeatedList(color) => say(
            "Die Stellung nennt die Steine von {0} zweimal.",
            "The position lists {0}’s pieces twice.",
            &side(lang, *color),
        ),
        FenError::Unreadable(part) => say(
            "„{0}“ bezeichnet keinen Stein. Richtig wäre etwa 21, K22 oder 1-12.",
            "“{0}” is not a piece such as 21, K22 or 1-12.",
            part,
        ),
        FenError::UnknownSquare(name) => unknown_square(lang, *name),
        FenError::RepeatedSquare(name) => say(
            "Feld {0} ist doppelt besetzt.",
            "Square {0} is given twice.",
            name,
        ),
    }
}

/// For men that a FEN put on their far row.
pub fn read_as_kings(lang: Lang, rules: &Rules, crowned: Squares) -> String {
    let template = lang.pick(
        "Steine auf der gegnerischen Grundreihe gelten als Damen: {0}.",
        "Men on the far row count as kings: {0}.",
    );
    fill(template, &[&squares(lang, rules, crowned)])
}

pub fn unknown_rules(lang: Lang, error: &UnknownRules) -> String {
    let (template, word) = match error {
        UnknownRules::Variant(id) => (
            lang.pick(
                "Die Regeln „{0}“ gibt es hier nicht.",
                "There are no rules called “{0}” here.",
            ),
            id,
        ),
        UnknownRules::Switch(word) => (
            lang.pick(
                "Die Hausregel „{0}“ gibt es hier nicht.",
                "There is no house rule called “{0}”.",
            ),
            word,
        ),
    };
    fill(
        template,
        &[&word.chars().take(LONGEST_QUOTE).collect::<String>()],
    )
}

fn unknown_square(lang: Lang, name: SquareName) -> String {
    let template = lang.pick(
        "{0} ist auf diesem Brett kein Spielfeld.",
        "{0} is not a playing square on this board.",
    );
    fill(template, &[&name])
}
