//! The line under the board, and what is spoken as the game changes.

use dame_rules::Rules;

use super::trouble;
use crate::play::{Change, End, Lock, Play, Ply};
use crate::store::Ending;
use crate::text::rules::{countdown, fill, list, outcome_reason, side, spoken_move, spoken_way};
use crate::text::{Lang, phrases};

phrases! {
    capture_on: "Schlagen Sie weiter: Wählen Sie das nächste markierte Feld.", "Keep capturing: choose the next marked square.";
}

/// Whose turn it is, or what has just happened. `rules` name the squares.
pub fn line(lang: Lang, rules: &Rules, play: &Play) -> String {
    let game = play.game();
    if play.lock() == Some(Lock::LookingBack) {
        return match Ply::leading_to(game, play.shown()) {
            Some(ply) => fill(
                lang.pick(
                    "Sie sehen die Stellung nach {0}.",
                    "You are looking at the position after {0}.",
                ),
                &[&rules.print_route(&ply.route)],
            ),
            None => lang
                .pick(
                    "Sie sehen die Anfangsstellung.",
                    "You are looking at the starting position.",
                )
                .to_owned(),
        };
    }
    let now = situation(lang, rules, play);
    if !play.user_may_move() || play.countdown().is_some() {
        return now;
    }
    match game.routes().last() {
        Some(route) if play.opponent().is_computer() => fill(
            lang.pick("Der Computer zog {0}. {1}", "The computer played {0}. {1}"),
            &[&rules.print_route(route), &now],
        ),
        None if *game.start() == rules.start() => {
            now + lang.pick(
                " Wählen Sie einen Stein und dann sein Ziel.",
                " Choose a piece, then where it goes.",
            )
        }
        _ => now,
    }
}

/// What a screen reader is told after a change, if anything.
pub fn spoken(lang: Lang, rules: &Rules, play: &Play, change: Change) -> Option<String> {
    let game = play.game();
    let last = |count: usize| {
        let plies =
            (game.plies() + 1 - count..=game.plies()).filter_map(|ply| Ply::leading_to(game, ply));
        let sentences = plies.map(|ply| spoken_move(lang, rules, &ply.before, &ply.route));
        sentences.collect::<Vec<_>>().join(" ")
    };
    let event = match change {
        Change::Passing | Change::Adjusted => return None,
        // Between the user's move and the reply, more words would only be in the way.
        Change::Moved if play.lock() == Some(Lock::NotYourTurn) => return Some(last(1)),
        Change::Moved => last(1) + " ",
        Change::Redone(count) => last(count) + " ",
        Change::Undone(0) => lang.pick("Zurückgenommen. ", "Taken back. ").to_owned(),
        Change::Undone(count) => {
            let ways: Vec<String> = play
                .taken_back(count)
                .map(|route| spoken_way(lang, rules, route.squares()))
                .collect();
            fill(
                lang.pick("Zurückgenommen: {0}. ", "Taken back: {0}. "),
                &[&list(lang, &ways)],
            )
        }
        Change::Begun => lang.pick("Neue Partie. ", "New game. ").to_owned(),
        Change::Turned | Change::Troubled | Change::Loaded => String::new(),
    };
    Some(event + &situation(lang, rules, play))
}

fn situation(lang: Lang, rules: &Rules, play: &Play) -> String {
    match (play.end(), play.trouble(), play.countdown()) {
        (Some(end), ..) => result(lang, rules, play, end),
        (_, Some(cause), _) => trouble(lang, cause).to_owned(),
        (.., Some(counter)) => [turn(lang, play), countdown(lang, rules, counter)].join(" "),
        _ => turn(lang, play),
    }
}

fn turn(lang: Lang, play: &Play) -> String {
    let (rules, position) = (play.game().rules(), play.game().position());
    let must_capture = !rules.capturers(position).is_empty();
    let (de, en) = if !play.opponent().is_computer() {
        match must_capture {
            true => (
                "{0} ist am Zug und muss schlagen.",
                "{0} is to move and must capture.",
            ),
            false => ("{0} ist am Zug.", "{0} is to move."),
        }
    } else if position.turn() == play.side() {
        match (must_capture, play.can_undo()) {
            (true, _) => (
                "Sie sind am Zug und müssen schlagen.",
                "It is your move, and you must capture.",
            ),
            (false, true) => ("Sie sind am Zug.", "It is your move."),
            (false, false) => (
                "Sie sind mit {0} am Zug.",
                "You are {0}, and it is your move.",
            ),
        }
    } else if play.is_held() {
        ("Der Computer wartet noch.", "The computer is waiting.")
    } else if play.forced_move().is_some() {
        (
            "Der Computer hat nur einen möglichen Zug.",
            "The computer has only one possible move.",
        )
    } else {
        ("Der Computer denkt nach …", "The computer is thinking …")
    };
    fill(lang.pick(de, en), &[&side(lang, position.turn())])
}

fn result(lang: Lang, rules: &Rules, play: &Play, end: End) -> String {
    let user = play.opponent().is_computer().then_some(play.side());
    let reason = match end {
        End::ByRule(outcome) => outcome_reason(lang, rules, outcome),
        End::ByChoice(Ending::DrawAgreed) => lang
            .pick("Beide Seiten haben sich geeinigt.", "Both players agreed.")
            .to_owned(),
        End::ByChoice(Ending::Resigned(loser)) if Some(loser) == user => lang
            .pick("Sie haben aufgegeben.", "You resigned.")
            .to_owned(),
        End::ByChoice(Ending::Resigned(loser)) => fill(
            lang.pick("{0} hat aufgegeben.", "{0} resigned."),
            &[&side(lang, loser)],
        ),
    };
    let (de, en) = match (end.winner(), user) {
        (None, _) => ("Remis. {0}", "Draw. {0}"),
        (_, None) => ("{1} gewinnt. {0}", "{1} wins. {0}"),
        (winner, _) if winner == user => ("Sie haben gewonnen! {0}", "You win! {0}"),
        _ => ("Der Computer gewinnt. {0}", "The computer wins. {0}"),
    };
    let winner = end.winner().map_or("", |winner| side(lang, winner));
    fill(lang.pick(de, en), &[&reason, &winner])
}
