//! What is wrong with a link.

use dame_rules::UnknownRules;

use crate::play::link::{LinkError, MOST_BYTES};
use crate::text::Lang;
use crate::text::rules::{fen_error, fill, move_error, name, unknown_rules};

pub fn fault(lang: Lang, error: &LinkError) -> String {
    let say = |de, en, value: &dyn std::fmt::Display| fill(lang.pick(de, en), &[value]);
    let cause = match error {
        LinkError::TooLong => say(
            "Er ist länger als {0} Zeichen.",
            "It is longer than {0} characters.",
            &MOST_BYTES,
        ),
        LinkError::UnknownVariant(id) => unknown_rules(lang, &UnknownRules::Variant(id.clone())),
        LinkError::UnknownSwitch(word) => unknown_rules(lang, &UnknownRules::Switch(word.clone())),
        LinkError::SwitchesForVariant(rules) => say(
            "Er nennt Hausregeln und zugleich die Regeln „{0}“.",
            "It names house rules as well as the rules “{0}”.",
            &name(lang, rules),
        ),
        LinkError::UnknownOpponent(id) => say(
            "Den Gegner „{0}“ gibt es hier nicht.",
            "There is no opponent called “{0}”.",
            id,
        ),
        LinkError::UnknownView(id) => say(
            "Die Ansicht „{0}“ gibt es hier nicht.",
            "There is no view called “{0}”.",
            id,
        ),
        LinkError::Fen(error) => fen_error(lang, error),
        LinkError::Move { game, text, error } => fill(
            lang.pick(
                "Der Zug „{1}“ (an {0}. Stelle) ist nicht möglich. {2}",
                "The move “{1}” (number {0} in the link) cannot be played. {2}",
            ),
            &[
                &(game.plies() + 1),
                text,
                &move_error(lang, game.rules(), game.position(), error),
            ],
        ),
    };
    say(
        "Dieser Link lässt sich nicht öffnen. {0} Ihre Partie bleibt, wie sie war.",
        "This link cannot be opened. {0} Your game is as it was.",
        &cause,
    )
}
