//! Why a move may not be made, in one sentence.

use dame_rules::{Haul, Position, Reason, Refusal, Rules};

use super::moves::{Case, pieces_on, side};
use super::sentence::{capitalised, choices, fill, list, names, squares};
use crate::text::Lang;

/// `position` is the one before the move.
pub fn refusal(lang: Lang, rules: &Rules, position: &Position, refusal: &Refusal) -> String {
    let (required, attempted) = match refusal.reason {
        Reason::MorePieces {
            required,
            attempted,
        }
        | Reason::MoreKings {
            required,
            attempted,
        } => (required.to_string(), attempted.to_string()),
        Reason::HigherValue {
            required,
            attempted,
        } => (haul(lang, required), haul(lang, attempted)),
        _ => (
            rules.king_move_limit.unwrap_or(0).to_string(),
            String::new(),
        ),
    };
    let mover = one_of(lang, rules, position, refusal);
    fill(
        template(lang, rules, refusal),
        &[
            &mover,
            &capitalised(&mover),
            &squares(lang, rules, refusal.others),
            &required,
            &attempted,
            &side(lang, position.turn()),
        ],
    )
}

/// `{0}` is the piece concerned and `{1}` the same with a capital, `{2}` the other squares, `{3}`
/// what the rule asks for, `{4}` what was tried, and `{5}` the side to move.
fn template(lang: Lang, rules: &Rules, refusal: &Refusal) -> &'static str {
    let (de, en) = match refusal.reason {
        Reason::GameOver => ("Die Partie ist zu Ende.", "The game is over."),
        Reason::EarlierMove => (
            "Sie sehen eine frühere Stellung: Gehen Sie zum letzten Zug, um weiterzuspielen.",
            "You are looking at an earlier position; go to the last move to play on.",
        ),
        Reason::NotYourTurn => (
            "Sie sind nicht am Zug: Erst zieht {5}.",
            "It is not your turn: {5} moves first.",
        ),
        Reason::EmptySquare => (
            "Das Feld ist leer: Wählen Sie zuerst einen Stein von {5}.",
            "That square is empty: first choose one of {5}’s pieces.",
        ),
        Reason::NotYourPiece => (
            "Auf {2} steht ein gegnerischer Stein: {5} ist am Zug.",
            "The piece on {2} is the other side’s: it is {5}’s turn.",
        ),
        Reason::AnotherMustCapture => (
            "Schlagzwang: {1} muss schlagen.",
            "Capturing is compulsory: {0} must capture.",
        ),
        Reason::MustCapture => (
            "Schlagzwang: {1} muss schlagen, statt nur zu ziehen.",
            "Capturing is compulsory: {0} must capture, not just move.",
        ),
        Reason::MorePieces { .. } => (
            "Der längste Schlag ist Pflicht: {1} kann {3} Steine schlagen, nicht nur {4}.",
            "The longest capture is compulsory: {0} can take {3} pieces, not just {4}.",
        ),
        Reason::KingMustCapture => (
            "Beim Schlagen hat die Dame Vorrang: {1} muss schlagen.",
            "A capture by a king comes first: {0} must capture.",
        ),
        Reason::MoreKings { .. } => (
            "Der Schlag mit den meisten Damen ist Pflicht: {1} kann mehr Damen schlagen ({3} statt {4}).",
            "You must take the most kings: {0} can take {3}, not {4}.",
        ),
        Reason::KingsFirst => (
            "{1} muss den Schlag wählen, der am frühesten auf eine Dame trifft.",
            "{1} must make the capture that meets a king soonest.",
        ),
        Reason::HigherValue { .. } => (
            "Der wertvollste Schlag ist Pflicht: {1} schlägt {3} statt {4}.",
            "The most valuable capture is compulsory: {0} takes {3}, not {4}.",
        ),
        Reason::MustGoOn => (
            "Der Schlag ist noch nicht zu Ende: {1} muss weiterschlagen.",
            "The capture is not over: {0} must jump again.",
        ),
        Reason::MustLandToGoOn => (
            "{1} muss auf einem Feld landen, von dem aus der Schlag weitergeht.",
            "{1} must land on a square from which the capture goes on.",
        ),
        Reason::OneJumpAtATime => (
            "Ein Sprung nach dem anderen: {1} muss unterwegs auf jedem Zwischenfeld landen.",
            "One jump at a time: {0} must touch down on each square on the way.",
        ),
        Reason::NothingMoreToJump => (
            "Der Zug endet früher: {1} kann dort nicht weiterschlagen.",
            "The move ends sooner: {0} has nothing more to jump.",
        ),
        Reason::ManMovesBackwards => (
            "{1} darf nicht rückwärts ziehen; das darf nur eine Dame.",
            "{1} may not move backwards; only a king may.",
        ),
        Reason::ManCapturesBackwards => (
            "Nach diesen Regeln darf {0} nicht rückwärts schlagen.",
            "Under these rules {0} may not capture backwards.",
        ),
        Reason::ManGoesTooFar => (
            "{1} zieht nur ein Feld weit oder springt direkt hinter einen Nachbarn.",
            "{1} moves only one square, or jumps to just behind a neighbour.",
        ),
        Reason::ManTakesKing => (
            "Nach diesen Regeln darf {0} die Dame auf {2} nicht schlagen; das darf nur eine Dame.",
            "Under these rules {0} may not take the king on {2}; only a king may.",
        ),
        Reason::KingDoesNotFly => (
            "Nach diesen Regeln zieht auch eine Dame nur ein Feld weit oder springt direkt hinter einen Nachbarn.",
            "Under these rules even a king moves only one square, or jumps to just behind a neighbour.",
        ),
        Reason::KingMustLandBehind => (
            "Nach diesen Regeln muss die Dame direkt hinter dem geschlagenen Stein auf {2} landen.",
            "Under these rules the king must land directly behind the piece it takes on {2}.",
        ),
        Reason::KingMoveLimit => (
            "{1} hat {3}-mal in Folge gezogen, ohne zu schlagen: Jetzt ist ein anderer Stein dran.",
            "{1} has made {3} moves in a row without capturing: another piece must move now.",
        ),
        Reason::Blocked => (
            "{1} ist blockiert und kann nicht ziehen.",
            "{1} is blocked and cannot move.",
        ),
        Reason::Occupied => (
            "Feld {2} ist besetzt: {1} braucht ein freies Feld.",
            "Square {2} is taken: {0} needs an empty square.",
        ),
        Reason::OwnPieceInTheWay => (
            "Eigene Steine werden nicht übersprungen: {1} kommt an {2} nicht vorbei.",
            "You never jump your own pieces: {0} cannot get past {2}.",
        ),
        Reason::TwoPiecesInTheWay => (
            "Ein Sprung führt nur über einen Stein, nicht über {2} zugleich.",
            "One jump passes only one piece, not {2} at once.",
        ),
        Reason::AlreadyJumped => (
            "Geschlagene Steine bleiben bis zum Ende des Zuges stehen: Über {2} geht es kein zweites Mal.",
            "Captured pieces stay until the move ends: you cannot jump {2} a second time.",
        ),
        Reason::TurnsBack => (
            "Nach diesen Regeln darf {0} beim Schlagen nicht auf derselben Linie umkehren.",
            "Under these rules {0} may not turn straight back in a capture.",
        ),
        Reason::WrongDirection if rules.board.is_orthogonal() => (
            "Nach diesen Regeln zieht {0} nur gerade, nie schräg.",
            "Under these rules {0} moves only in straight lines, never diagonally.",
        ),
        Reason::WrongDirection => ("{1} zieht nur schräg.", "{1} moves only diagonally."),
    };
    lang.pick(de, en)
}

/// The piece concerned, or "the piece on 9 or 10": singular either way.
fn one_of(lang: Lang, rules: &Rules, position: &Position, refusal: &Refusal) -> String {
    let pieces = refusal.pieces;
    if pieces.len() < 2 {
        return pieces_on(lang, rules, position, pieces, Case::Subject);
    }
    let noun = if (pieces & !position.all_kings()).is_empty() {
        lang.pick("die Dame auf ", "the king on ")
    } else {
        lang.pick("der Stein auf ", "the piece on ")
    };
    [
        noun,
        &choices(lang, &names(rules, &rules.in_name_order(pieces))),
    ]
    .concat()
}

/// "2 men and 1 king".
fn haul(lang: Lang, haul: Haul) -> String {
    let kinds = [
        (
            haul.men,
            lang.pick(["1 Stein", "{0} Steine"], ["1 man", "{0} men"]),
        ),
        (
            haul.kings,
            lang.pick(["1 Dame", "{0} Damen"], ["1 king", "{0} kings"]),
        ),
    ];
    let mut parts = Vec::new();
    for (count, forms) in kinds {
        if count > 0 {
            parts.push(fill(forms[usize::from(count > 1)], &[&count]));
        }
    }
    list(lang, &parts)
}
