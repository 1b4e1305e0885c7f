//! Sentences of the settings dialog.

use crate::choices::{Labels, Speed, Theme};
use crate::text::{Lang, phrases};

phrases! {
    language: "Sprache", "Language";
    labels: "Beschriftung der Felder", "Square labels";
    theme: "Brett", "Board";
    speed: "Tempo der Steine", "Animation speed";
    sounds: "Leise Töne bei jedem Zug", "Quiet sounds with each move";
    finish_captures:
        "Sofort zu Ende schlagen, wenn nur ein Weg bleibt",
        "Finish a capture at once when only one way is left";
    rule_notes:
        "Überraschende Regeln beim ersten Mal erklären",
        "Explain surprising rules the first time";
    warnings: "Vor groben Fehlern warnen", "Warn me of blunders";
}

pub fn labels_name(lang: Lang, labels: Labels) -> &'static str {
    match labels {
        Labels::Usual => lang.pick("Passend zu den Regeln", "To suit the rules"),
        Labels::Numbers => lang.pick("Zahlen (1, 2, 3)", "Numbers (1, 2, 3)"),
        Labels::Algebraic => lang.pick("Koordinaten (a1, b2)", "Algebraic (a1, b2)"),
        Labels::None => lang.pick("Keine", "None"),
    }
}

pub fn theme_name(lang: Lang, theme: Theme) -> &'static str {
    match theme {
        Theme::Wood => lang.pick("Holz", "Wood"),
        Theme::Green => lang.pick("Grün", "Green"),
        Theme::Contrast => lang.pick("Hoher Kontrast", "High contrast"),
    }
}

pub fn speed_name(lang: Lang, speed: Speed) -> &'static str {
    match speed {
        Speed::Slow => lang.pick("Langsam", "Slow"),
        Speed::Normal => "Normal",
        Speed::Fast => lang.pick("Schnell", "Fast"),
        Speed::Off => lang.pick("Ohne Bewegung", "No animation"),
    }
}
