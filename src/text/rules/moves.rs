//! Sides, pieces and moves in words.

use dame_rules::{Color, Piece, Position, Route, Rules, Square, Squares, Surprise};

use super::sentence::{fill, list, names, squares};
use crate::text::Lang;

pub fn side(lang: Lang, side: Color) -> &'static str {
    side.pick(lang.pick("Weiß", "White"), lang.pick("Schwarz", "Black"))
}

pub fn piece(lang: Lang, piece: Piece) -> &'static str {
    match (piece.color, piece.king) {
        (Color::White, false) => lang.pick("weißer Stein", "white man"),
        (Color::White, true) => lang.pick("weiße Dame", "white king"),
        (Color::Black, false) => lang.pick("schwarzer Stein", "black man"),
        (Color::Black, true) => lang.pick("schwarze Dame", "black king"),
    }
}

/// A move from `before`, with its landing squares, victims and crowning.
pub fn spoken_move(lang: Lang, rules: &Rules, before: &Position, route: &Route) -> String {
    let mv = route.mv();
    let mut text = if before.all_kings().contains(mv.from) {
        lang.pick("{0} zieht die Dame von {1}", "{0} moves the king from {1}")
    } else {
        lang.pick("{0} zieht von {1}", "{0} moves from {1}")
    }
    .to_owned();
    let stops = &route.squares()[1..route.squares().len() - 1];
    if !stops.is_empty() {
        text += lang.pick(" über {2}", " via {2}");
    }
    text += lang.pick(" nach {3}", " to {3}");
    if mv.is_capture() {
        text += lang.pick(" und schlägt {4}", " and takes {4}");
    }
    text.push('.');
    if mv.crowns {
        text += lang.pick(" Der Stein wird zur Dame.", " The man becomes a king.");
    }
    fill(
        &text,
        &[
            &side(lang, before.turn()),
            &rules.name(mv.from),
            &list(lang, &names(rules, stops)),
            &rules.name(mv.to),
            &pieces_on(lang, rules, before, mv.victims, Case::Object),
        ],
    )
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Case {
    Subject,
    Object,
}

/// "the men on 10 and 22 and the king on 5".
pub(super) fn pieces_on(
    lang: Lang,
    rules: &Rules,
    position: &Position,
    on: Squares,
    case: Case,
) -> String {
    let man = match case {
        Case::Subject => "der Stein auf ",
        Case::Object => "den Stein auf ",
    };
    let kinds = [
        (
            on & !position.all_kings(),
            lang.pick([man, "die Steine auf "], ["the man on ", "the men on "]),
        ),
        (
            on & position.all_kings(),
            lang.pick(
                ["die Dame auf ", "die Damen auf "],
                ["the king on ", "the kings on "],
            ),
        ),
    ];
    let mut groups = Vec::new();
    for (group, nouns) in kinds {
        if !group.is_empty() {
            groups.push(
                [
                    nouns[usize::from(group.len() > 1)],
                    &squares(lang, rules, group),
                ]
                .concat(),
            );
        }
    }
    list(lang, &groups)
}

/// The note for the first time that a surprising rule decides a move.
pub fn surprise(lang: Lang, surprise: Surprise) -> &'static str {
    match surprise {
        Surprise::BackwardCapture => lang.pick(
            "Nach diesen Regeln schlagen Steine auch rückwärts.",
            "Under these rules men also capture backwards.",
        ),
        Surprise::FlyingKing => lang.pick(
            "Nach diesen Regeln zieht und schlägt die Dame über beliebig viele freie Felder.",
            "Under these rules a king moves and captures across any number of empty squares.",
        ),
        Surprise::PassedFarRow => lang.pick(
            "Nach diesen Regeln wird ein Stein nur zur Dame, wenn sein Zug auf der Grundreihe endet. Dieser musste weiterschlagen.",
            "Under these rules a man is crowned only if its move ends on the far row. This one had to keep capturing.",
        ),
        Surprise::CrownedInPassing => lang.pick(
            "Nach diesen Regeln wird ein Stein schon mitten im Schlagen zur Dame und schlägt als Dame weiter.",
            "Under these rules a man is crowned in mid-capture and carries on as a king.",
        ),
        Surprise::StraightCapture => lang.pick(
            "Nach diesen Regeln wird auch waagerecht und senkrecht geschlagen.",
            "Under these rules pieces also capture along rows and columns.",
        ),
    }
}

/// The first step of any hint.
pub fn choose_piece(lang: Lang, rules: &Rules, position: &Position, square: Square) -> String {
    let piece = if position.all_kings().contains(square) {
        lang.pick("die Dame", "the king")
    } else {
        lang.pick("den Stein", "the man")
    };
    let template = lang.pick("Wählen Sie {0} auf Feld {1}.", "Choose {0} on square {1}.");
    fill(template, &[&piece, &rules.name(square)])
}
