//! How a game ends, and how soon.

use dame_rules::{Countdown, Draw, Ending, Goal, Outcome, Rules, Win};

use super::sentence::{capitalised, fill};
use super::side;
use crate::text::Lang;

/// Who won or that it is a draw, and why.
pub fn outcome(lang: Lang, rules: &Rules, outcome: Outcome) -> String {
    let reason = outcome_reason(lang, rules, outcome);
    match outcome.winner() {
        Some(winner) => fill(
            lang.pick("{0} gewinnt. {1}", "{0} wins. {1}"),
            &[&side(lang, winner), &reason],
        ),
        None => fill(lang.pick("Remis. {0}", "Draw. {0}"), &[&reason]),
    }
}

/// Why the game ended, as a sentence of its own.
pub fn outcome_reason(lang: Lang, rules: &Rules, outcome: Outcome) -> String {
    let (winner, how) = match outcome {
        Outcome::Win(winner, how) => (winner, how),
        Outcome::Draw(reason) => return draw(lang, rules, reason),
    };
    let (de, en) = match (how, rules.goal == Goal::Giveaway) {
        (Win::FirstKing, _) => ("Die erste Dame entscheidet.", "The first king decides."),
        (Win::NoPieces, false) => ("{0} hat keine Steine mehr.", "{0} has no pieces left."),
        (Win::Blocked, false) => ("{0} kann nicht mehr ziehen.", "{0} cannot move."),
        (Win::NoPieces, true) => (
            "{1} ist alle Steine losgeworden.",
            "{1} has given every piece away.",
        ),
        (Win::Blocked, true) => (
            "{1} kann nicht mehr ziehen, und das ist hier das Ziel.",
            "{1} cannot move, which is the aim here.",
        ),
    };
    fill(
        lang.pick(de, en),
        &[&side(lang, !winner), &side(lang, winner)],
    )
}

/// A drawing rule as one sentence, which says so if the rule is not the variant's own.
pub fn draw(lang: Lang, rules: &Rules, draw: Draw) -> String {
    let (text, house_rule) = match draw {
        Draw::Repetition(times) => (
            fill(
                lang.pick(
                    "Dieselbe Stellung zum {0}. Mal",
                    "The same position {0} times",
                ),
                &[&times],
            ),
            rules.draws.repetition_is_house_rule,
        ),
        Draw::Quiet(plies) => {
            let template = if rules.board.is_orthogonal() {
                lang.pick(
                    "Je {0} Züge, ohne dass geschlagen wird oder ein Stein vorrückt",
                    "{0} moves each with no capture and no man moving forward",
                )
            } else {
                lang.pick(
                    "Je {0} Züge nur mit Damen und ohne Schlag",
                    "{0} moves each with kings only and no capture",
                )
            };
            (
                fill(template, &[&(plies / 2)]),
                rules.draws.quiet_is_house_rule,
            )
        }
        Draw::Ending(class, 0) => (capitalised(ending(lang, class)), false),
        Draw::Ending(class, plies) => {
            let template = lang.pick("{0}, nach je {1} Zügen", "{0}, after {1} moves each");
            (
                fill(template, &[&capitalised(ending(lang, class)), &(plies / 2)]),
                false,
            )
        }
    };
    text + if house_rule {
        lang.pick(" (Zusatzregel).", " (added rule).")
    } else {
        "."
    }
}

pub fn countdown(lang: Lang, rules: &Rules, countdown: Countdown) -> String {
    let moves = countdown.plies_left.div_ceil(2);
    let when = if moves == 1 {
        lang.pick("Remis in einem Zug", "Draw in one move")
    } else {
        lang.pick("Remis in {0} Zügen", "Draw in {0} moves")
    };
    let (link, why) = match countdown.draw {
        Draw::Ending(class, _) => (" ({1}).", ending(lang, class)),
        _ if rules.board.is_orthogonal() => (
            "{1}.",
            lang.pick(
                ", wenn kein Stein vorrückt oder geschlagen wird",
                " unless a man moves forward or a piece is taken",
            ),
        ),
        _ => (
            "{1}.",
            lang.pick(
                ", wenn weiter nur Damen ziehen und keine schlägt",
                " unless a man moves or a piece is taken",
            ),
        ),
    };
    fill(&[when, link].concat(), &[&moves, &why])
}

fn ending(lang: Lang, ending: Ending) -> &'static str {
    let (de, en) = match ending {
        Ending::OneKingEach | Ending::OneKingEachUntrapped => (
            "nur noch Dame gegen Dame, und keine geht sofort verloren",
            "only king against king, with neither about to be taken",
        ),
        Ending::OnePieceEach => (
            "nur noch ein Stein auf jeder Seite",
            "only one piece on each side",
        ),
        Ending::KingAgainstTwo => (
            "eine Dame gegen eine Dame mit höchstens einem weiteren Stein",
            "a lone king against a king with at most one more piece",
        ),
        Ending::KingAgainstThree => (
            "eine Dame gegen eine Dame mit zwei weiteren Steinen",
            "a lone king against a king with two more pieces",
        ),
        Ending::KingOnLongDiagonalAgainstThree => (
            "eine Dame auf der langen Diagonale gegen eine Dame mit zwei weiteren Steinen",
            "a lone king on the long diagonal against a king with two more pieces",
        ),
        Ending::KingAgainstTwoKings => (
            "eine Dame gegen zwei Damen",
            "a lone king against two kings",
        ),
        Ending::KingAgainstThreeKings => (
            "eine Dame gegen drei Damen",
            "a lone king against three kings",
        ),
        Ending::ThreeKingsWithLongDiagonal => (
            "eine Dame gegen drei Damen, die die lange Diagonale erreicht haben",
            "a lone king against three kings that have reached the long diagonal",
        ),
        Ending::KingAgainstThreeOrMoreKings => (
            "eine Dame gegen drei oder mehr Damen",
            "a lone king against three or more kings",
        ),
        Ending::FourOrFivePieces => (
            "vier oder fünf Steine mit Damen auf beiden Seiten, ohne Schlag und ohne neue Dame",
            "four or five pieces with kings on both sides, and no capture or crowning",
        ),
        Ending::SixOrSevenPieces => (
            "sechs oder sieben Steine mit Damen auf beiden Seiten, ohne Schlag und ohne neue Dame",
            "six or seven pieces with kings on both sides, and no capture or crowning",
        ),
    };
    lang.pick(de, en)
}
